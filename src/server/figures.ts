import type { GameView } from "../engine/game.ts";
import { modeOf } from "../games/catalogue.ts";
import type { Entry } from "../games/entry.ts";
import { Refusal } from "../match/ranked/answers.ts";
import { figureOf } from "../match/result.ts";

/** What a leaderboard keeps of a game. The server works all of it out from the moves. */
export interface Figures {
  readonly score: number;
  /** Lower is better. */
  readonly standing: number;
  readonly frames?: number;
  readonly lines?: number;
}

/** @throws Refusal if the game is not over, or missed the goal that its mode is ranked by. */
export function figuresOf(entry: Entry, view: GameView): Figures {
  if (!view.over) throw new Refusal(409, "The game is not over yet.");
  const mode = modeOf(entry, view.mode);
  const figure = figureOf(entry, mode, view);
  if (figure === null)
    throw new Refusal(409, `Only a game that reaches its goal is ranked in ${mode.title}.`);
  return {
    score: view.score,
    standing: mode.rankedBy === "time" ? figure : 0 - figure,
    ...entry.boardFigures?.(view),
  };
}
