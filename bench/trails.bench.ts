import { strict as assert } from "node:assert";
import { draws } from "../dist/engine/draws.js";
import { firstLine, parseBoard, writeBoard } from "../dist/games/bubbles/board.js";
import { NAMES } from "../dist/games/bubbles/squares.js";
import { generate } from "../dist/games/trails/generator.js";
import type { solve } from "../dist/games/trails/solver.js";
import { trails } from "../dist/index.js";
import { report, round, timeEach } from "./report.ts";

const SEEDS = ["bench 1", "bench 2", "bench 3"];

/** Tries every trail through the library, as its user would. */
const obvious: typeof solve = (board, bubbles, limit) => {
  const found: number[][] = [];
  function search(state: ReturnType<typeof trails.start>, trail: string[]): void {
    const moves = trails.moves(state);
    // A view is dear, and only a move that popped can have won.
    if (moves.length === 0 && state.events.length > 2 && trails.view(state).won) {
      found.push(trail.map((name) => NAMES.indexOf(name)));
    }
    for (const move of moves) {
      if (found.length < limit) search(trails.play(state, move), [...trail, move]);
    }
  }
  search(trails.start("bench", { board: writeBoard(board), bubbles }), []);
  return found;
};

function timed<Result>(task: () => Result): [milliseconds: number, Result] {
  const began = performance.now();
  const result = task();
  return [performance.now() - began, result];
}

const deal = (solver?: typeof solve): unknown =>
  SEEDS.map((seed) => generate(seed, "hard", solver));
const [theirs, puzzles] = timed(() => deal(obvious));
assert.deepEqual(deal(), puzzles);
const { ours } = timeEach({ ours: () => deal() });
report({
  what: "Dealing a hard puzzle of Trails, against an obvious solver",
  value: theirs / ours,
  atLeast: 20,
  detail: `${round(ours / SEEDS.length)} ms a puzzle against ${round(theirs / SEEDS.length)}`,
});

const draw = draws("bench", "drawings");
const counts: number[] = [];
while (counts.length < 200) {
  // One to twelve bubbles in the middle of an open board, where the most trails stay in reach.
  const marks = new Array<string>(64).fill(".");
  for (let n = draw(12); n >= 0; n--) marks[(2 + draw(4)) * 8 + 2 + draw(4)] = "o";
  const board = marks.join("").match(/.{8}/g) ?? [];
  if (firstLine(parseBoard(board))) continue;
  counts.push(timed(() => trails.solutions(trails.start("bench", { board, bubbles: 6 })))[0]);
}
report({
  what: "The slowest count of a drawn puzzle's solutions",
  value: Math.max(...counts),
  unit: " ms",
  detail: `${round(counts.reduce((sum, each) => sum + each) / counts.length)} ms on average`,
});
