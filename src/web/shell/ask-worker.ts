// Calls the functions of a worker as if they were here. A worker's side is `answerWith`.

interface Question {
  readonly id: number;
  readonly task: string;
  readonly inputs: readonly unknown[];
}

type Reply = { readonly id: number } & (
  | { readonly done: number }
  | { readonly answer: unknown }
  | { readonly fault: string }
);

type Task = (...inputs: never[]) => unknown;

interface AskOptions {
  /** Ends long work that nobody waits for any more. */
  readonly signal?: AbortSignal;
  /** Called with the share of the work that is done, from 0 to 1. */
  onProgress?(done: number): void;
}

export type Ask<Tasks extends Record<keyof Tasks, Task>> = <Name extends keyof Tasks & string>(
  task: Name,
  inputs: Parameters<Tasks[Name]>,
  options?: AskOptions,
) => Promise<Awaited<ReturnType<Tasks[Name]>>>;

/** The worker starts with the first question. `whenMissing` is the error if it cannot be fetched. */
export function askerOf<Tasks extends Record<keyof Tasks, Task>>(
  start: () => Worker,
  whenMissing: string,
): Ask<Tasks> {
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
    const started = start();
    started.onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data);
    started.onerror = () => stopWorker(whenMissing);
    return started;
  }

  return (task, inputs, { signal, onProgress } = {}) => {
    const id = ++lastId;
    signal?.addEventListener(
      "abort",
      () => waiting.has(id) && stopWorker("The work was called off."),
    );
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      waiting.set(id, (reply) => {
        if ("done" in reply) return onProgress?.(reply.done);
        waiting.delete(id);
        if ("fault" in reply) reject(new Error(reply.fault));
        else resolve(reply.answer as Awaited<ReturnType<Tasks[typeof task]>>);
      });
      worker ??= startWorker();
      worker.postMessage({ id, task, inputs } satisfies Question);
    });
  };
}

/** In a worker: answers each question with one of the tasks, which may report how far it has come. */
export function answerWith<Tasks>(tasksFor: (onProgress: (done: number) => void) => Tasks): void {
  const send = (reply: Reply): void => postMessage(reply);
  addEventListener("message", async ({ data: { id, task, inputs } }: MessageEvent<Question>) => {
    try {
      const work = tasksFor((done) => send({ id, done }))[task as keyof Tasks] as Task;
      send({ id, answer: await Reflect.apply(work, undefined, inputs) });
    } catch (error) {
      send({ id, fault: error instanceof Error ? error.message : String(error) });
    }
  });
}
