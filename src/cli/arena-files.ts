// What `gridcade arena` saves. Paths are checked before the first game, so a bad one loses no result.

import { createReadStream, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type Contest, setupFor } from "../contest/contest.ts";
import type { Listener, NumberedGame, Results } from "../contest/results.ts";
import { BOT_MARKS_HEADING, botMarksCsv } from "../contest/standings.ts";
import { printable, ValueError } from "../engine/errors.ts";
import { writeReplay } from "../engine/replay.ts";
import { csvHeading, textCell } from "../narration/csv.ts";
import { causeOf, codeOf } from "./failure.ts";
import { checkCsvReplaces, notReplaced } from "./replacing.ts";
import {
  checkWritable,
  explainingWrite,
  hasContent,
  openDraft,
  writeOutput,
} from "./write-file.ts";

const LONGEST_NAME = 40;
const FAULT_FILE = /^\d+-(.*)-fault-\d+(-\d+)?\.json$/;

const headingOf = ({ options, isRoundRobin }: Contest): string =>
  csvHeading(
    `game,seed,bot,score,turns,fault,cut,${isRoundRobin ? "seat,rival,won," : ""}mode${options ? ",options" : ""}`,
  );

/** The end of each line, which tells the games of one contest from another's on the same seeds. */
const settingsOf = ({ mode, options }: Contest): string =>
  options ? `${mode},${textCell(JSON.stringify(options))}` : mode;

const CSV_LINE = /^(\d+),(\w+),(".*"),\d+,(\d+),\w*,\w+,(?:[01],(".*"),(?:true|false),)?(.+)$/;

/**
 * For each bot, the number of the last game in which it moved in an earlier CSV file.
 * @throws ValueError if the file has any line that this contest will not write anew.
 */
async function earlierGames(file: string, contest: Contest): Promise<number[]> {
  const bots = contest.bots.map(({ name }) => textCell(name));
  const lastGames = bots.map(() => 0);
  const input = createReadStream(file);
  for await (const line of createInterface({ input })) {
    const [, number, seed, bot = "", turns, rival = bot, settings] = CSV_LINE.exec(line) ?? [];
    if (line.trim() === headingOf(contest).trim() || turns === "0") continue;
    const game = Number(number);
    const isRepeated =
      bots.includes(bot) &&
      bots.includes(rival) &&
      settings === settingsOf(contest) &&
      game <= contest.games &&
      seed === setupFor(contest, game - 1).seed;
    if (!isRepeated) {
      input.destroy();
      throw notReplaced(file, "it holds something other than the games that this run plays again");
    }
    lastGames[bots.indexOf(bot)] = game;
  }
  return lastGames;
}

const keptEarlier = (file: string): ValueError =>
  new ValueError(
    `"${printable(file)}" keeps its earlier results, because not all games were played.`,
  );

interface CsvFile {
  readonly add: Listener;
  /** Puts the results in place. @throws ValueError if the earlier ones are better, and stay. */
  finish(results: Results): void;
}

/** The lines go to a draft as they come, since a long run has too many to keep. */
export async function openCsv(file: string, contest: Contest, isForced = false): Promise<CsvFile> {
  checkWritable(file);
  const isReplacing = hasContent(file);
  const earlier = isReplacing && !isForced ? await earlierGames(file, contest) : [];
  const draft = explainingWrite(file, () => openDraft(file));
  process.on("exit", draft.close);
  const write = (lines: string): void => explainingWrite(file, () => draft.add(lines));
  write(headingOf(contest));
  const settings = settingsOf(contest);
  return {
    add(index, games): void {
      const { seed } = setupFor(contest, index);
      for (const [{ name }, { score, turns, fault, isCut, seat, rival, isWon }] of games) {
        const cells = [index + 1, seed, textCell(name), score, turns, fault?.kind ?? "", isCut];
        if (rival !== undefined) cells.push(seat ?? 0, textCell(rival), isWon ?? false);
        write(`${[...cells, settings].join(",")}\r\n`);
      }
    },
    finish({ rows, isComplete }: Results): void {
      const played = rows.map((row) => (row.hasMoved ? row.scores.size : 0));
      const isWorse = played.some((games, n) => games < (earlier[n] ?? 0));
      if (isReplacing && (!isComplete || isWorse || played.every((games) => games === 0))) {
        throw keptEarlier(file);
      }
      explainingWrite(file, draft.commit);
    },
  };
}

export async function checkMarks(file: string, isForced = false): Promise<void> {
  checkWritable(file);
  if (!isForced) await checkCsvReplaces(file, BOT_MARKS_HEADING);
}

/** @throws ValueError if the run was cut short or nobody moved, and earlier marks would be lost. */
export function saveMarks(file: string, results: Results): void {
  const isWhole = results.isComplete && results.rows.some((row) => row.hasMoved);
  if (!isWhole && hasContent(file)) throw keptEarlier(file);
  writeOutput(file, botMarksCsv(results));
}

export function makeReplayFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    const inTheWay = "a file is in the way";
    const cause = causeOf(codeOf(error) ?? "no", { EEXIST: inTheWay, ENOTDIR: inTheWay });
    throw new ValueError(`The folder "${printable(folder)}" cannot be made: ${cause}.`);
  }
  checkWritable(join(folder, "best.json"));
}

const fileNameOf = (bot: string): string =>
  (bot.match(/[\p{L}\p{N}]+/gu) ?? []).join("-").slice(-LONGEST_NAME);

/** A bot's replays take the place of its earlier ones. The files of other bots are left alone. */
export function saveReplays(folder: string, { rows }: Results): void {
  const moved = rows.filter((row) => row.hasMoved).map(({ name }) => fileNameOf(name));
  const stale = new Set(
    readdirSync(folder).filter((file) => moved.some((bot) => bot === FAULT_FILE.exec(file)?.[1])),
  );
  for (const [n, { name, best, worst, faultedGames, hasMoved, isAbsent }] of rows.entries()) {
    const save = (label: string, game: NumberedGame | null): void => {
      const file = `${n + 1}-${fileNameOf(name)}-${label}.json`;
      if (game?.replay) writeOutput(join(folder, file), writeReplay(game.replay));
      stale.delete(file);
    };
    if (hasMoved) {
      save("best", best);
      save("worst", worst);
    }
    for (const [count, game] of isAbsent ? [] : faultedGames.entries()) {
      // In a round robin a bot plays each seed several times.
      save(`fault-${game.number}${game.rival === undefined ? "" : `-${count + 1}`}`, game);
    }
  }
  for (const file of stale) rmSync(join(folder, file), { force: true });
}
