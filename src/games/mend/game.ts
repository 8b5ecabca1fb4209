import { checkSeed } from "../../engine/draws.ts";
import { quote, ValueError } from "../../engine/errors.ts";
import { checkState, checkView, copy } from "../../engine/game.ts";
import { itemAt } from "../../engine/item-at.ts";
import { checkOptions } from "../../engine/options.ts";
import { moveOf } from "../drystone/drops.ts";
import { dealerOf, type PuzzleGame } from "../puzzle.ts";
import { deal } from "./deal.ts";
import { LADDER } from "./ladder.ts";
import { checkPosition, OPTIONS, RULES_VERSION } from "./options.ts";
import { type MendState, places, play } from "./rules.ts";
import { solve } from "./solver.ts";
import type { MendEvent, MendOptions, MendView, Position } from "./types.ts";

export const dealer = dealerOf(deal);

function stepPosition(step: number): Position {
  const [heights, line, stones] = itemAt(LADDER, step - 1);
  return { heights: [...heights].map(Number), line, stones };
}

function start(seed: string, options?: MendOptions): MendState {
  checkSeed(seed);
  const { mode = "easy", step, rules, ...own } = checkOptions(OPTIONS, options);
  const isOwn = Object.keys(own).length > 0;
  if (isOwn && step) throw new ValueError("Give either a step or a position, not both.");
  if (isOwn) return { mode, step, ...checkPosition(own), laid: [] };
  return { mode, step, ...(step ? stepPosition(step) : dealer.deal(seed, mode)), laid: [] };
}

function boardOf({ heights, line, laid }: MendState): string[] {
  const rows = Array.from({ length: line }, (_, y) =>
    heights.map((height): string => (y < height ? "#" : ".")),
  );
  for (const { stone, cells } of laid) for (const [x, y] of cells) itemAt(rows, y)[x] = stone;
  return rows.map((row) => row.join("")).reverse();
}

function view(state: MendState): MendView {
  const { mode, step, heights, line, stones, laid } = checkState(state);
  const won = stones === "";
  const over = places(state).length === 0;
  const events = laid.slice(-1).map((stone): MendEvent => ({ type: "lay", ...stone }));
  if (over) events.push({ type: "over", reason: won ? "solved" : "stuck" });
  const shown = { board: boardOf(state), heights, line, stones, laid, ...(step && { step }) };
  return copy({ mode, rules: RULES_VERSION, score: won ? 1 : 0, over, won, ...shown, events });
}

function suppose(known: MendView, seed: string): MendState {
  checkSeed(seed);
  checkView(known, OPTIONS.mode);
  // Other games have these modes too.
  if (!known.laid) throw new ValueError("That is not a view of Mend the Wall.");
  const { mode, step, heights, line, stones, laid } = copy(known);
  return { mode, step, heights, line, stones, laid };
}

function solutions(state: MendState, limit = 100): string[][] {
  if (typeof limit === "number" && limit >= 0) return solve(checkState(state), Math.floor(limit));
  throw new ValueError(`A limit is a number from 0 up, not ${quote(limit)}.`);
}

/** Fill the wall up to the line. A move such as `3:1` is a column and a number of turns. */
export const mend: PuzzleGame<MendState, MendView, MendOptions> = {
  id: "mend",
  version: RULES_VERSION,
  start,
  moves: (state) => places(checkState(state)).map(moveOf),
  play: (state, move) => play(checkState(state), move),
  view,
  suppose,
  solutions,
};
