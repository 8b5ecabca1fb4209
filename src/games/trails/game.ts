import { checkSeed } from "../../engine/draws.ts";
import { quote, ValueError } from "../../engine/errors.ts";
import { checkState, checkView, copy } from "../../engine/game.ts";
import { itemAt } from "../../engine/item-at.ts";
import { checkOptions } from "../../engine/options.ts";
import { parseBoard, writeBoard } from "../bubbles/board.ts";
import { nameOf, squareNamed } from "../bubbles/squares.ts";
import type { PuzzleGame } from "../puzzle.ts";
import { dealer } from "./generator.ts";
import { LADDER } from "./ladder.ts";
import { MOST_TO_PLACE, OPTIONS, RULES_VERSION } from "./options.ts";
import { endingOf, play, type TrailsState } from "./rules.ts";
import { solve } from "./solver.ts";
import { nextSquares } from "./touching.ts";
import type { TrailsOptions, TrailsPosition, TrailsView } from "./types.ts";

function positionOf(seed: string, options: TrailsOptions): TrailsPosition {
  const { mode = "easy", step, board, bubbles } = options;
  if (board === undefined && bubbles === undefined) {
    if (step === undefined) return dealer.deal(seed, mode);
    const [count, ...rows] = itemAt(LADDER, step - 1).split(" ");
    return { board: rows, bubbles: Number(count) };
  }
  if (step !== undefined) {
    throw new ValueError("A step has its own position, so it takes neither board nor bubbles.");
  }
  if (board !== undefined && bubbles !== undefined) return { board, bubbles };
  throw new ValueError(
    `A position needs both board and bubbles, the number to place, from 1 to ${MOST_TO_PLACE}.`,
  );
}

function start(seed: string, given?: TrailsOptions): TrailsState {
  checkSeed(seed);
  const options = checkOptions(OPTIONS, given);
  const { mode = "easy", step } = options;
  const { board, bubbles } = positionOf(seed, options);
  return { mode, step, board: parseBoard(board), left: bubbles, trail: [], events: [] };
}

function view(state: TrailsState): TrailsView {
  const ending = endingOf(checkState(state));
  const trail = state.trail.map(nameOf);
  return {
    mode: state.mode,
    rules: RULES_VERSION,
    score: ending === "goal" ? 1 : 0,
    over: ending !== undefined,
    won: ending === "goal",
    board: writeBoard(state.board),
    left: state.left,
    last: trail.at(-1) ?? null,
    trail,
    ...(state.step !== undefined && { step: state.step }),
    events: copy(state.events),
  };
}

/** A puzzle hides nothing, so the seed has nothing to decide. */
function suppose(known: TrailsView, seed: string): TrailsState {
  // The mode alone would not tell, since other games have an easy one too.
  checkView(Array.isArray(known?.trail) ? known : undefined, OPTIONS.mode);
  checkSeed(seed);
  const { mode, step, left, last } = known;
  // `last` has the final word, for a program that changes it to try another square.
  const names = last === null ? [] : [...known.trail.slice(0, -1), last];
  const trail = names.flatMap((name) => squareNamed(name) ?? []);
  return { mode, step, board: parseBoard(known.board), left, trail, events: copy(known.events) };
}

function moves(state: TrailsState): string[] {
  return endingOf(checkState(state))
    ? []
    : nextSquares(state.board, state.trail.at(-1)).map(nameOf);
}

function solutions(state: TrailsState, limit = 100): string[][] {
  const { board, left, trail } = checkState(state);
  if (limit !== Number.POSITIVE_INFINITY && !(Number.isInteger(limit) && limit >= 0)) {
    throw new ValueError(`A limit is a whole number, not ${quote(limit)}.`);
  }
  return solve(board, left, limit, trail.at(-1)).map((found) => found.map(nameOf));
}

/** Pop every bubble with a trail of touching squares. A move is a square, such as `d4`. */
export const trails: PuzzleGame<TrailsState, TrailsView, TrailsOptions> = {
  id: "trails",
  version: RULES_VERSION,
  start,
  moves,
  play: (state, move) => play(checkState(state), move),
  view,
  suppose,
  solutions,
};
