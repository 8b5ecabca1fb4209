import { itemAt } from "../../engine/item-at.ts";
import type { Cell, Initial } from "./types.ts";

/** One way that a stone can lie. */
export interface Facing {
  readonly initial: Initial;
  /** Its place among the stone's facings: the number of clockwise turns from how it appears. */
  readonly turns: number;
  readonly width: number;
  readonly height: number;
  /** From the corner at its left edge and lowest row. */
  readonly cells: readonly Cell[];
  /** The same cells as a mask for each row, lowest first; bit x is column x. */
  readonly masks: readonly number[];
}

export interface Stone {
  readonly name: string;
  /** Only the facings that differ, so a Slab has two. The first is how it appears. */
  readonly facings: readonly Facing[];
}

function facingOf(initial: Initial, turns: number, picture: readonly string[]): Facing {
  const rows = picture
    .toReversed()
    .map((row) => [...row].flatMap((mark, x) => (mark === "x" ? [x] : [])));
  return {
    initial,
    turns,
    width: itemAt(picture, 0).length,
    height: picture.length,
    cells: rows.flatMap((row, y) => row.map((x): Cell => [x, y])),
    masks: rows.map((row) => row.reduce((mask, x) => mask | (1 << x), 0)),
  };
}

function turnedClockwise(picture: readonly string[]): string[] {
  return [...itemAt(picture, 0)].map((_, x) => picture.reduce((row, marks) => marks[x] + row, ""));
}

function stone(initial: Initial, name: string, picture: readonly string[]): Stone {
  const facings: Facing[] = [];
  let turned = picture;
  do {
    facings.push(facingOf(initial, facings.length, turned));
    turned = turnedClockwise(turned);
  } while (turned.join() !== picture.join());
  return { name, facings };
}

export const STONES: Readonly<Record<Initial, Stone>> = {
  P: stone("P", "Pebble", ["xx"]),
  L: stone("L", "Lintel", ["xxx"]),
  C: stone("C", "Corner", ["x.", "xx"]),
  W: stone("W", "Wedge", ["xx.", "xxx"]),
  A: stone("A", "Arch", ["xxx", "x.x"]),
  S: stone("S", "Slab", ["xxx", "xxx"]),
};

export const INITIALS: readonly Initial[] = ["P", "L", "C", "W", "A", "S"];

export function isInitial(mark: string): mark is Initial {
  return Object.hasOwn(STONES, mark);
}

/** How a stone lies when it appears. */
export function firstFacing(initial: Initial): Facing {
  return itemAt(STONES[initial].facings, 0);
}

/** The facing after a quarter turn: 1 is clockwise and -1 the other way. */
export function turned(facing: Facing, direction: 1 | -1): Facing {
  const { facings } = STONES[facing.initial];
  return facings[(facing.turns + direction + facings.length) % facings.length] ?? facing;
}

/** How far right a turn moves the left edge: half the change in width, rounded toward zero. */
export function turnShift(from: Facing, to: Facing): number {
  return ((from.width - to.width) / 2) | 0;
}

/** A turned stone takes the first of these that fits: none, left, right, down, up. */
export const NUDGES: readonly { readonly dx: number; readonly dy: number }[] = [
  { dx: 0, dy: 0 },
  { dx: -1, dy: 0 },
  { dx: 1, dy: 0 },
  { dx: 0, dy: -1 },
  { dx: 0, dy: 1 },
];

export function cellsAt(facing: Facing, x: number, y: number): Cell[] {
  return facing.cells.map((cell) => [x + cell[0], y + cell[1]]);
}
