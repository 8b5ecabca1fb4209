// Moss spreads along the complete rows; then they sink, and the rest follows. The wall is cut into
// sprites for it, so that the browser plays it all without painting anything again.
import { itemAt } from "../../../engine/item-at.ts";
import type { Cell } from "../../../games/drystone/types.ts";
import { mossArt } from "../art/moss.ts";
import { times } from "../art/shape.ts";
import { copy, type Pen } from "./pen.ts";
import { type Pose, Sprite } from "./sprite.ts";
import type { Stamps } from "./stamps.ts";

export const SINKING_TIME = 400;

/** The share of that time in which the moss grows, before anything moves. */
const GROWING = 0.45;

/** The square of the time, as things fall. */
const FALLING = "cubic-bezier(.33, 0, .67, .33)";

interface Scene {
  /** The wall as it stood before any row sank. */
  readonly wall: OffscreenCanvas;
  readonly box: HTMLElement;
  readonly stamps: Stamps;
  readonly columns: number;
  /** In pixels. */
  readonly cell: number;
}

/** Some rows of the wall, from `row` up. */
export interface Slice {
  readonly sprite: Sprite;
  readonly row: number;
}

function fall({ sprite, row }: Slice, sunk: readonly number[]): void {
  const drop = sunk.filter((other) => other <= row).length;
  const still: Pose = { at: [0, row], opacity: 1 };
  const end: Pose = { at: [0, row - drop], opacity: sunk.includes(row) ? 0 : 1 };
  sprite.play([still, { ...still, offset: GROWING, easing: FALLING }, end], {
    duration: SINKING_TIME,
    fill: "forwards",
  });
}

function slice({ wall, box, columns, cell }: Scene, from: number, to: number): Slice {
  const sprite = new Sprite(box, [columns, to - from], [1, 0]);
  sprite.resize(cell);
  sprite.paint("slice", (pen) => copy(pen, wall, [-cell, from * cell - wall.height]));
  sprite.show([0, from]);
  return { sprite, row: from };
}

function stampMoss(pen: Pen, stamps: Stamps, columns: number): void {
  const row = times(columns, (x): Cell => [x, 0]);
  stamps.stamp(pen, "moss", row, () => mossArt(columns));
}

export function readyMoss(stamps: Stamps, columns: number): void {
  stamps.ready((pen) => stampMoss(pen, stamps, columns));
}

function moss({ box, stamps, columns, cell }: Scene): Sprite {
  const sprite = new Sprite(box, [columns, 1]);
  sprite.resize(cell);
  sprite.paint("moss", (pen) => stampMoss(pen, stamps, columns));
  sprite.canvas.animate({ clipPath: ["inset(0 50%)", "inset(0)"] }, 0.85 * GROWING * SINKING_TIME);
  return sprite;
}

/** Copies the rows from the lowest of `sunk` to below `top` into sprites, which stand still. */
export function cutUp(scene: Scene, sunk: readonly number[], top: number): Slice[] {
  const cuts = [...new Set([...sunk.flatMap((row) => [row, row + 1]), top])].sort((a, b) => a - b);
  return cuts.slice(1).map((to, index) => slice(scene, itemAt(cuts, index), to));
}

export function sink(scene: Scene, slices: readonly Slice[], sunk: readonly number[]): void {
  const mosses = sunk.map((row) => ({ sprite: moss(scene), row }));
  for (const each of [...slices, ...mosses]) fall(each, sunk);
}
