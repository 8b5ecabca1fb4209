import type { Content } from "../../games/bubbles/board.ts";
import { sound, type Tone } from "../shell/sound.ts";
import type { Timeline } from "./timeline.ts";

const PLACE: Tone = { pitch: 320, to: 620, length: 0.09 };
const THUD: Tone = { pitch: 150, to: 55, length: 0.16, volume: 0.16 };

const LANDINGS: Readonly<Record<Content, readonly Tone[]>> = {
  empty: [THUD],
  bubble: [THUD, { pitch: 1100, to: 240, length: 0.1, volume: 0.08, wave: "triangle" }],
  blocker: [{ pitch: 130, to: 300, length: 0.2, volume: 0.1, wave: "triangle" }],
};

/** Each bubble of a move pops a whole tone above the last, for up to two octaves. */
function popTone(index: number): Tone {
  const pitch = 440 * 2 ** (Math.min(index, 12) / 6);
  return { pitch, to: pitch * 1.5, length: 0.08 };
}

export function playSounds({ pops, landing }: Timeline): void {
  const timed = (tone: Tone, at: number): Tone => ({ ...tone, after: at / 1000 });
  sound(
    PLACE,
    ...pops.map(({ at }, index) => timed(popTone(index), at)),
    ...(landing ? LANDINGS[landing.hit].map((tone) => timed(tone, landing.at)) : []),
  );
}
