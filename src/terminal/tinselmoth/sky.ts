// The sky while the player chooses: snow, the moon, the Tinselmoth and the die.

import { itemAt } from "../../engine/item-at.ts";
import { giftOf, isFrozen } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { giftSentence, tinselmothNarrator } from "../../narration/tinselmoth.ts";
import type { Canvas } from "../shell/canvas.ts";
import { FAINT, GOLD, STRONG, TEXT } from "../shell/style.ts";
import { wrap } from "../shell/text.ts";
import { COLOURS } from "./colours.ts";
import { drawMoth } from "./moth.ts";

/** Where he hovers until the guard is set. */
export const PERCH = { x: 15, y: 1 } as const;

const MOON = ['  .-"""-.', " /  o    \\", "|       . |", " \\   O   /", "  `-...-'"];
const WIND = [" ~~~ ~~~~~=>", "~~~~~ ~~~=>", "  ~~ ~~~~~~=>", "~~~~ ~~~~=>"];

const PIPS = [
  ["     ", "  o  ", "     "],
  ["    o", "     ", "o    "],
  ["    o", "  o  ", "o    "],
  ["o   o", "     ", "o   o"],
  ["o   o", "  o  ", "o   o"],
  ["o   o", "o   o", "o   o"],
];

const DIE = { x: 43, y: 1 } as const;
const NEWS = { x: 54, y: 2, width: 25 } as const;

const FLAKES = 60;

function isClearAround(canvas: Canvas, x: number, y: number): boolean {
  return [-1, 0, 1].every((down) =>
    [-2, -1, 0, 1, 2].every((across) => canvas.cellAt(x + across, y + down)?.glyph === " "),
  );
}

/** Drawn last, and only in open sky, so that no flake is taken for part of a picture or a word. */
export function drawSnow(canvas: Canvas): void {
  for (let flake = 1; flake <= FLAKES; flake++) {
    const x = (flake * flake * 7 + flake * 30) % 79;
    const y = 1 + ((flake * 5) % 17);
    if (isClearAround(canvas, x, y)) canvas.write(x, y, flake % 3 ? "." : "'", COLOURS.flake);
  }
}

function drawDie(canvas: Canvas, face: number): void {
  const sides = itemAt(PIPS, face - 1).map((pips) => `| ${pips} |`);
  canvas.art(DIE.x, DIE.y, [".-------.", ...sides, "'-------'"], TEXT, { o: GOLD });
}

export function drawSky(canvas: Canvas, view: TinselmothView): void {
  if (view.tailwind) canvas.art(1, 2, WIND, COLOURS.wind);
  else canvas.art(1, 2, MOON, COLOURS.moon);
  drawMoth(canvas, PERCH.x, PERCH.y, isFrozen(view) ? "dazzled" : "scheming");
  drawDie(canvas, view.die);

  const giftInk = view.tailwind ? COLOURS.wind : giftOf(view.die) ? GOLD : FAINT;
  const clue = view.clue ? tinselmothNarrator.sentence({ type: "clue", ...view.clue }, view) : "";
  let row = view.clue && view.tailwind ? NEWS.y - 1 : NEWS.y;
  for (const [text, ink] of [
    [`The die shows ${view.die}.`, TEXT],
    [giftSentence(view), giftInk],
    [clue, STRONG],
  ] as const) {
    for (const line of wrap(text, NEWS.width)) canvas.write(NEWS.x, row++, line, ink);
  }
}
