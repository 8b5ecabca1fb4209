import { quote } from "../engine/quote.ts";
import { cellOf } from "./marks.ts";
import { linesOf } from "./text-lines.ts";

/** Blanks, and what separates or frames cells. */
const NEUTRAL = /[\s,;"'|+\u2500-\u257f]/;
const MOST_NAMED = 20;

/** A title has fewer marks than other characters, so that a row with a slip in it stays a row. */
function kindOf(line: string): "bare" | "title" | "row" {
  let [marks, others] = [0, 0];
  for (const character of line) {
    if (NEUTRAL.test(character)) continue;
    if (cellOf(character)) marks++;
    else others++;
  }
  if (marks + others === 0) return "bare";
  return marks < others ? "title" : "row";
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
    const kind = kindOf(line);
    if (kind === "bare") {
      above = line;
      continue;
    }
    // An empty row is a row: what follows it is inside the grid, however little it looks like it.
    const followsEmptyRow = titles === 0 && (above.length === line.length || /[^ ]/.test(above));
    if (followsEmptyRow || kind === "row") break;
    if (++titles <= MOST_NAMED) notes.push(`Skipped line ${number} as a title: ${quote(line)}.`);
    [from, lastTitle] = [end + 1, number];
  }
  if (titles > MOST_NAMED) notes.push(`Skipped every other title down to line ${lastTitle}.`);
  return { from, notes };
}
