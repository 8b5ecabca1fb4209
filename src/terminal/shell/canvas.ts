import stringWidth from "string-width";
import { type Style, TEXT } from "./style.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A column and a row, from 0 at the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Area extends Point, Size {}

export interface Cell {
  /** One character as people count them. It is empty in the cell that a wide one spills into. */
  readonly glyph: string;
  readonly style: Style;
}

/** What the mouse does in an area. */
export interface Target {
  click(): void;
  hover?(): void;
}

/** Styles by character, for art in several colours. */
export type Inks = Readonly<Record<string, Style>>;

const ASCII = /^[ -~]*$/;

/** Control characters, which a terminal would obey instead of showing. */
const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

const BLANK: Cell = { glyph: " ", style: TEXT };

/** A text's characters as people count them, with any that could command the terminal replaced. */
export function glyphsOf(text: string): string[] {
  if (ASCII.test(text)) return text.split("");
  const harmless = text.replace(CONTROLS, "?");
  return Array.from(new Intl.Segmenter().segment(harmless), ({ segment }) => segment);
}

/** The columns that a text takes. */
export function widthOf(text: string): number {
  return ASCII.test(text) ? text.length : stringWidth(text.replace(CONTROLS, "?"));
}

/** One frame: a grid of cells, and the areas that answer the mouse. What falls outside is cut off. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly #cells: Cell[];
  #targets: (readonly [Area, Target])[] = [];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.#cells = new Array<Cell>(width * height).fill(BLANK);
  }

  row(y: number): Cell[] {
    return this.#cells.slice(y * this.width, (y + 1) * this.width);
  }

  /** The characters alone, without the blanks at the end of each line. */
  lines(): string[] {
    const glyphsIn = (y: number): string[] => this.row(y).map(({ glyph }) => glyph);
    return Array.from({ length: this.height }, (_, y) => glyphsIn(y).join("").trimEnd());
  }

  cellAt(x: number, y: number): Cell | undefined {
    return x >= 0 && x < this.width ? this.#cells[y * this.width + x] : undefined;
  }

  /** Writes one line. Returns the column after it. */
  write(x: number, y: number, text: string, style: Style = TEXT): number {
    let column = x;
    for (const glyph of glyphsOf(text)) column += this.#put(column, y, glyph, style);
    return column;
  }

  /** Writes one line in the middle of the canvas, or of some of its columns. */
  centre(y: number, text: string, style?: Style, { x, width } = { x: 0, width: this.width }): void {
    this.write(x + Math.floor((width - widthOf(text)) / 2), y, text, style);
  }

  /** Writes one line that ends just before a column: by default, the right margin. */
  flushRight(y: number, text: string, style?: Style, end = this.width - 1): void {
    this.write(end - widthOf(text), y, text, style);
  }

  /** Draws ASCII art. Its spaces let what is behind show through. */
  art(x: number, y: number, lines: readonly string[], style: Style = TEXT, inks: Inks = {}): void {
    lines.forEach((line, row) => {
      line.split("").forEach((glyph, column) => {
        if (glyph !== " ") this.#put(x + column, y + row, glyph, inks[glyph] ?? style);
      });
    });
  }

  /** Blanks an area, and gives it the style's ground if it has one. */
  fill({ x, y, width, height }: Area, style: Style = TEXT): void {
    for (let row = y; row < y + height; row++) this.write(x, row, " ".repeat(width), style);
  }

  /** Makes an area answer the mouse for this frame. A later one covers an earlier one. */
  target(area: Area, target: Target): void {
    this.#targets.push([area, target]);
  }

  targetAt(point: Point): Target | undefined {
    return this.#targets.findLast(
      ([{ x, y, width, height }]) =>
        point.x >= x && point.x < x + width && point.y >= y && point.y < y + height,
    )?.[1];
  }

  /** Removes the mouse targets of all that is drawn so far. */
  dropTargets(): void {
    this.#targets = [];
  }

  /** Returns the glyph's width. */
  #put(x: number, y: number, glyph: string, style: Style): number {
    const width = widthOf(glyph);
    const under = this.cellAt(x, y);
    if (!under || width === 0 || x + width > this.width) return width;
    const { ground } = under.style;
    const grounded = style.ground || !ground ? style : { ...style, ground };
    this.#splitAt(x, y);
    this.#splitAt(x + width, y);
    for (let part = 0; part < width; part++) {
      this.#cells[y * this.width + x + part] = { glyph: part === 0 ? glyph : "", style: grounded };
    }
    return width;
  }

  /** Blanks a wide character that lies across this column's left edge, as half of one cannot be shown. */
  #splitAt(x: number, y: number): void {
    const spill = this.cellAt(x, y);
    if (spill?.glyph !== "") return;
    const index = y * this.width + x;
    this.#cells.fill({ glyph: " ", style: spill.style }, index - 1, index + 1);
  }
}
