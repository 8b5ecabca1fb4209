import type { Cell } from "../../../games/drystone/types.ts";
import { CELL, type Shape } from "../art/shape.ts";

export type Pen = OffscreenCanvasRenderingContext2D;

export function paint(pen: Pen, art: readonly Shape[]): void {
  for (const { d, fill, stroke, width = 1, dash, clip } of art) {
    const path = new Path2D(d);
    pen.save();
    if (clip) pen.clip(new Path2D(clip));
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(path);
    }
    if (stroke) {
      pen.strokeStyle = stroke;
      pen.lineWidth = width;
      pen.setLineDash(dash ? [dash] : []);
      pen.stroke(path);
    }
    pen.restore();
  }
}

export function newPen(): Pen {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/**
 * Hands a finished picture to the page. A canvas that is painted on directly would be copied anew
 * in every frame in which anything moves, where the browser has no graphics card to do it.
 */
export function display(canvas: HTMLCanvasElement, picture: ImageBitmap): void {
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
}

/** Copies a picture pixel for pixel, which needs no filtering, to so many pixels from the origin. */
export function copy(pen: Pen, picture: OffscreenCanvas | ImageBitmap, [x, y]: Cell): void {
  const { e: left, f: top } = pen.getTransform();
  pen.save();
  pen.resetTransform();
  pen.drawImage(picture, Math.round(left + x), Math.round(top + y));
  pen.restore();
}

/** Sizing a canvas resets its pen, so the two are done together. The origin is given in pixels. */
export function prepare(pen: Pen, size: Cell, origin: Cell, scale: number): void {
  [pen.canvas.width, pen.canvas.height] = size;
  pen.setTransform(scale, 0, 0, scale, ...origin);
  pen.lineCap = "round";
  pen.lineJoin = "round";
}

/** Setting a font is slow, so there is one, a cell high, and words are scaled from it. */
export function write(
  pen: Pen,
  text: string,
  [x, y]: Cell,
  height: number,
  fill: string,
  edge?: string,
): void {
  if (pen.textAlign !== "center") {
    pen.font = `600 ${CELL}px Fredoka, system-ui, sans-serif`;
    pen.textAlign = "center";
  }
  pen.save();
  pen.transform(height / CELL, 0, 0, height / CELL, x, y);
  if (edge) {
    pen.strokeStyle = edge;
    pen.lineWidth = CELL / 5;
    pen.strokeText(text, 0, 0);
  }
  pen.fillStyle = fill;
  pen.fillText(text, 0, 0);
  pen.restore();
}
