/** A few round multiples of `unit`, evenly spaced, that take in `low` and `high`. */
export function ticksFor(low: number, high: number, unit = 1): number[] {
  const rough = Math.max(1, (high - low) / unit / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = unit * power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const steps = Math.max(1, Math.ceil(high / step) - first);
  return Array.from({ length: steps + 1 }, (_, n) => (first + n) * step);
}

/** The size of every chart's drawing, and the edges of its plot within that. */
export const PLOT = { width: 340, height: 204, left: 44, right: 324, top: 16, bottom: 180 };

/** The x of a share of the way across the plot. */
export function across(share: number): number {
  return PLOT.left + share * (PLOT.right - PLOT.left);
}

/** The y of a value, on an axis with these ticks. */
export function heightOf(value: number, ticks: readonly number[]): number {
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  return PLOT.bottom - ((value - low) / (high - low)) * (PLOT.bottom - PLOT.top);
}
