// What `gridcade arena` saves. Paths are tried before the first game, so no result is lost to one.
import { createReadStream, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Contest } from "../arena/contest.ts";
import { CSV_HEADING, gamesToRepeat } from "../arena/csv.ts";
import type { Numbered, Standings } from "../arena/standings.ts";
import { printable, ValueError } from "../engine/errors.ts";
import { writeReplay } from "../engine/replay.ts";
import { notReplaced } from "./replacing.ts";
import { causeOf, codeOf } from "./system-error.ts";
import {
  checkWritable,
  explainingWrite,
  hasContent,
  openDraft,
  writeOutput,
} from "./write-file.ts";

const LONGEST_NAME = 40;
const FAULT_FILE = /^\d+-(.*)-fault-\d+\.json$/;

interface CsvFile {
  write(lines: string): void;
  /** Puts the results in place. @throws ValueError if the earlier ones are better, and stay. */
  finish(standings: Standings): void;
}

async function earlierGames(file: string, contest: Contest): Promise<number[]> {
  const input = createReadStream(file);
  const games = await gamesToRepeat(contest, createInterface({ input })).finally(() =>
    input.destroy(),
  );
  if (games) return games;
  throw notReplaced(file, "it holds something other than the games that this run plays again");
}

/** The lines go to a draft as they come, since a long run has too many to keep. */
export async function openCsv(file: string, contest: Contest, isForced = false): Promise<CsvFile> {
  checkWritable(file);
  const isReplacing = hasContent(file);
  const earlier = isReplacing && !isForced ? await earlierGames(file, contest) : [];
  const draft = explainingWrite(file, () => openDraft(file));
  process.on("exit", draft.close);
  const write = (lines: string): void => explainingWrite(file, () => draft.add(lines));
  write(CSV_HEADING);
  return {
    write,
    finish({ rows, isComplete }: Standings): void {
      const played = rows.map((row) => (row.hasMoved ? row.scores.size : 0));
      const isWorse = played.some((games, n) => games < (earlier[n] ?? 0));
      if (isReplacing && (!isComplete || isWorse || played.every((games) => games === 0))) {
        throw new ValueError(
          `"${printable(file)}" keeps its earlier results, because not all games were played.`,
        );
      }
      explainingWrite(file, draft.commit);
    },
  };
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
export function saveReplays(folder: string, { rows }: Standings): void {
  const moved = rows.filter((row) => row.hasMoved).map(({ name }) => fileNameOf(name));
  const stale = new Set(
    readdirSync(folder).filter((file) => moved.some((bot) => bot === FAULT_FILE.exec(file)?.[1])),
  );
  for (const [n, { name, best, worst, faulted, hasMoved, isAbsent }] of rows.entries()) {
    const save = (label: string, game: Numbered | null): void => {
      const file = `${n + 1}-${fileNameOf(name)}-${label}.json`;
      if (game?.replay) writeOutput(join(folder, file), writeReplay(game.replay));
      stale.delete(file);
    };
    if (hasMoved) {
      save("best", best);
      save("worst", worst);
    }
    if (!isAbsent) for (const game of faulted) save(`fault-${game.number}`, game);
  }
  for (const file of stale) rmSync(join(folder, file), { force: true });
}
