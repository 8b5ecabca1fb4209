import { once } from "node:events";
import { countLines, fillsWidth, type PackedGrid, rowAt } from "../grid/packed-grid.ts";
import type { Reading, ReadOptions } from "../grid/reading.ts";
import { EMPTY } from "../grid/tetris.ts";
import { readGridFile } from "./grid-file.ts";

interface LinesFlags extends ReadOptions {
  readonly show?: boolean;
  readonly json?: boolean;
}

/** Padding is drawn no further than this, or a small file could print without end. */
const WIDEST_PADDING = 80;
const CHUNK_LENGTH = 65_536;

function drawRow(grid: PackedGrid, y: number): string {
  return rowAt(grid, y).split(EMPTY).join(".").padEnd(Math.min(grid.width, WIDEST_PADDING), ".");
}

function* asText({ grid }: Reading, show: boolean): Generator<string> {
  for (let y = 0; show && y < grid.height; y++) {
    yield `${drawRow(grid, y)}${fillsWidth(rowAt(grid, y), grid.width) ? "  < complete" : ""}\n`;
  }
  yield `${countLines(grid)}\n`;
}

/** Written in pieces, because the rows of a large grid would not fit in one string. */
function* asJson({ grid, notes }: Reading, show: boolean): Generator<string> {
  const summary = { lines: countLines(grid), rows: grid.height, columns: grid.width, notes };
  yield `${JSON.stringify(summary).slice(0, -1)},"complete":[`;
  for (let y = 0, found = 0; y < grid.height; y++) {
    if (fillsWidth(rowAt(grid, y), grid.width)) yield `${found++ ? "," : ""}${y + 1}`;
  }
  if (show) yield '],"grid":[';
  for (let y = 0; show && y < grid.height; y++) yield `${y ? "," : ""}"${drawRow(grid, y)}"`;
  yield "]}\n";
}

async function print(pieces: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    chunk = "";
  }
  process.stdout.write(chunk);
}

/** `gridcade lines`: prints how many lines of a grid are complete. */
export async function lines(
  file: string | undefined,
  { pad, blanks, show = false, json = false }: LinesFlags,
): Promise<void> {
  const reading = await readGridFile(file, { pad, blanks });
  await print(json ? asJson(reading, show) : asText(reading, show));
}
