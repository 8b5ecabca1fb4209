import type { Canvas, Cell, Point, Size } from "./canvas.ts";
import { styleCode } from "./colour-codes.ts";
import { type Colour, type Style, TEXT } from "./style.ts";

/** A terminal that knows these shows a frame all at once. */
const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[?2026l";

/** Where a canvas's top left corner lies when it is in the middle of the window. */
export function originOf(canvas: Size, window: Size): Point {
  return {
    x: Math.floor((window.width - canvas.width) / 2),
    y: Math.floor((window.height - canvas.height) / 2),
  };
}

function looksSame(a: Cell, b: Cell | undefined): boolean {
  return (
    a.glyph === b?.glyph &&
    a.style.colour === b.style.colour &&
    a.style.ground === b.style.ground &&
    a.style.isBold === b.style.isBold &&
    a.style.isReverse === b.style.isReverse
  );
}

/** Remembers what the terminal shows, so that a frame costs only the cells that changed. */
export class Painter {
  readonly #depth: number;
  #shown: Canvas | null = null;
  #setting = "";

  /** @param depth The terminal's bits of colour; 1 for none. */
  constructor(depth: number) {
    this.#depth = depth;
  }

  /** The terminal's picture was lost, so the next frame is painted whole. */
  forget(): void {
    this.#shown = null;
  }

  /** What to write so that the window shows this canvas, in its middle. */
  paint(canvas: Canvas, window: Size, ground: Colour): string {
    const setting = [canvas.width, canvas.height, window.width, window.height, ground].join();
    const shown = setting === this.#setting ? this.#shown : null;
    const backdrop = shown ? "" : this.#backdrop(window, ground);
    const output = backdrop + this.#changes(canvas, shown, originOf(canvas, window), ground);
    this.#shown = canvas;
    this.#setting = setting;
    return output && BEGIN_FRAME + output + END_FRAME;
  }

  /** Written as spaces, because not every terminal erases in the current colour. */
  #backdrop({ width, height }: Size, ground: Colour): string {
    const rows = Array.from({ length: height }, (_, y) => `\x1b[${y + 1};1H${" ".repeat(width)}`);
    return styleCode({ ground }, this.#depth) + rows.join("");
  }

  #changes(canvas: Canvas, shown: Canvas | null, origin: Point, ground: Colour): string {
    const blank = { glyph: " ", style: TEXT };
    let output = "";
    let lastStyle: Style | undefined;
    let lastCode = "";
    for (let y = 0; y < canvas.height; y++) {
      let cursor = -1;
      for (let x = 0; x < canvas.width; x++) {
        const cell = canvas.cellAt(x, y);
        if (!cell?.glyph || looksSame(cell, shown?.cellAt(x, y) ?? blank)) continue;
        const code: string =
          cell.style === lastStyle
            ? lastCode
            : styleCode({ ...cell.style, ground: cell.style.ground ?? ground }, this.#depth);
        if (x !== cursor) output += `\x1b[${origin.y + y + 1};${origin.x + x + 1}H`;
        output += (code === lastCode ? "" : code) + cell.glyph;
        [lastStyle, lastCode] = [cell.style, code];
        // Terminals disagree on the width of other characters, so after one the cursor is set anew.
        cursor = /^[ -~]$/.test(cell.glyph) ? x + 1 : -1;
      }
    }
    return output;
  }
}
