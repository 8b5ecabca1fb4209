import { checkSeed } from "../../engine/draws.ts";
import { checkState, checkView, copy, type Game } from "../../engine/game.ts";
import { checkOptions } from "../../engine/options.ts";
import { emptyNames, firstOpenRun, parseBoard, writeBoard } from "./board.ts";
import { OPTIONS, RULES_VERSION } from "./options.ts";
import { type BubblesState, isOver, landingOn, landingsAround, play } from "./rules.ts";
import { nameOf, squareNamed } from "./squares.ts";
import type { BubblesOptions, BubblesView } from "./types.ts";

function stateOf(view: Omit<BubblesView, "rules" | "over">, seed: string): BubblesState {
  checkSeed(seed);
  const board = parseBoard(view.board);
  const landings = landingsAround(seed, view.turn);
  return {
    mode: view.mode,
    blockerFirst: view.blockerFirst,
    board,
    score: view.score,
    multiplier: view.multiplier,
    turn: view.turn,
    lines: view.lines,
    crosses: view.crosses,
    nextBlocker: squareNamed(view.nextBlocker ?? "") ?? landingOn(landings, view.turn),
    landings,
    openRun: firstOpenRun(board, 0),
    events: copy(view.events),
  };
}

function start(seed: string, options?: BubblesOptions): BubblesState {
  const { mode = "classic", blockerFirst = false, board = [] } = checkOptions(OPTIONS, options);
  return stateOf(
    {
      mode,
      blockerFirst,
      board,
      score: 0,
      multiplier: 1,
      turn: 0,
      lines: 0,
      crosses: 0,
      events: [],
    },
    seed,
  );
}

function suppose(known: BubblesView, seed: string): BubblesState {
  checkView(known, OPTIONS.mode);
  return stateOf(known, seed);
}

function view(state: BubblesState): BubblesView {
  checkState(state);
  return {
    mode: state.mode,
    rules: RULES_VERSION,
    score: state.score,
    over: isOver(state),
    board: writeBoard(state.board),
    multiplier: state.multiplier,
    turn: state.turn,
    blockerFirst: state.blockerFirst,
    lines: state.lines,
    crosses: state.crosses,
    ...(state.mode === "foresight" && { nextBlocker: nameOf(state.nextBlocker) }),
    events: copy(state.events),
  };
}

/** Four in a line, against random blockers. A move is a square, such as `d4`. */
export const bubbles: Game<BubblesState, BubblesView, BubblesOptions> = {
  id: "bubbles",
  version: RULES_VERSION,
  start,
  moves: (state) => (isOver(checkState(state)) ? [] : emptyNames(state.board)),
  play: (state, move) => play(checkState(state), move),
  view,
  suppose,
};
