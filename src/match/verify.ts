import { IllegalMoveError, quote, ValueError } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import type { Replay } from "../engine/replay.ts";
import { loadEntry } from "../games/catalogue.ts";
import { firstState } from "./setup.ts";

/** A few milliseconds of work. */
const MOVES_IN_A_BREATH = 2_000;

/** Lets a page draw, or a server answer others, in the middle of long work. `done` is from 0 to 1. */
export type Breathe = (done?: number) => Promise<unknown>;

export interface VerifyOptions {
  readonly breathe?: Breathe;
  /** Told each move, by its index, with the states around it. It may throw to refuse the game. */
  onMove?(index: number, before: unknown, after: unknown): void;
}

/**
 * Plays a replay again under its own rules, and gives its last view. It need not be a finished game.
 * Rejects with a ValueError if it cannot be started, a move is illegal or the stated score is wrong.
 */
export async function verify(
  replay: Replay,
  { breathe, onMove }: VerifyOptions = {},
): Promise<GameView> {
  const entry = await loadEntry(replay.game);
  const { game } = entry;
  let state = firstState(entry, replay);
  let index = 0;
  for (const move of replay.moves) {
    const before = state;
    try {
      state = game.play(before, move);
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      throw new ValueError(
        `Move ${index + 1} of the replay, ${quote(move)}, is illegal. ${error.message}`,
      );
    }
    onMove?.(index, before, state);
    if (++index % MOVES_IN_A_BREATH === 0) await breathe?.(index / replay.moves.length);
  }
  const view = game.view(state);
  if (view.score !== replay.score) {
    throw new ValueError(
      `The replay states a score of ${replay.score}, but its moves score ${view.score}.`,
    );
  }
  return view;
}
