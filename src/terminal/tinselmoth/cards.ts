import type { Canvas, Point, Target } from "../shell/canvas.ts";
import { FAINT, GOLD, STRONG, TEXT } from "../shell/style.ts";

/** A thing to pick with the mouse or a key: a power-up, a reward, or going on. */
export interface Card extends Target {
  readonly label: string;
  readonly isChosen: boolean;
  readonly isSpent?: boolean;
}

function textOf({ label, isChosen }: Card): string {
  return isChosen ? `>[ ${label} ]<` : ` [ ${label} ] `;
}

/** Draws them in a row, with the chosen one between arrows. */
export function drawCards(canvas: Canvas, { x, y }: Point, cards: readonly Card[]): void {
  let left = x;
  for (const card of cards) {
    const text = textOf(card);
    canvas.target({ x: left, y, width: text.length, height: 1 }, card);
    left = canvas.write(left, y, text, card.isChosen ? GOLD : card.isSpent ? FAINT : TEXT);
  }
}

/** A sentence and its cards, together in the middle of a row. */
export function drawPrompt(canvas: Canvas, y: number, text: string, cards: readonly Card[]): void {
  const left = Math.floor((canvas.width - text.length - cards.map(textOf).join("").length) / 2);
  drawCards(canvas, { x: canvas.write(left, y, text, STRONG) + 1, y }, cards);
}
