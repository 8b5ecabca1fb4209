import { Canvas, type Cell, type Point, type Size } from "./canvas.ts";
import { styleCode } from "./colour-codes.ts";
import type { Colour } from "./style.ts";

/** Synchronised output: a terminal that supports it shows a frame all at once. */
const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[?2026l";

/** Where a canvas's top left corner lies when it is in the middle of the window. */
export function originOf(canvas: Size, window: Size): Point {
  return {
    x: Math.floor((window.width - canvas.width) / 2),
    y: Math.floor((window.height - canvas.height) / 2),
  };
}

const moveTo = ({ x, y }: Point): string => `\x1b[${y + 1};${x + 1}H`;

const isAscii = ({ glyph }: Cell): boolean => glyph.length === 1 && glyph <= "~";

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
    const origin = originOf(canvas, window);
    let output = "";
    for (let y = 0; !shown && y < window.height; y++) {
      output += this.#blanks({ x: 0, y }, window.width, ground);
    }
    const before = shown ?? new Canvas(canvas);
    for (let y = 0; y < canvas.height; y++) {
      const start = { x: origin.x, y: origin.y + y };
      output += this.#changesInRow(canvas.row(y), before.row(y), start, ground);
    }
    this.#shown = canvas;
    this.#setting = setting;
    return output && BEGIN_FRAME + output + END_FRAME;
  }

  /** Erases by writing spaces, because not every terminal erases in the current colour. */
  #blanks(start: Point, count: number, ground: Colour): string {
    return moveTo(start) + styleCode({ ground }, this.#depth) + " ".repeat(count);
  }

  #changesInRow(row: Cell[], shown: Cell[], start: Point, ground: Colour): string {
    if (row.every((cell, x) => looksSame(cell, shown[x]))) return "";
    // Terminals disagree on the width of emoji, so a row that has or had any is painted whole.
    const isUnsure = !row.every(isAscii) || !shown.every(isAscii);
    let output = isUnsure ? this.#blanks(start, row.length, ground) : "";
    let lastCode = "";
    let cursor = -1;
    for (const [x, cell] of row.entries()) {
      if (cell.glyph === "" || (!isUnsure && looksSame(cell, shown[x]))) continue;
      const code = styleCode({ ...cell.style, ground: cell.style.ground ?? ground }, this.#depth);
      if (x !== cursor) output += moveTo({ x: start.x + x, y: start.y });
      output += (code === lastCode ? "" : code) + cell.glyph;
      lastCode = code;
      cursor = isAscii(cell) ? x + 1 : -1;
    }
    return output;
  }
}
