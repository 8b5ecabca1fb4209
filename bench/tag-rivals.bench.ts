import { rivalMove } from "../dist/bots/tag/rivals.js";
import { draws, pick } from "../dist/engine/draws.js";
import { RIVALS, type Rival } from "../dist/games/tag/rivals.js";
import { tag } from "../dist/index.js";
import { report, round } from "./report.ts";

type State = ReturnType<typeof tag.start>;
type Player = (state: State, salt: string) => string;

const SEEDS = Array.from({ length: 100 }, (_, n) => `bench ${n}`);

/** Minimax on the lead in points, through the library and with nothing of the rivals' search. */
function plainWorth(state: State, move: string, depth: number): number {
  const next = tag.play(state, move);
  const replies = tag.moves(next);
  if (replies.length === 0) return 100 + depth;
  if (depth === 1) return next.scores[state.toMove] - next.scores[next.toMove];
  return -Math.max(...replies.map((reply) => plainWorth(next, reply, depth - 1)));
}

const plainSearch =
  (depth: number): Player =>
  (state, salt) => {
    const moves = tag.moves(state);
    const worths = moves.map((move) => plainWorth(state, move, depth));
    const best = moves.filter((_, n) => worths[n] === Math.max(...worths));
    return pick(best, draws(salt, `move ${state.trail.length}`));
  };

const expertTimes: number[] = [];

const rival =
  (name: Rival): Player =>
  (state, salt) => {
    const began = process.cpuUsage();
    const move = rivalMove(name, tag.view(state), salt);
    const { user, system } = process.cpuUsage(began);
    if (name === "expert") expertTimes.push((user + system) / 1000);
    return move;
  };

function duel(what: string, player: Player, other: Player, atLeast?: number): void {
  const [first = 0, second = 0] = [0, 1].map(
    (seat) =>
      SEEDS.filter((seed) => {
        let state = tag.start(seed);
        while (tag.moves(state).length > 0) {
          const mover = state.toMove === seat ? player : other;
          state = tag.play(state, mover(state, `${seed} ${state.toMove}`));
        }
        return tag.view(state).winner === seat;
      }).length,
  );
  const detail = `${first} of ${SEEDS.length} from seat 0, and ${second} from seat 1`;
  report({ what, value: (50 * (first + second)) / SEEDS.length, unit: "%", atLeast, detail });
}

duel("Taking whatever pops, against easy", plainSearch(1), rival("easy"));
for (const [n, name] of RIVALS.entries()) {
  const below = RIVALS[n - 1];
  if (below) duel(`${name} against ${below}`, rival(name), rival(below), 70);
}
duel("expert against a plain search four moves deep", rival("expert"), plainSearch(4), 90);
report({
  what: "The expert's slowest move, in CPU time",
  value: Math.max(...expertTimes),
  unit: " ms",
  atMost: 200,
  detail: `${round(expertTimes.reduce((sum, each) => sum + each) / expertTimes.length)} ms on average`,
});
