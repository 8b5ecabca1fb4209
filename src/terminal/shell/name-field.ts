import { LONGEST_NAME } from "../../match/name.ts";
import { type Canvas, glyphsOf, widthOf } from "./canvas.ts";
import type { Key } from "./input.ts";
import { GOLD, STRONG, WARNING } from "./style.ts";

/** In code units. It is far more than any name, so that one too long is refused, not cut short. */
const MOST_TYPED = 400;

/** The row in which a player types a name. */
export class NameField {
  typed: string;
  /** Why the name will not do. It stands until the name is changed. */
  refusal: string | null = null;

  constructor(typed = "") {
    this.typed = typed;
  }

  press({ code, text }: Key): void {
    if (code === "Backspace") this.#edit(glyphsOf(this.typed).slice(0, -1).join(""));
    else this.#edit(this.typed + text);
  }

  paste(text: string): void {
    this.#edit(this.typed + text.replace(/[\r\n]+$/, ""));
  }

  /** A name that is wider than its field shows its end, where the typing is. */
  draw(canvas: Canvas, y: number, lead: string): void {
    canvas.fill({ x: 0, y, width: canvas.width, height: 1 });
    const label = canvas.write(1, y, this.refusal ?? lead, this.refusal ? WARNING : GOLD);
    const field = canvas.write(label, y, "   Your name: [ ");
    const glyphs = [...glyphsOf(this.typed), "_"];
    while (widthOf(glyphs.join("")) > LONGEST_NAME + 1) glyphs.shift();
    canvas.write(field, y, glyphs.join(""), STRONG);
    canvas.write(field + LONGEST_NAME + 1, y, " ]");
  }

  #edit(typed: string): void {
    this.typed = typed.slice(0, MOST_TYPED);
    this.refusal = null;
  }
}
