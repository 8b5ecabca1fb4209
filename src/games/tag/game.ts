import { checkSeed, draws, shuffled } from "../../engine/draws.ts";
import { checkState, checkView, copy, type Game } from "../../engine/game.ts";
import { checkOptions } from "../../engine/options.ts";
import { type Board, parseBoard, put, writeBoard } from "../bubbles/board.ts";
import { nameOf, SQUARES, squareNamed } from "../bubbles/squares.ts";
import { OPTIONS, RULES_VERSION } from "./options.ts";
import { allowedSquares, play, type TagState, winnerOf } from "./rules.ts";
import type { TagOptions, TagView } from "./types.ts";

/** Too few to spoil every run of four, so a line can always be made. */
const BLOCKERS = 8;

function dealtBoard(seed: string): Board {
  return shuffled(SQUARES, draws(seed, "blockers"))
    .slice(0, BLOCKERS)
    .reduce((board, square) => put(board, square, "blocker"), parseBoard([]));
}

function start(seed: string, options?: TagOptions): TagState {
  checkSeed(seed);
  const { board, scores = [0, 0] } = checkOptions(OPTIONS, options);
  return {
    board: board ? parseBoard(board) : dealtBoard(seed),
    trail: [],
    scores: copy(scores),
    toMove: 0,
    events: [],
  };
}

function view(state: TagState): TagView {
  const winner = winnerOf(checkState(state));
  const trail = state.trail.map(nameOf);
  return {
    mode: "classic",
    rules: RULES_VERSION,
    score: state.scores[0],
    over: winner !== null,
    board: writeBoard(state.board),
    last: trail.at(-1) ?? null,
    trail,
    scores: copy(state.scores),
    toMove: winner === null ? state.toMove : null,
    winner,
    events: copy(state.events),
  };
}

/** Tag hides nothing, so the seed has nothing to decide. */
function suppose(known: TagView, seed: string): TagState {
  // The mode alone would not tell, since other games have a classic one too.
  checkView(Array.isArray(known?.scores) && known.trail ? known : undefined, OPTIONS.mode);
  checkSeed(seed);
  // `last` has the final word, for a program that changes it to try another square.
  const names = known.last === null ? [] : [...known.trail.slice(0, -1), known.last];
  return {
    board: parseBoard(known.board),
    trail: names.flatMap((name) => squareNamed(name) ?? []),
    scores: copy(known.scores),
    toMove: known.toMove ?? 0,
    events: copy(known.events),
  };
}

function moves(state: TagState): string[] {
  if (winnerOf(checkState(state)) !== null) return [];
  return allowedSquares(state.board, state.trail.at(-1)).map(nameOf);
}

/** Bubbles for two: each bubble touches the one before. A move is a square, such as `d4`. */
export const tag: Game<TagState, TagView, TagOptions> = {
  id: "tag",
  version: RULES_VERSION,
  start,
  moves,
  play: (state, move) => play(checkState(state), move),
  view,
  suppose,
};
