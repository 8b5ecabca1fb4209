// Which mark each square shows.
import type { Hint } from "../../bots/playbook.ts";
import { type SquareOutlook, squaresOf } from "../../games/bubbles/outlook.ts";
import { SIDE, type Square, squareNamed } from "../../games/bubbles/squares.ts";
import type { BubblesView, PopEvent } from "../../games/bubbles/types.ts";
import type { Point } from "../shell/canvas.ts";
import { BURST, heatMark, MARKS, type Mark } from "./art.ts";

/** In milliseconds: how long each mark of a burst lasts, and how much later each neighbour starts. */
const BURST_STEP = 70;
const RIPPLE_STEP = 35;

/** By then the farthest bubble of the longest line has gone. */
export const POP_TIME = BURST.length * BURST_STEP + (SIDE - 1) * RIPPLE_STEP;

export function pointOf(square: Square): Point {
  return { x: square % SIDE, y: Math.floor(square / SIDE) };
}

export function popIn({ events }: BubblesView): PopEvent | undefined {
  return events.find((event) => event.type === "pop");
}

function distance(from: string, to: string): number {
  const [a, b] = [pointOf(squareNamed(from) ?? 0), pointOf(squareNamed(to) ?? 0)];
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

/** A line pops outward from the bubble that made it. */
function burstOn(name: string, view: BubblesView, sinceMove: number): Mark | undefined {
  const placed = view.events.find((event) => event.type === "place");
  if (!placed || !popIn(view)?.squares.includes(name)) return undefined;
  const time = sinceMove - distance(placed.square, name) * RIPPLE_STEP;
  return BURST[Math.max(0, Math.floor(time / BURST_STEP))];
}

function restingMark({ name, content, isLive }: SquareOutlook, view: BubblesView): Mark {
  if (content === "bubble") return isLive ? MARKS.bubble : MARKS.deadBubble;
  if (content === "empty") return isLive ? MARKS.empty : MARKS.deadEmpty;
  const isLast = view.events.some((event) => event.type === "blocker" && event.square === name);
  return isLast ? MARKS.lastBlocker : MARKS.blocker;
}

/** The warning goes down the middle of a mark, so that what it would hit stays in sight. */
function threatened({ lines }: Mark): Mark {
  return { ...MARKS.nextBlocker, lines: lines.map((line) => `${line[0]}?${line[2]}`) };
}

export interface Moment {
  readonly cursor: string | null;
  /** What a bubble at the cursor would pop. */
  readonly preview: PopEvent | null;
  readonly hint: Hint | null;
  /** The square that a lesson asks for. */
  readonly goal: string | null;
  readonly showsHeat: boolean;
  /** In milliseconds. */
  readonly sinceMove: number;
}

/** All 64 marks, in reading order. */
export function marksOf(view: BubblesView, moment: Moment): Mark[] {
  const { cursor, preview, hint, goal, showsHeat, sinceMove } = moment;
  return squaresOf(view).map((square) => {
    const { name, content, isLive } = square;
    let mark = restingMark(square, view);
    const heat = showsHeat ? hint?.heat[name] : undefined;
    if (name === goal || hint?.places.includes(name)) mark = MARKS.advised;
    else if (preview?.squares.includes(name)) mark = MARKS.wouldPop;
    else if (heat !== undefined) mark = heatMark(heat);
    else if (name === cursor && content === "empty" && isLive) mark = MARKS.cursor;
    if (name === view.nextBlocker && !view.over) mark = threatened(mark);
    return burstOn(name, view, sinceMove) ?? mark;
  });
}
