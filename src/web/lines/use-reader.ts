import { useEffect, useRef, useState } from "preact/hooks";
import type { Fault, ReadRequest, ReadResult } from "./worker.ts";

const NO_READER: Fault = {
  message: "The reader could not be fetched. Check the connection, and try again.",
  excerpt: [],
};

/**
 * Reads the latest request in a worker, so that a huge grid never holds up the page.
 * Returns whether it is still at work.
 */
export function useReader(
  request: ReadRequest | null,
  onResult: (answer: ReadResult) => void,
): boolean {
  const idleWorker = useRef<Worker | null>(null);
  const [answered, setAnswered] = useState<ReadRequest | null>(null);

  useEffect(() => {
    if (!request) return undefined;
    const worker =
      idleWorker.current ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    idleWorker.current = null;
    const finish = (answer: ReadResult): void => {
      setAnswered(request);
      onResult(answer);
    };
    worker.onmessage = ({ data }: MessageEvent<ReadResult>) => {
      idleWorker.current = worker;
      finish(data);
    };
    worker.onerror = () => finish(NO_READER);
    worker.postMessage(request);
    return () => {
      if (idleWorker.current !== worker) worker.terminate();
    };
  }, [request]);
  useEffect(() => () => idleWorker.current?.terminate(), []);

  return request !== null && request !== answered;
}
