// Asks the coach for hints and reviews. It runs in a worker, so that no frame waits for it.
import type { Question, Reply, Tasks } from "./worker.ts";

const NO_COACH = "The coach could not be fetched. Check the connection, and try again.";

interface AskOptions {
  /** Ends long work that nobody waits for any more. */
  readonly signal?: AbortSignal;
  /** Called with the share of the work that is done, from 0 to 1. */
  onProgress?(done: number): void;
}

/** The listeners for unanswered questions, by id. */
const waiting = new Map<number, (reply: Reply) => void>();
let worker: Worker | undefined;
let lastId = 0;

/** Ends the worker and fails every open question. The next question starts a new one. */
function stopWorker(fault: string): void {
  worker?.terminate();
  worker = undefined;
  for (const [id, hear] of waiting) hear({ id, fault });
}

function startWorker(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data);
  started.onerror = () => stopWorker(NO_COACH);
  return started;
}

export function ask<Task extends keyof Tasks>(
  task: Task,
  inputs: Parameters<Tasks[Task]>,
  { signal, onProgress }: AskOptions = {},
): Promise<Awaited<ReturnType<Tasks[Task]>>> {
  const id = ++lastId;
  signal?.addEventListener(
    "abort",
    () => waiting.has(id) && stopWorker("The coach was called away."),
  );
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    waiting.set(id, (reply) => {
      if ("done" in reply) return onProgress?.(reply.done);
      waiting.delete(id);
      if ("fault" in reply) reject(new Error(reply.fault));
      else resolve(reply.answer as Awaited<ReturnType<Tasks[Task]>>);
    });
    worker ??= startWorker();
    worker.postMessage({ id, task, inputs } satisfies Question);
  });
}
