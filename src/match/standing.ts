import type { Match } from "./match.ts";
import { practiceSentence } from "./practice.ts";
import { beats, figureOf } from "./ranking.ts";
import type { HighScore, Records } from "./records.ts";
import { counts, type Result } from "./result.ts";

/** How a finished game stands against the records. */
export interface Standing {
  /** The game as the records hold it; null for one that was only watched. */
  readonly result: Result | null;
  /** The high score before this game. */
  readonly best: HighScore | null;
  readonly isRecord: boolean;
  /** Whether to ask for the player's name, and hand it to `sign`. */
  readonly asksForName: boolean;
  /** The sentence that says why the game did not count, if it did not. */
  readonly practice: string | null;
}

/** Enters a finished game in the records. Entering it twice, as after a crash, enters it once. */
export async function enter(
  records: Records,
  match: Match,
  origin: Pick<Result, "id" | "startedAt" | "daily" | "practice">,
  finishedAt: number,
): Promise<Standing> {
  const { entry, mode, view, replay } = match;
  const { id, daily, startedAt } = origin;
  const game = entry.id;
  await records.refresh();
  const firstTry = daily ? records.dailies(game)[daily] : undefined;
  const practice = origin.practice ?? (firstTry && firstTry.id !== id ? "second-try" : null);
  const figure = figureOf(entry, mode, view);
  const result = {
    id,
    game,
    mode: mode.id,
    score: view.score,
    figure,
    startedAt,
    finishedAt,
    name: null,
    daily,
    practice,
  };
  const best = records.highScore(game, mode.id);
  if (replay) await records.add(result, replay);

  const isRecord =
    counts(result) && (best ? beats(mode, result.figure, best.figure) : result.figure > 0);
  const asksForName = isRecord && mode.presetScore !== undefined;
  return { result, best, isRecord, asksForName, practice: practice && practiceSentence(practice) };
}
