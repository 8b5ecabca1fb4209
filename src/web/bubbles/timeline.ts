// A move is played at once, but shown as a short story. Sight, sound and score all keep its times.
import type { Content } from "../../games/bubbles/board.ts";
import type { BubblesView, PopEvent } from "../../games/bubbles/types.ts";
import { distance } from "./spot.ts";

/** Something that happens on a square, `at` so many milliseconds after the move. */
export interface Beat {
  readonly square: string;
  readonly at: number;
}

export interface Landing extends Beat {
  readonly hit: Content;
}

export interface Timeline {
  readonly turn: number;
  readonly placed: string;
  readonly pop: PopEvent | null;
  /** The bubbles that pop, outward from the placed one. */
  readonly pops: readonly Beat[];
  readonly landing: Landing | null;
}

const PAUSE_BEFORE_POPS = 150;
const PAUSE_BEFORE_LANDING = 230;
const BETWEEN_POPS = 65;
/** Many bubbles pop faster, so that a big move takes no longer than this. */
const LONGEST_POPPING = 400;

function popsOutward({ squares }: PopEvent, placed: string, start: number): Beat[] {
  const step = Math.min(BETWEEN_POPS, LONGEST_POPPING / squares.length);
  return [...squares]
    .sort((a, b) => distance(placed, a) - distance(placed, b))
    .map((square, index) => ({ square, at: Math.round(start + index * step) }));
}

/** The events come in their order of play, so one timeline serves both orders. */
export function timelineOf({ turn, events }: BubblesView): Timeline {
  let timeline: Timeline = { turn, placed: "", pop: null, pops: [], landing: null };
  let now = 0;
  for (const event of events) {
    if (event.type === "place") {
      timeline = { ...timeline, placed: event.square };
    } else if (event.type === "pop") {
      const pops = popsOutward(event, timeline.placed, now + PAUSE_BEFORE_POPS);
      now = pops.at(-1)?.at ?? now;
      timeline = { ...timeline, pop: event, pops };
    } else if (event.type === "blocker") {
      now += PAUSE_BEFORE_LANDING;
      timeline = { ...timeline, landing: { square: event.square, hit: event.hit, at: now } };
    }
  }
  return timeline;
}
