import { checkSeed } from "../../engine/draws.ts";
import { checkState, type Game } from "../../engine/game.ts";
import { checkOptions } from "../../engine/options.ts";
import { firstWall } from "./first-wall.ts";
import { MODE_IDS, MODES } from "./modes.ts";
import { FIELDS, OPTIONS, RULES_VERSION } from "./options.ts";
import { appear, type DrystoneState, play } from "./rules.ts";
import type { Site } from "./site.ts";
import { isInitial } from "./stones.ts";
import { nextStone, supplyOf, withoutNextStone } from "./supply.ts";
import type { DrystoneOptions, DrystoneView } from "./types.ts";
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

/** All that a player needs. game.ts adds the search for placements, which a page can do without. */
export const playableDrystone: Game<DrystoneState, DrystoneView, DrystoneOptions> = {
  id: "drystone",
  version: RULES_VERSION,
  start,
  moves: (state) => (checkState(state).site.ending ? [] : MOVES.slice()),
  play: (state, move) => play(checkState(state), move),
  view: (state) => view(checkState(state)),
  suppose,
};
