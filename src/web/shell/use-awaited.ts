import { useLayoutEffect, useState } from "preact/hooks";

export interface Awaited<Value> {
  readonly value?: Value;
  readonly error?: Error;
}

/** The outcome of `task`, run again when `inputs` change. The last outcome stays until the next is in. */
export function useAwaited<Value>(task: () => Promise<Value>, inputs: unknown[]): Awaited<Value> {
  const [outcome, setOutcome] = useState<Awaited<Value>>({});
  useLayoutEffect(() => {
    let isCurrent = true;
    task().then(
      (value) => isCurrent && setOutcome({ value }),
      (error: Error) => isCurrent && setOutcome({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return outcome;
}
