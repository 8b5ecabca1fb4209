import { checkSeed } from "../../engine/draws.ts";
import { ValueError } from "../../engine/errors.ts";
import { checkState, checkView, copy, type Game } from "../../engine/game.ts";
import { itemAt } from "../../engine/item-at.ts";
import { checkOptions, modeOption, rulesOption } from "../../engine/options.ts";
import { moveOf } from "../drystone/drops.ts";
import { isInitial } from "../drystone/stones.ts";
import {
  hasPlanned,
  knownOf,
  nextStone,
  plannedOf,
  queueOption,
  supplyOf,
  withoutNextStone,
} from "../drystone/supply.ts";
import { isOver, type OneOverTwoState, play, TOSS, TOSSES, type Wall } from "./rules.ts";
import { COLUMNS, places, ROWS } from "./skyline.ts";
import type { OneOverTwoOptions, OneOverTwoView } from "./types.ts";

const RULES_VERSION = 1;

export const OPTIONS = {
  mode: modeOption(["endless"]),
  rules: rulesOption(RULES_VERSION),
  queue: queueOption,
};

function start(seed: string, options?: OneOverTwoOptions): OneOverTwoState {
  checkSeed(seed);
  const { queue = "" } = checkOptions(OPTIONS, options);
  const supply = supplyOf(seed, [...queue].filter(isInitial));
  const bare = Array.from({ length: COLUMNS }, () => 0);
  return {
    heights: bare,
    tops: bare,
    laid: [],
    stone: nextStone(supply),
    supply: withoutNextStone(supply),
    tosses: TOSSES,
    score: 0,
    lines: 0,
    events: [],
  };
}

function moves(state: OneOverTwoState): string[] {
  const drops = places(checkState(state), state.stone).map(moveOf);
  return state.tosses > 0 ? [...drops, TOSS] : drops;
}

function boardOf({ laid }: Wall): string[] {
  const rows = Array.from({ length: ROWS }, () => new Array<string>(COLUMNS).fill("."));
  for (const { stone, cells } of laid) for (const [x, y] of cells) itemAt(rows, y)[x] = stone;
  return rows.map((row) => row.join("")).reverse();
}

function view(state: OneOverTwoState): OneOverTwoView {
  const { heights, tops, laid, stone, supply, tosses, score, lines, events } = checkState(state);
  const over = isOver(state);
  const shown = copy<OneOverTwoView>({
    mode: "endless",
    rules: RULES_VERSION,
    score,
    over,
    board: boardOf(state),
    heights,
    tops,
    laid,
    stone: over ? null : stone,
    ...knownOf(supply),
    planned: [],
    tosses,
    lines,
    events: over ? [...events, { type: "over", reason: "stuck", stone }] : events,
  });
  // The `queue` option can hold millions of stones, so they are copied only for a reader who asks.
  return hasPlanned(supply)
    ? Object.defineProperty(shown, "planned", { get: () => plannedOf(supply) })
    : shown;
}

function suppose(known: OneOverTwoView, seed: string): OneOverTwoState {
  checkSeed(seed);
  checkView(known, OPTIONS.mode);
  const { heights, tops, laid, tosses, score, lines, events, queue, planned, load } = copy(known);
  const stone = known.stone ?? events.find((event) => event.type === "over")?.stone;
  if (!tops || !stone) throw new ValueError("That is not a view of One over Two.");
  return {
    heights,
    tops,
    laid,
    stone,
    supply: supplyOf(seed, [...queue, ...planned], load),
    tosses,
    score,
    lines,
    events: events.filter(({ type }) => type !== "over"),
  };
}

/** Lay each stone snug, and across a joint. A move is `toss`, or a column and turns such as `3:1`. */
export const oneOverTwo: Game<OneOverTwoState, OneOverTwoView, OneOverTwoOptions> = {
  id: "one-over-two",
  version: RULES_VERSION,
  start,
  moves,
  play: (state, move) => play(checkState(state), move),
  view,
  suppose,
};
