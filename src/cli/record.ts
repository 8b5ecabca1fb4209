import { writeReplay } from "../engine/replay.ts";
import type { Match } from "../match/match.ts";
import { exitFor, FATAL_SIGNALS } from "../terminal/shell/fatal-signals.ts";
import { reportFailure, UsageError } from "./failure.ts";
import { checkWritable, hasContent, writeOutput } from "./write-file.ts";

function isBegun({ entry, replay }: Match): boolean {
  return replay?.moves.some((move) => !entry.clock?.framesOf(move)) ?? false;
}

/**
 * `--record`: returns the function to tell each match that is opened. The file gets the latest one
 * with a move, so pressing "Play again" and then leaving keeps the game that was finished.
 */
export function recordTo(file: string): (match: Match) => void {
  if (file === "-") throw new UsageError("--record takes a file: standard output is for the game.");
  checkWritable(file);
  // Running the same command again and leaving at once must not cost the game in the file.
  const holdsSomething = hasContent(file);
  const matches: Match[] = [];
  let written: string | undefined;

  function write(): void {
    const replay = (matches.findLast(isBegun) ?? (holdsSomething ? undefined : matches.at(-1)))
      ?.replay;
    const text = replay && writeReplay(replay);
    if (!text || text === written) return;
    writeOutput(file, text);
    written = text;
  }

  function writeAtExit(): void {
    try {
      write();
    } catch (error) {
      process.exitCode = reportFailure(error);
    }
  }

  function writeIfPossible(): void {
    try {
      write();
    } catch {
      // It is tried again at the exit, where the reason can be read.
    }
  }

  process.on("exit", writeAtExit);
  for (const signal of FATAL_SIGNALS) {
    process.on(signal, () => exitFor(signal));
  }
  return (match) => {
    if (match.isWatched) return;
    matches.push(match);
    match.watch(({ over }) => over && writeIfPossible());
  };
}
