import { glyphsOf, widthOf } from "./canvas.ts";

/** A text as lines of at most this width, broken between words. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** As much of a text's start as fits in this width. */
export function clip(text: string, width: number): string {
  const glyphs = glyphsOf(text);
  while (widthOf(glyphs.join("")) > width) glyphs.pop();
  return glyphs.join("");
}
