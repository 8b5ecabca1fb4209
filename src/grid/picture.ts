import { strayAt } from "./errors.ts";
import { cellOf } from "./marks.ts";
import { countLines, type PackedGrid, Packer } from "./packed-grid.ts";
import { pictureRows } from "./picture-rows.ts";
import type { Reading, Source } from "./reading.ts";
import { EMPTY } from "./tetris.ts";
import type { Span } from "./text-lines.ts";

/** Which columns of a picture hold cells: every `step`th, from `first`. */
interface Spacing {
  readonly first: number;
  readonly step: number;
}

const TIGHT: Spacing = { first: 0, step: 1 };

/** Refuses stray characters, and sees whether every second column is blank. */
function survey(text: string, rows: Iterable<Span>): { spacing?: Spacing; showsEmpty: boolean } {
  let [usesEven, usesOdd, showsEmpty] = [false, false, false];
  let lastUsed = 0;
  for (const { start, end } of rows) {
    for (let at = start; at < end; at++) {
      if (text[at] === " ") continue;
      const cell = cellOf(text.charAt(at));
      if (!cell) throw strayAt(text, at);
      showsEmpty ||= cell === EMPTY;
      lastUsed = Math.max(lastUsed, at - start);
      if ((at - start) % 2 === 0) usesEven = true;
      else usesOdd = true;
    }
  }
  // Marks in a single column have no gaps between them.
  if ((usesEven && usesOdd) || lastUsed < 2) return { showsEmpty };
  return { spacing: { first: usesOdd ? 1 : 0, step: 2 }, showsEmpty };
}

function pack({ text, pad }: Source, rows: Iterable<Span>, { first, step }: Spacing): PackedGrid {
  const packer = new Packer(text, pad);
  for (const { start, end } of rows) {
    for (let at = start + first; at < end; at += step) packer.add(cellOf(text.charAt(at)) ?? EMPTY);
    packer.endRow(end);
  }
  return packer.finish();
}

/** Reads a grid drawn in characters: plain, spaced or framed. */
export function readPicture(source: Source): Reading {
  const rows = pictureRows(source);
  const { spacing, showsEmpty } = survey(source.text, rows());
  if (spacing && showsEmpty) return { grid: pack(source, rows(), spacing), notes: [] };
  const grid = pack(source, rows(), TIGHT);
  const otherCount = spacing && countLines(pack({ ...source, pad: true }, rows(), spacing));
  if (otherCount === undefined || otherCount === countLines(grid)) return { grid, notes: [] };
  const note =
    "Each space was read as an empty cell. If the spaces only separate the cells, " +
    `the count is ${otherCount}: take them out, or mark the empty cells with dots.`;
  return { grid, notes: [note] };
}
