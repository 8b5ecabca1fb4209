import { checkSeed } from "../../engine/draws.ts";
import { checkState, type Game } from "../../engine/game.ts";
import { checkOptions } from "../../engine/options.ts";
import { firstWall } from "./first-wall.ts";
import { MODE_IDS, MODES } from "./modes.ts";
import { FIELDS, OPTIONS, RULES_VERSION } from "./options.ts";
import { placements } from "./placements.ts";
import { appear, type DrystoneState, play } from "./rules.ts";
import type { Site } from "./site.ts";
import { isInitial } from "./stones.ts";
import { nextStone, supplyOf, withoutNextStone } from "./supply.ts";
import type { DrystoneOptions, DrystoneView, Placement } from "./types.ts";
import { suppose, view } from "./view.ts";

const MOVES = ["left", "right", "cw", "ccw", "soft", "hard", "swap", "mortar", "wait:1"];

function start(seed: string, given?: DrystoneOptions): DrystoneState {
  checkSeed(seed);
  const options = checkOptions(OPTIONS, given);
  const { mode = MODE_IDS[0], level = FIELDS.level.usual, queue = "" } = options;
  const supply = supplyOf(seed, [...queue].filter(isInitial));
  const site: Site = {
    mode,
    startLevel: level,
    wall: firstWall(seed, mode, options),
    supply: withoutNextStone(supply),
    barrow: null,
    canSwap: true,
    score: 0,
    lines: 0,
    run: 0,
    buckets: MODES[mode].buckets ?? 0,
    stones: 0,
    snugStones: 0,
    longestRun: 0,
    ending: null,
  };
  return appear(site, nextStone(supply), 0);
}

interface Drystone extends Game<DrystoneState, DrystoneView, DrystoneOptions> {
  /** Every way to set the stone from where it is now that differs in its cells or in `swap`. */
  placements(state: DrystoneState): Placement[];
}

/** Build a wall without gaps from falling stones. Time passes only by the move `wait:N`. */
export const drystone: Drystone = {
  id: "drystone",
  version: RULES_VERSION,
  start,
  moves: (state) => (checkState(state).site.ending ? [] : MOVES.slice()),
  play: (state, move) => play(checkState(state), move),
  view: (state) => view(checkState(state)),
  suppose,
  placements: (state) => placements(checkState(state)),
};
