// The set wall: at rest, and while complete rows sink.
import type { Cell, DrystoneView } from "../../../games/drystone/types.ts";
import { outline } from "../art/outline.ts";
import { CELL, times } from "../art/shape.ts";
import { JOINT } from "../art/stone.ts";
import { MENDABLE_ART, MOUSE_ART, mossArt } from "../art/trimmings.ts";
import { HEADROOM, type Layer } from "./layer.ts";
import { paint } from "./pen.ts";
import { mouseHole, type Piece, piecesOf } from "./pieces.ts";

export interface Effect {
  readonly duration: number;
  /** Draws the moment between 0 and 1. */
  draw(progress: number): void;
}

const SINKING_TIME = 400;

/** The share of that time in which the moss grows, before anything moves. */
const GROWING = 0.45;

function drawPieces(layer: Layer, pieces: readonly Piece[]): void {
  layer.clear();
  const filled = pieces.flatMap(({ cells }) => cells);
  paint(layer.pen, [{ d: outline(filled, 0, 16), fill: JOINT }]);
  for (const { mark, cells, seed } of pieces) layer.stampStone(mark, cells, seed);
}

export function drawWall(layer: Layer, view: DrystoneView): void {
  layer.sweep();
  drawPieces(layer, piecesOf(view));
  for (const gap of view.mendable) layer.stamp("mendable", [gap], () => MENDABLE_ART);
  const hole = mouseHole(view);
  const isSafe = hole && !view.mendable.some(([, y]) => y === hole[1]);
  if (isSafe) layer.stamp("mouse", [hole], () => MOUSE_ART);
}

/** Moss spreads along the complete rows of `pieces`; then they sink, and the rest follows. */
export function sinking(layer: Layer, pieces: readonly Piece[], sunk: readonly number[]): Effect {
  const { pen, size } = layer;
  const height = size.rows + HEADROOM;
  const top = Math.max(...pieces.flatMap(({ cells }) => cells.map(([, y]) => y)));
  const wholeRow = times(size.columns, (x): Cell => [x, 0]);
  drawPieces(layer, pieces);
  const before = layer.snapshot();
  const cell = before.height / height;

  function drawRow(y: number, at: number): void {
    const from = [0, (height - 1 - y) * cell, before.width, cell] as const;
    pen.save();
    pen.resetTransform();
    pen.drawImage(before, ...from, 0, Math.round((height - 1 - at) * cell), before.width, cell);
    pen.restore();
  }

  function drawMoss(at: number, grown: number): void {
    pen.save();
    pen.beginPath();
    const spread = (size.columns + 1) * CELL * grown;
    pen.rect((size.columns * CELL - spread) / 2, 0, spread, -height * CELL);
    pen.clip();
    layer.stamp("moss", wholeRow, () => mossArt(size.columns), [0, at]);
    pen.restore();
  }

  return {
    duration: SINKING_TIME,
    draw(progress): void {
      const fallen = Math.max(0, (progress - GROWING) / (1 - GROWING)) ** 2;
      const placeOf = (y: number): number => y - fallen * sunk.filter((row) => row <= y).length;
      layer.clear();
      for (let y = 0; y <= top; y++) if (!sunk.includes(y)) drawRow(y, placeOf(y));
      for (const y of sunk) {
        pen.globalAlpha = 1 - fallen ** 2;
        drawRow(y, placeOf(y));
        drawMoss(placeOf(y), Math.min(1, (1.3 * progress) / GROWING));
      }
      pen.globalAlpha = 1;
    },
  };
}
