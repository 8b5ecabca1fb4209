import { checkSeed } from "../../engine/draws.ts";
import { ValueError } from "../../engine/errors.ts";
import { checkView, copy } from "../../engine/game.ts";
import { OPTIONS, RULES_VERSION } from "./options.ts";
import type { DrystoneState } from "./rules.ts";
import { levelAt, mendable, type Site } from "./site.ts";
import { cellsAt, firstFacing, STONES } from "./stones.ts";
import { hasPlanned, knownOf, plannedOf, supplyOf } from "./supply.ts";
import type { DrystoneView } from "./types.ts";
import { isSnug, landingRow, parseWall, writeWall } from "./wall.ts";

export function view(state: DrystoneState): DrystoneView {
  const { site, facing, x, y } = state;
  const { board, stoneNumbers } = writeWall(site.wall);
  const { queue, load } = knownOf(site.supply);
  const over = site.ending !== null;
  const landing = landingRow(site.wall, facing, x, y);
  const shown: DrystoneView = {
    mode: site.mode,
    rules: RULES_VERSION,
    score: site.score,
    over,
    board,
    stoneNumbers,
    stone: over
      ? null
      : {
          type: facing.initial,
          cells: cellsAt(facing, x, y),
          landing: cellsAt(facing, x, landing),
        },
    snug: !over && isSnug(site.wall, facing, x, landing),
    mendable: mendable(site),
    barrow: site.barrow,
    canSwap: site.canSwap,
    queue,
    planned: [],
    load,
    lines: site.lines,
    level: levelAt(site),
    startLevel: site.startLevel,
    run: site.run,
    buckets: site.buckets,
    stones: site.stones,
    snugStones: site.snugStones,
    longestRun: site.longestRun,
    frame: state.frame,
    timers: { fall: state.fall, rest: state.rest, lowest: state.lowest },
    ending: site.ending,
    won: over && site.ending !== "overflow",
    events: copy(state.events),
  };
  // The `queue` option can hold millions of stones, so they are copied only for a reader who asks.
  return hasPlanned(site.supply)
    ? Object.defineProperty(shown, "planned", { get: () => plannedOf(site.supply) })
    : shown;
}

function poseOf(stone: DrystoneView["stone"]): Pick<DrystoneState, "facing" | "x" | "y"> {
  // A finished game has no stone, and nothing reads this one.
  if (!stone) return { facing: firstFacing("P"), x: 0, y: 0 };
  const x = Math.min(...stone.cells.map((cell) => cell[0]));
  const y = Math.min(...stone.cells.map((cell) => cell[1]));
  const facing = STONES[stone.type].facings.find(({ cells }) =>
    cells.every(([dx, dy]) => stone.cells.some((cell) => cell[0] === x + dx && cell[1] === y + dy)),
  );
  if (!facing)
    throw new ValueError(`The view's stone is not shaped like a ${STONES[stone.type].name}.`);
  return { facing, x, y };
}

export function suppose(known: DrystoneView, seed: string): DrystoneState {
  checkSeed(seed);
  checkView(known, OPTIONS.mode);
  const site: Site = {
    mode: known.mode,
    startLevel: known.startLevel,
    wall: parseWall(known.board, known.stoneNumbers),
    supply: supplyOf(seed, [...known.queue, ...known.planned], known.load),
    barrow: known.barrow,
    canSwap: known.canSwap,
    score: known.score,
    lines: known.lines,
    run: known.run,
    buckets: known.buckets,
    stones: known.stones,
    snugStones: known.snugStones,
    longestRun: known.longestRun,
    ending: known.ending,
  };
  const { facing, x, y } = poseOf(known.stone);
  const { fall, rest, lowest } = known.timers;
  return { site, facing, x, y, fall, rest, lowest, frame: known.frame, events: copy(known.events) };
}
