import { giftOf } from "../../games/tinselmoth/street.ts";
import type { TinselmothEvent } from "../../games/tinselmoth/types.ts";
import { buzz, sound, type Tone } from "../shell/sound.ts";

function chime(...pitches: number[]): Tone[] {
  return pitches.map((pitch, beat) => ({
    pitch,
    after: beat * 0.08,
    length: 0.28,
    wave: "triangle",
  }));
}

const RATTLE = [210, 260, 180].map(
  (pitch, beat): Tone => ({
    pitch,
    after: beat * 0.06,
    length: 0.04,
    volume: 0.05,
    wave: "square",
  }),
);
const GUST: Tone = { pitch: 260, to: 900, after: 0.2, length: 0.45, volume: 0.07 };
const CLUES = { lower: [784, 587], higher: [587, 784], here: [1568, 2093, 1760] };

function tonesOf(event: TinselmothEvent): Tone[] {
  switch (event.type) {
    case "roll":
      return giftOf(event.face) === "tailwind" ? [...RATTLE, GUST] : RATTLE;
    case "clue":
      return chime(...CLUES[event.answer]);
    case "catch":
      return chime(659, 831, 988, 1319);
    case "rob":
      return [{ pitch: 330, to: 130, length: 0.4, wave: "triangle" }];
    case "take":
      return chime(880);
    default:
      return [];
  }
}

export function soundEvents(events: readonly TinselmothEvent[]): void {
  sound(...events.flatMap(tonesOf));
  if (events.some((event) => event.type === "catch")) buzz(40);
}

export function soundFlight(): void {
  sound(...chime(1760, 2217, 1976, 2637, 2349).map((tone) => ({ ...tone, volume: 0.03 })));
}
