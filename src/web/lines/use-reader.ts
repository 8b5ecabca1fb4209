import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer, Fault, Question } from "./answer.ts";

const NO_READER: Fault = {
  message: "The reader could not be fetched. Check the connection, and try again.",
  excerpt: [],
};

/**
 * Answers the latest question in a worker, so that a huge grid never holds up the page.
 * Returns whether it is still at work.
 */
export function useReader(question: Question | null, onAnswer: (answer: Answer) => void): boolean {
  const idleWorker = useRef<Worker | null>(null);
  const [answered, setAnswered] = useState<Question | null>(null);

  useEffect(() => {
    if (!question) return undefined;
    const worker =
      idleWorker.current ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    idleWorker.current = null;
    const finish = (answer: Answer): void => {
      setAnswered(question);
      onAnswer(answer);
    };
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      idleWorker.current = worker;
      finish(data);
    };
    worker.onerror = () => finish(NO_READER);
    worker.postMessage(question);
    return () => {
      if (idleWorker.current !== worker) worker.terminate();
    };
  }, [question]);
  useEffect(() => () => idleWorker.current?.terminate(), []);

  return question !== null && question !== answered;
}
