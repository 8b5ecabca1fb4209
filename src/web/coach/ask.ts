// The page's side of the coach, who thinks in a worker so that no frame waits for it.
import type { Question, Reply, Tasks } from "./worker.ts";

const NO_COACH = "The coach could not be fetched. Check the connection, and try again.";

interface AskOptions {
  /** Ends long work that nobody waits for any more. */
  readonly signal?: AbortSignal;
  /** Told the share that is done. */
  onProgress?(done: number): void;
}

/** Those who wait for an answer, by their question's id. */
const waiting = new Map<number, (reply: Reply) => void>();
let worker: Worker | undefined;
let lastId = 0;

/** The next question starts a new worker. */
function dismiss(fault: string): void {
  worker?.terminate();
  worker = undefined;
  for (const [id, hear] of waiting) hear({ id, fault });
}

function start(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data);
  started.onerror = () => dismiss(NO_COACH);
  return started;
}

export function ask<Task extends keyof Tasks>(
  task: Task,
  inputs: Parameters<Tasks[Task]>,
  { signal, onProgress }: AskOptions = {},
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  const id = ++lastId;
  signal?.addEventListener("abort", () => waiting.has(id) && dismiss("The coach was called away."));
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    waiting.set(id, (reply) => {
      if ("done" in reply) return onProgress?.(reply.done);
      waiting.delete(id);
      if ("fault" in reply) reject(new Error(reply.fault));
      else resolve(reply.answer as Awaited<ReturnType<Tasks[Task]>>);
    });
    worker ??= start();
    worker.postMessage({ id, task, inputs } satisfies Question);
  });
}
