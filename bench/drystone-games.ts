import { draws, pick } from "../dist/engine/draws.js";
import { drystone } from "../dist/index.js";

type State = ReturnType<typeof drystone.start>;
type Placement = ReturnType<typeof drystone.placements>[number];

export interface PlayedGame {
  readonly seed: string;
  /** The state as each stone appeared. */
  readonly states: readonly State[];
  readonly moves: readonly string[];
}

function awkwardness(state: State, { moves, cells }: Placement): number {
  const { run } = drystone.view(moves.reduce(drystone.play, state));
  return Math.max(...cells.map(([, y]) => y)) + (run > 0 ? 0 : 3);
}

/** Games of a fair player: low and snug, with one stone in twelve misplaced, so walls have gaps. */
export function playedGames(count: number, mostStones: number): PlayedGame[] {
  return Array.from({ length: count }, (_, index) => {
    const seed = `bench ${index}`;
    const draw = draws(seed, "slips");
    const states: State[] = [];
    const moves: string[] = [];
    let state = drystone.start(seed);
    while (states.length < mostStones && !drystone.view(state).over) {
      const ways = drystone.placements(state).filter(({ swap }) => !swap);
      const costs = ways.map((way) => awkwardness(state, way));
      const best = ways.filter((_, n) => costs[n] === Math.min(...costs));
      const chosen = pick(draw(12) === 0 ? ways : best, draw);
      states.push(state);
      moves.push(...chosen.moves);
      state = chosen.moves.reduce(drystone.play, state);
    }
    return { seed, states, moves };
  });
}
