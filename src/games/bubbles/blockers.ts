import { draws } from "../../engine/draws.ts";
import { SQUARES, type Square } from "./squares.ts";

/** One hash gives this many landings, so they are drawn together. */
const BATCH = 32;

/** Where the blockers of a stretch of turns land. It depends on the seed and the turn alone. */
export interface Landings {
  readonly seed: string;
  readonly batch: number;
  readonly squares: readonly Square[];
}

/** The landings around `turn`. `known` saves drawing them again. */
export function landingsAround(seed: string, turn: number, known?: Landings): Landings {
  const batch = Math.floor(turn / BATCH);
  if (known?.batch === batch) return known;
  const draw = draws(seed, `blockers ${batch}`);
  const squares: Square[] = [];
  while (squares.length < BATCH) squares.push(draw(SQUARES.length));
  return { seed, batch, squares };
}

export function landingOn(landings: Landings, turn: number): Square {
  return landings.squares[turn % BATCH] ?? 0;
}
