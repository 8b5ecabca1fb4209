// What `gridcade arena` saves. Paths are tried before the first game, so no result is lost to one.
import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CSV_HEADING } from "../arena/csv.ts";
import type { Numbered, Standings } from "../arena/standings.ts";
import { ValueError } from "../engine/errors.ts";
import { printable } from "../engine/quote.ts";
import { writeReplay } from "../engine/replay.ts";
import { causeOf, codeOf } from "./system-error.ts";
import { checkWritable, writeOutput } from "./write-file.ts";

const LONGEST_NAME = 40;

/** The lines are written as they come, since a long run has too many to keep. */
export function openCsv(file: string): { write(lines: string): void; close(): void } {
  checkWritable(file);
  const descriptor = openSync(file, "w");
  writeFileSync(descriptor, CSV_HEADING);
  return { write: (lines) => writeFileSync(descriptor, lines), close: () => closeSync(descriptor) };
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

export function saveReplays(folder: string, { rows }: Standings): void {
  for (const [n, { name, best, worst, faulted }] of rows.entries()) {
    const words = name.match(/[\p{L}\p{N}]+/gu) ?? [];
    const bot = `${n + 1}-${words.join("-").slice(-LONGEST_NAME)}`;
    const save = (label: string, game: Numbered | null): void => {
      if (game?.replay) writeOutput(join(folder, `${bot}-${label}.json`), writeReplay(game.replay));
    };
    save("best", best);
    save("worst", worst);
    for (const game of faulted) save(`fault-${game.number}`, game);
  }
}
