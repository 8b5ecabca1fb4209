// How each rival plays. They differ in how far they look.
import { type Draw, draws, shuffled } from "../../engine/draws.ts";
import type { Rival } from "../../games/tag/rivals.ts";
import type { TagView } from "../../games/tag/types.ts";
import { bestOf } from "../bot.ts";
import type { Rating } from "../playbook.ts";
import { rateDeeply, rateToDepth } from "./search.ts";

type Style = (view: TagView, draw: Draw) => Rating[];

/** Wanders, and on two moves in three even steps around the points that it is offered. */
const easy: Style = (view, draw) => {
  const isShy = draw(3) > 0;
  return rateToDepth(view, 1).map(({ move, worth }) => ({ move, worth: isShy ? -worth : worth }));
};

const STYLES: Readonly<Record<Rival | "greedy", Style>> = {
  easy,
  greedy: (view) => rateToDepth(view, 1),
  // It takes what it is offered, and on one move in four it forgets to look at what it leaves.
  medium: (view, draw) => rateToDepth(view, draw(4) === 0 ? 1 : 2),
  hard: (view) => rateToDepth(view, 4),
  expert: rateDeeply,
};

/** A move in a game that is not over. The salt decides between equal squares, so that games differ. */
export function rivalMove(rival: Rival | "greedy", view: TagView, salt: string): string {
  const draw = draws(salt, `${view.last} ${view.board.join("")}`);
  return bestOf(shuffled(STYLES[rival](view, draw), draw), ({ worth }) => worth).move;
}
