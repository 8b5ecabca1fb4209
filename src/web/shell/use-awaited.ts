import { useLayoutEffect, useState } from "preact/hooks";

interface Awaited<Value> {
  readonly value?: Value;
  readonly error?: Error;
  /** The share of the work that is done, if the task reports it. */
  readonly done?: number;
}

/** The outcome of `task`, run again when `inputs` change. The last outcome stays until the next is in. */
export function useAwaited<Value>(
  task: (signal: AbortSignal, onProgress: (done?: number) => void) => Promise<Value>,
  inputs: unknown[],
): Awaited<Value> {
  const [outcome, setOutcome] = useState<Awaited<Value>>({});
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const show = (next: Awaited<Value>): unknown => leaving.signal.aborted || setOutcome(next);
    task(leaving.signal, (done) => show({ done })).then(
      (value) => show({ value }),
      (error: Error) => show({ error }),
    );
    return () => leaving.abort();
  }, inputs);
  return outcome;
}
