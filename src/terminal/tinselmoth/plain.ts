import { POWER_UP_NAMES, ROUNDS } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { giftSentence } from "../../narration/tinselmoth.ts";
import { Canvas } from "../shell/canvas.ts";
import { plotsOf, plotsWithClue } from "./plots.ts";
import { escapeReport, scoreTally } from "./report.ts";
import { drawClue, drawStreet, STREET_HEIGHT, streetWidth } from "./street.ts";

function streetLines(view: TinselmothView): string[] {
  const hill = { left: 0, top: 0, houses: view.houses.length };
  const canvas = new Canvas({ width: streetWidth(hill.houses), height: STREET_HEIGHT + 1 });
  const isAiming = view.phase === "guard" && !view.over;
  drawStreet(canvas, hill, isAiming ? plotsWithClue(view) : plotsOf(view));
  if (isAiming && view.clue) drawClue(canvas, hill, view.clue);
  const rowAt = (y: number): string =>
    Array.from({ length: canvas.width }, (_, x) => canvas.cellAt(x, y)?.glyph).join("");
  return Array.from({ length: canvas.height }, (_, y) => rowAt(y).trimEnd()).filter(Boolean);
}

function reminder(view: TinselmothView): string[] {
  if (view.phase === "reward") return ["Pick your reward: take:clue or take:double."];
  return view.tailwind ? [giftSentence(view)] : [];
}

function standing(view: TinselmothView): string[] {
  if (view.over) {
    return [...escapeReport(view), ...scoreTally(view)];
  }
  const { clue, double } = POWER_UP_NAMES;
  return [
    `Round ${view.round} of ${ROUNDS}   Score ${view.score}   Bag: ${clue} x${view.bag.clue}, ${double} x${view.bag.double}`,
    ...reminder(view),
  ];
}

export function plainStreet(view: TinselmothView): string {
  return [...streetLines(view), "", ...standing(view)].join("\n");
}
