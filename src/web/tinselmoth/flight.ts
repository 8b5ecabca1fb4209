import type { RevealEvent } from "../../games/tinselmoth/types.ts";
import { SEAT_HEIGHT } from "./art/post.tsx";
import { type Layout, near, type Point, roomySide } from "./layout.ts";
import { POST_OFFSET } from "./marks.tsx";

const SWOOP_MS = 400;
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

/** In milliseconds: one swoop to each house that he visits, and one for the player to take post. */
export function flightTime({ aimed, target }: RevealEvent): number {
  return SWOOP_MS * (aimed === target ? 2 : 3);
}

function swoop(from: Point, to: Point, lift: number, middle: number): string {
  const top = Math.max(0, Math.min(from.y, to.y) - lift);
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
  const first = `M${perch.x} ${perch.y}${swoop(perch, turn ?? end, houseWidth * 0.5, layout.width / 2)}`;
  return {
    path: turn ? first + swoop(turn, end, houseWidth * 0.6, layout.width / 2) : first,
    turn,
    end,
  };
}
