import type { RevealEvent } from "../../games/tinselmoth/types.ts";
import { SEAT_HEIGHT } from "./art/post.tsx";
import { type Layout, near, type Point, roomySide } from "./layout.ts";
import { POST_OFFSET } from "./marks.tsx";

/** The height of an attic window, in hundredths of a house's width. */
const ATTIC = 112;

export interface Flight {
  /** From his perch to the house that he aimed at, and on to another if he switched. */
  readonly path: string;
  /** Where he changed his mind, if he did. */
  readonly turn: Point | null;
  readonly end: Point;
}

export function isCaught({ guarded, target }: RevealEvent): boolean {
  return guarded.includes(target);
}

function swoop(layout: Layout, from: Point, to: Point, lift: number): string {
  const middle = layout.width / 2;
  // Over a straight street the score hangs in the left of the sky, so there he flies low.
  const ceiling = !layout.isWinding && Math.min(from.x, to.x) < middle * 0.7 ? 0.36 : 0;
  const top = Math.max(ceiling * layout.height, Math.min(from.y, to.y) - lift);
  // A steep dive bows to the side that has room, or it would be a plain line down the page.
  const isSteep = Math.abs(to.x - from.x) < Math.abs(to.y - from.y) / 2;
  const bow = isSteep ? lift * (to.x < middle ? 2.4 : -2.4) : 0;
  return `C${(from.x * 2 + to.x) / 3 + bow} ${top} ${to.x + bow / 2} ${isSteep ? (top + to.y) / 2 : top} ${to.x} ${to.y}`;
}

export function flightOf(layout: Layout, reveal: RevealEvent): Flight {
  const { perch, houseWidth } = layout;
  const { aimed, target } = reveal;
  const end = isCaught(reveal)
    ? near(layout, target, roomySide(layout, target) * POST_OFFSET, SEAT_HEIGHT)
    : near(layout, target, 0, ATTIC + 30);
  const turn = aimed === target ? null : near(layout, aimed, 0, ATTIC);
  const first = `M${perch.x} ${perch.y}${swoop(layout, perch, turn ?? end, houseWidth * 0.5)}`;
  return {
    path: turn ? first + swoop(layout, turn, end, houseWidth * 0.6) : first,
    turn,
    end,
  };
}
