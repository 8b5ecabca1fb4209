// The table has a row of numbers for each pattern. A board's rows are added up, put through a leaky
// ReLU and weighed by one last row: a neural network of one small layer. A linear model plays much
// worse, because what a second cross is worth depends on having the first.
import { base64 } from "@scure/base";
import { type Features, PATTERNS } from "./patterns.ts";

export const WIDTH = 24;
export const LAST_ROW = PATTERNS * WIDTH;
export const TABLE_SIZE = LAST_ROW + WIDTH;

const POINTS_A_UNIT = 20;
const STEPS_A_UNIT = 4096;

export function slopeAt(sum: number): number {
  return sum > 0 ? 1 : 0.1;
}

/** The sum of the rows of the board last judged. Training reads it. */
export const sums = new Float64Array(WIDTH);

/** The points still to come from a board. */
export function worthOf({ ready, patterns }: Features, table: Float64Array): number {
  let worth = 0;
  // Four columns at a time, so that their sums stay in registers.
  for (let column = 0; column < WIDTH; column += 4) {
    let [a, b, c, d] = [0, 0, 0, 0];
    for (let n = 0; n < patterns.length; n++) {
      const at = (patterns[n] ?? 0) * WIDTH + column;
      a += table[at] ?? 0;
      b += table[at + 1] ?? 0;
      c += table[at + 2] ?? 0;
      d += table[at + 3] ?? 0;
    }
    sums[column] = a;
    sums[column + 1] = b;
    sums[column + 2] = c;
    sums[column + 3] = d;
  }
  for (let column = 0; column < WIDTH; column++) {
    const sum = sums[column] ?? 0;
    worth += (table[LAST_ROW + column] ?? 0) * slopeAt(sum) * sum;
  }
  return ready + POINTS_A_UNIT * worth;
}

/** A table as text: base 64 of 16-bit steps. */
export function writeTable(table: Float64Array): string {
  const bytes = new DataView(new ArrayBuffer(2 * table.length));
  for (const [index, weight] of table.entries()) {
    bytes.setInt16(2 * index, Math.max(-32768, Math.min(32767, Math.round(weight * STEPS_A_UNIT))));
  }
  return base64.encode(new Uint8Array(bytes.buffer));
}

export function parseTable(text: string): Float64Array {
  const bytes = new DataView(base64.decode(text).buffer);
  return Float64Array.from(
    { length: TABLE_SIZE },
    (_, index) => bytes.getInt16(2 * index) / STEPS_A_UNIT,
  );
}
