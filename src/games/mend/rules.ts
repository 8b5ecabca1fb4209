import { IllegalMoveError } from "../../engine/errors.ts";
import {
  cellsOf,
  type Drop,
  dropOf,
  type Fault,
  gapFault,
  heightsAfter,
  snugDrops,
} from "../drystone/drops.ts";
import { isInitial, STONES } from "../drystone/stones.ts";
import type { Initial } from "../drystone/types.ts";
import type { Grade } from "../puzzle.ts";
import type { LaidStone, Position } from "./types.ts";

export interface MendState extends Position {
  readonly mode: Grade;
  readonly step: number | undefined;
  readonly laid: readonly LaidStone[];
}

export const initialsOf = (stones: string): Initial[] => [...stones].filter(isInitial);

/** Where the next stone may be laid. */
export function places({ heights, line, stones }: Position): Drop[] {
  const [next] = initialsOf(stones);
  return next ? snugDrops(heights, next).filter(({ facing, y }) => y + facing.height <= line) : [];
}

export function faultOf({ heights, line }: Position, drop: Drop): Fault | undefined {
  const cells = cellsOf(drop).filter(([, y]) => y >= line);
  const sentence = `The ${STONES[drop.facing.initial].name} would stand above the string line.`;
  return gapFault(heights, drop) ?? (cells[0] && { word: "High", sentence, cells });
}

export function play(state: MendState, move: string): MendState {
  const { mode, step, heights, line, stones, laid } = state;
  const stone = places(state)[0]?.facing.initial;
  if (!stone) throw new IllegalMoveError("The game is over.");
  const drop = dropOf(heights, stone, move);
  const fault = faultOf(state, drop);
  if (fault) throw new IllegalMoveError(fault.sentence);
  return {
    mode,
    step,
    heights: heightsAfter(heights, drop),
    line,
    stones: stones.slice(1),
    laid: [...laid, { stone, cells: cellsOf(drop) }],
  };
}
