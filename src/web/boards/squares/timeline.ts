// A move is played at once but shown step by step. Effects and sounds share these times.
import type { SquaresChange, SquaresMarks } from "../../../boards/marks.ts";
import { distance, type Piece } from "../../../boards/squares.ts";

/** Something that happens on a square, `at` milliseconds after the move. */
export interface Moment {
  readonly square: string;
  readonly at: number;
}

export interface Timeline {
  placed: string;
  pop?: Extract<SquaresChange, { type: "pop" }>;
  /** The bubbles that pop, outward from the placed one. */
  pops: readonly Moment[];
  landing?: Moment & { readonly hit: Piece };
  /** When the last effect has faded. */
  end: number;
}

const PAUSE_BEFORE_POPS = 150;
const PAUSE_BEFORE_LANDING = 230;
const BETWEEN_POPS = 65;
/** Many bubbles pop faster, so that a big move takes no longer than this. */
const LONGEST_POPPING = 400;
const FADE_TIME = 600;

export function timelineOf({ changes = [] }: SquaresMarks): Timeline {
  const timeline: Timeline = { placed: "", pops: [], end: 0 };
  let now = 0;
  for (const change of changes) {
    if (change.type === "place") {
      timeline.placed = change.square;
    } else if (change.type === "pop") {
      const squares = [...new Set(change.lines.flat())];
      const step = Math.min(BETWEEN_POPS, LONGEST_POPPING / squares.length);
      timeline.pop = change;
      timeline.pops = squares
        .sort((a, b) => distance(timeline.placed, a) - distance(timeline.placed, b))
        .map((square, index) => ({
          square,
          at: Math.round(now + PAUSE_BEFORE_POPS + index * step),
        }));
      now = timeline.pops.at(-1)?.at ?? now;
    } else {
      now += PAUSE_BEFORE_LANDING;
      timeline.landing = { square: change.square, hit: change.hit, at: now };
    }
    timeline.end = now + FADE_TIME;
  }
  return timeline;
}
