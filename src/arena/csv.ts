import { type Contest, type Played, setupFor } from "./contest.ts";
import type { Row } from "./standings.ts";

export const CSV_HEADING = "game,seed,bot,score,turns,fault\r\n";

/** A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first. */
function textCell(text: string): string {
  return `"${text.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
}

/** A line for each game of a heat. */
export function csvOf(contest: Contest, heat: number, games: ReadonlyMap<Row, Played>): string {
  const { seed } = setupFor(contest, heat);
  return [...games]
    .map(([{ name }, { score, turns, fault }]) => {
      return `${[heat + 1, seed, textCell(name), score, turns, fault?.kind ?? ""].join(",")}\r\n`;
    })
    .join("");
}
