// How good a finished game was. It is worked out from the replay, and never stored.
import type { Replay } from "../engine/replay.ts";
import { loadEntry, modeOf } from "../games/catalogue.ts";
import { measureOf, type Stars, starsFor } from "../games/stars.ts";
import { review } from "./review.ts";

export interface Verdict {
  /** 0 in a mode without marks. */
  readonly stars: Stars;
  /** What was held against the marks: a score, an accuracy, or a time, which is null short of the goal. */
  readonly figure: number | null;
}

async function figureOf(
  replay: Replay,
  measure: ReturnType<typeof measureOf>,
): Promise<number | null> {
  if (measure === "score") return replay.score;
  if (measure === "accuracy") return (await review(replay)).accuracy;
  const { game, finishTime } = await loadEntry(replay.game);
  let state = game.start(replay.seed, { ...replay.options, rules: replay.rules });
  for (const move of replay.moves) state = game.play(state, move);
  return finishTime?.(game.view(state)) ?? null;
}

/** Judges the moves alone. Whether they had help is in the game's result. */
export async function verdictOf(replay: Replay): Promise<Verdict> {
  const mode = modeOf(await loadEntry(replay.game), replay.options.mode);
  const figure = await figureOf(replay, measureOf(mode));
  return { stars: starsFor(mode, figure), figure };
}
