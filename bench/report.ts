import { Bench } from "tinybench";

export interface Figure {
  readonly what: string;
  readonly value: number;
  /** By default the figure is a ratio. */
  readonly unit?: string;
  readonly atLeast?: number;
  readonly atMost?: number;
  /** The measurements behind it. */
  readonly detail: string;
}

export function round(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** Prints a figure beside its target. A missed target fails the run. */
export function report({ what, value, unit = "×", atLeast, atMost, detail }: Figure): void {
  const isMet = value >= (atLeast ?? value) && value <= (atMost ?? value);
  const target = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  const verdict =
    (atLeast ?? atMost) === undefined ? "" : ` (${target}${unit}: ${isMet ? "met" : "MISSED"})`;
  console.log(`${what}: ${round(value)}${unit}${verdict}\n  ${detail}`);
  if (!isMet) process.exitCode = 1;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The median milliseconds of each task. They take turns, so that a busy moment hits them alike. */
export function timeEach<Name extends string>(
  tasks: Record<Name, () => unknown>,
): Record<Name, number> {
  const bench = new Bench({ time: 400, iterations: 3, warmupIterations: 1, throws: true });
  for (const [name, task] of Object.entries<() => unknown>(tasks))
    bench.add(name, task, { async: false });
  const turns = Array.from({ length: 5 }, () => {
    bench.reset();
    return bench
      .runSync()
      .map(({ result }) => (result.state === "completed" ? result.latency.p50 : Number.NaN));
  });
  const medians = Object.keys(tasks).map((name, n) => [
    name,
    median(turns.map((turn) => turn[n] ?? Number.NaN)),
  ]);
  return Object.fromEntries(medians);
}
