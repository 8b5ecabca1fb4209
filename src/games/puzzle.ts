// What the puzzles share: their grades, their ladder's length, and the way that they are dealt.
import type { Game } from "../engine/game.ts";

export const LADDER_STEPS = 60;

export const GRADES = ["easy", "medium", "hard"] as const;
export type Grade = (typeof GRADES)[number];

export interface PuzzleGame<State, View, Options> extends Game<State, View, Options> {
  /** The ways to solve it from here, each a list of moves. At most `limit`, which is 100 unless given. */
  solutions(state: State, limit?: number): string[][];
}

/** Makes a puzzle from a seed. A position is plain data, so another thread can make it instead. */
export interface Dealer<Position = unknown> {
  deal(seed: string, grade: Grade): Position;
  /** Hands in what `deal` gave elsewhere, so that starting this puzzle here costs nothing. */
  remember(seed: string, grade: Grade, position: Position): void;
}

const DEALS_KEPT = 64;

/** Dealing is a search, and undo starts a game again, so the latest deals are kept. */
export function dealerOf<Position>(make: Dealer<Position>["deal"]): Dealer<Position> {
  const kept = new Map<string, Position>();
  function remember(seed: string, grade: Grade, position: Position): void {
    kept.set(`${grade} ${seed}`, position);
    const [oldest = ""] = kept.keys();
    if (kept.size > DEALS_KEPT) kept.delete(oldest);
  }
  return {
    remember,
    deal(seed, grade): Position {
      const position = kept.get(`${grade} ${seed}`) ?? make(seed, grade);
      remember(seed, grade, position);
      return position;
    },
  };
}
