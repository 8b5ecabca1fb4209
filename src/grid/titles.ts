import { quote } from "../engine/quote.ts";
import { cellOf } from "./marks.ts";
import { linesOf } from "./text-lines.ts";

/** Blanks, and what separates or frames cells. */
const NEUTRAL = /[\s,;"'|+\u2500-\u257f]/g;
const MOST_NAMED = 20;

/** Fewer than half of its characters are marks, so that a row with a slip in it stays a row. */
function isTitle(characters: string): boolean {
  let [marks, all] = [0, 0];
  for (const character of characters) {
    all++;
    if (cellOf(character)) marks++;
  }
  return marks * 2 < all;
}

/** Finds where the titles above a grid end, and notes each. A comment is passed without a note. */
export function skipTitles(text: string, comment?: RegExp): { from: number; notes: string[] } {
  const notes: string[] = [];
  let [from, number, titles, lastTitle] = [0, 0, 0, 0];
  let above = "";
  for (const { start, end } of linesOf(text)) {
    number++;
    if (start === end) continue;
    const line = text.slice(start, end);
    if (comment?.test(line)) {
      from = end + 1;
      continue;
    }
    const characters = line.replace(NEUTRAL, "");
    if (characters === "") {
      above = line;
      continue;
    }
    // An empty row is a row: what follows it is inside the grid, however little it looks like it.
    const followsEmptyRow = titles === 0 && (above.length === line.length || /[^ ]/.test(above));
    if (followsEmptyRow || !isTitle(characters)) break;
    if (++titles <= MOST_NAMED) notes.push(`Skipped line ${number} as a title: ${quote(line)}.`);
    [from, lastTitle] = [end + 1, number];
  }
  if (titles > MOST_NAMED) notes.push(`Skipped every other title down to line ${lastTitle}.`);
  return { from, notes };
}
