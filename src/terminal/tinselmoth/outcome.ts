// The sky once the guard is set: his flight, its trail of glitter, and what it won or cost.
import { guardedPresents, isCaught, POINTS } from "../../games/tinselmoth/street.ts";
import type { RevealEvent } from "../../games/tinselmoth/types.ts";
import { scoreLineLabel } from "../../narration/tinselmoth.ts";
import type { Canvas } from "../shell/canvas.ts";
import { GOLD, STRONG, WARNING } from "../shell/style.ts";
import { drawMoth, MOTH_HEIGHT, MOTH_WIDTH } from "./moth.ts";
import { PERCH } from "./sky.ts";
import { type Hill, siteOf } from "./street.ts";

const GLITTER = "* . ' ";
const TALLY_WIDTH = 20;

function between(from: number, to: number, share: number): number {
  return Math.round(from + (to - from) * share);
}

/** His left edge when he hovers over a house, as near as the screen's edges allow. */
function hoverOver(canvas: Canvas, hill: Hill, house: number): number {
  const left = siteOf(hill, house).x - Math.floor(MOTH_WIDTH / 2);
  return Math.max(0, Math.min(canvas.width - MOTH_WIDTH, left));
}

/** Over the roofs from the house that he aimed at, and down to the one that he came to. */
function drawTrail(canvas: Canvas, hill: Hill, { aimed, target }: RevealEvent): void {
  const from = siteOf(hill, aimed);
  const to = siteOf(hill, target);
  const row = Math.min(from.roof, to.roof) - 1;
  const length = Math.abs(to.x - from.x);
  for (let step = 0; step < length; step++) {
    const mark = step % 6 === 4 ? (to.x > from.x ? ">" : "<") : GLITTER.charAt(step % 6);
    canvas.art(between(from.x, to.x, step / length), row, [mark], GOLD, { ".": STRONG });
  }
  for (let y = PERCH.y + MOTH_HEIGHT; y < to.roof; y++) {
    canvas.art(to.x - 2, y, [y % 2 === 0 ? "* . *" : " '*' "], GOLD, { ".": STRONG });
  }
}

function drawTally(canvas: Canvas, x: number, reveal: RevealEvent): void {
  const tally = (label: string, points: number): string =>
    label + `+${points}`.padStart(TALLY_WIDTH - label.length);
  if (isCaught(reveal)) canvas.write(x, 3, tally("CAUGHT!", POINTS.catch), GOLD);
  else canvas.write(x, 3, "HE GOT AWAY!", WARNING);
  const count = guardedPresents(reveal).length;
  if (count === 0) return;
  const points = count * POINTS.present;
  canvas.write(x, 4, tally(scoreLineLabel({ kind: "present", count, points }), points), STRONG);
}

/** `flown` runs from 0 to 1: first to the house that he aimed at, then to the one he switched to. */
export function drawOutcome(canvas: Canvas, hill: Hill, reveal: RevealEvent, flown: number): void {
  const aimed = hoverOver(canvas, hill, reveal.aimed);
  const target = hoverOver(canvas, hill, reveal.target);
  if (flown < 1) {
    const x =
      flown < 0.5 ? between(PERCH.x, aimed, flown * 2) : between(aimed, target, flown * 2 - 1);
    drawMoth(canvas, x, PERCH.y, "scheming");
    return;
  }
  drawTrail(canvas, hill, reveal);
  drawMoth(canvas, target, PERCH.y, isCaught(reveal) ? "dazzled" : "gleeful");
  const hasRoomOnLeft = target >= TALLY_WIDTH + 6;
  const tallyX = hasRoomOnLeft ? target - TALLY_WIDTH - 4 : target + MOTH_WIDTH + 4;
  drawTally(canvas, tallyX, reveal);
}
