import { IllegalMoveError } from "../../engine/errors.ts";
import {
  cellsOf,
  type Drop,
  dropOf,
  type Fault,
  gapFault,
  heightsAfter,
  PROFILES,
} from "../drystone/drops.ts";
import { STONES } from "../drystone/stones.ts";
import { nextStone, type Supply, withoutNextStone } from "../drystone/supply.ts";
import type { Cell, Initial } from "../drystone/types.ts";
import { hasJoint, layInto, placeRow, places, ROWS, type Skyline } from "./skyline.ts";
import type { NumberedStone, OneOverTwoEvent } from "./types.ts";

export const TOSS = "toss";
export const TOSSES = 3;

export interface Wall extends Skyline {
  readonly laid: readonly NumberedStone[];
}

export interface OneOverTwoState extends Wall {
  readonly stone: Initial;
  readonly supply: Supply;
  readonly tosses: number;
  readonly score: number;
  readonly lines: number;
  /** All but `over`, which follows from the rest. */
  readonly events: readonly OneOverTwoEvent[];
}

/** The number of the stone in play. */
export function numberOf({ score, tosses }: Pick<OneOverTwoState, "score" | "tosses">): number {
  return score + TOSSES - tosses + 1;
}

export function isOver(state: OneOverTwoState): boolean {
  return state.tosses === 0 && places(state, state.stone).length === 0;
}

/** Why a drop is not one of the stone's places. */
export function faultOf(wall: Wall, drop: Drop): Fault | undefined {
  const { facing, x, y } = drop;
  const { name } = STONES[facing.initial];
  const gap = gapFault(wall.heights, drop);
  if (gap) return gap;
  const under = wall.laid.find(({ number }) => number === wall.tops[x]);
  if (under && y > 0 && !hasJoint(wall, x, facing.width)) {
    const sentence = `The ${name} would rest on one ${STONES[under.stone].name} only: it must cross a joint.`;
    return { word: "Joint", sentence, cells: under.cells };
  }
  const top = ROWS + Math.min(...heightsAfter(wall.heights, drop));
  const cells = cellsOf(drop).filter(([, row]) => row >= top);
  return (
    cells[0] && { word: "High", sentence: `The ${name} would stand above the top row.`, cells }
  );
}

function sunkBy(rows: number, laid: readonly NumberedStone[]): NumberedStone[] {
  return laid
    .map(({ stone, number, cells }) => ({
      stone,
      number,
      cells: cells.filter(([, y]) => y >= rows).map(([x, y]): Cell => [x, y - rows]),
    }))
    .filter(({ cells }) => cells.length > 0);
}

function toss(state: OneOverTwoState): OneOverTwoState {
  const { stone, supply, tosses } = state;
  if (tosses === 0) throw new IllegalMoveError(`All ${TOSSES} tosses are used.`);
  return {
    ...state,
    stone: nextStone(supply),
    supply: withoutNextStone(supply),
    tosses: tosses - 1,
    events: [{ type: "toss", stone }],
  };
}

function lay(state: OneOverTwoState, drop: Drop): OneOverTwoState {
  const { stone, supply } = state;
  const profile = PROFILES[stone].find(({ facing }) => facing === drop.facing);
  if (!profile || placeRow(state, profile, drop.x) < 0)
    throw new IllegalMoveError(faultOf(state, drop)?.sentence);
  const added = { stone, number: numberOf(state), cells: cellsOf(drop) };
  const after = { heights: [], tops: [] };
  const sunk = layInto(after, state, profile, drop.x, drop.y, added.number);
  const laid = [...state.laid, added];
  const events: OneOverTwoEvent[] = [{ type: "lay", ...added }];
  if (sunk > 0) events.push({ type: "clear", rows: Array.from({ length: sunk }, (_, y) => y) });
  return {
    heights: after.heights,
    tops: after.tops,
    laid: sunk > 0 ? sunkBy(sunk, laid) : laid,
    stone: nextStone(supply),
    supply: withoutNextStone(supply),
    tosses: state.tosses,
    score: state.score + 1,
    lines: state.lines + sunk,
    events,
  };
}

export function play(state: OneOverTwoState, move: string): OneOverTwoState {
  if (isOver(state)) throw new IllegalMoveError("The game is over.");
  return move === TOSS ? toss(state) : lay(state, dropOf(state.heights, state.stone, move));
}
