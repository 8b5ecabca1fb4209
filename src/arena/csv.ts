import { printable } from "../engine/errors.ts";
import { type Contest, type Played, setupFor } from "./contest.ts";
import type { Row } from "./standings.ts";

/** Without the byte-order mark, Excel takes UTF-8 for the system's old code page. */
export const CSV_HEADING = "\ufeffgame,seed,bot,score,turns,fault,cut,mode\r\n";

const LINE = /^(\d+),(\w+),(".*"),\d+,(\d+),\w*,\w+,(.+)$/;

/** A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first. */
function textCell(text: string): string {
  return `"${printable(text)
    .replace(/^(?=\s*[=+\-@])/, "'")
    .replaceAll('"', '""')}"`;
}

/** A line for each game of a heat. */
export function csvOf(contest: Contest, heat: number, games: ReadonlyMap<Row, Played>): string {
  const { seed } = setupFor(contest, heat);
  return [...games]
    .map(([{ name }, { score, turns, fault, isCut }]) => {
      const cells = [heat + 1, seed, textCell(name), score, turns, fault?.kind ?? "", isCut];
      return `${[...cells, contest.mode].join(",")}\r\n`;
    })
    .join("");
}

/**
 * For each entrant, the number of the last game in which it moved in an earlier CSV file. Undefined
 * if the file has any line that this contest will not write anew.
 */
export async function gamesToRepeat(
  contest: Contest,
  lines: AsyncIterable<string>,
): Promise<number[] | undefined> {
  const bots = contest.entrants.map(({ name }) => textCell(name));
  const lastGames = bots.map(() => 0);
  for await (const line of lines) {
    if (line.trim() === CSV_HEADING.trim()) continue;
    const [, number, seed, bot = "", turns, mode] = LINE.exec(line) ?? [];
    if (turns === "0") continue;
    const game = Number(number);
    const isRepeated =
      bots.includes(bot) &&
      mode === contest.mode &&
      game <= contest.games &&
      seed === setupFor(contest, game - 1).seed;
    if (!isRepeated) return undefined;
    lastGames[bots.indexOf(bot)] = game;
  }
  return lastGames;
}
