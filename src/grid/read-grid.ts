import { ValueError } from "../engine/errors.ts";
import { settleBlanks } from "./blanks.ts";
import { faultAt } from "./errors.ts";
import { findList, readList } from "./list.ts";
import { readPicture } from "./picture.ts";
import type { Reading, ReadOptions } from "./reading.ts";
import { findSeparator, readTable } from "./table.ts";
import { plainText } from "./text-lines.ts";
import { notesAbove, skipTitles } from "./titles.ts";

const FUMEN = /[vmd](1[01][05])(?:@|%40)/;

function readRows(text: string, options: ReadOptions): Reading {
  const { notes, ...start } = skipTitles(text);
  const source = { text, ...start };
  const separator = findSeparator(source);
  const draft = separator ? readTable(source, separator) : readPicture(source);
  const grid = settleBlanks(draft, options);
  if (grid.height === 0) {
    const cause = notes.length > 0 ? 'no line is mostly marks, such as "x".' : "the text is empty.";
    throw new ValueError(`There is no grid here: ${cause}`);
  }
  return { grid, notes: [...notes, ...draft.notes] };
}

/**
 * Finds the grid in a text of any accepted form.
 * @throws ValueError, which is a GridError if the fault has a place.
 */
export async function readGrid(written: string, options: ReadOptions = {}): Promise<Reading> {
  const text = plainText(written);
  if (text.includes("\0")) {
    throw new ValueError(
      "There is no grid here: this is not plain text. Save it as UTF-8, and a spreadsheet as CSV.",
    );
  }
  if (/^\s*\{/.test(text)) {
    throw faultAt(text, text.indexOf("{"), "an object opens, but a grid is a list of rows");
  }
  const list = findList(text);
  const aboveList = list && notesAbove(text, list.lineStart);
  if (list && aboveList) {
    const draft = readList({ text, from: list.bracket });
    return { grid: draft.rectangle(draft.finish(), options), notes: aboveList };
  }

  const fumen = FUMEN.exec(text);
  const aboveFumen = fumen && notesAbove(text, text.lastIndexOf("\n", fumen.index) + 1);
  if (!fumen || !aboveFumen) return readRows(text, options);
  if (fumen[1] !== "115") {
    const fault = `the fumen code is of the old version ${fumen[1]}, and only v115 is read`;
    throw faultAt(text, fumen.index, `${fault}. Open it in a fumen editor, and copy it again`);
  }
  const { readFumen } = await import("./fumen.ts");
  const { grid, notes } = readFumen({ text, from: fumen.index + fumen[0].length });
  return { grid, notes: [...aboveFumen, ...notes] };
}
