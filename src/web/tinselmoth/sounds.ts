import type { Marks } from "../../boards/marks.ts";
import { giftOf } from "../../games/tinselmoth/street.ts";
import type { TinselmothEvent, TinselmothView } from "../../games/tinselmoth/types.ts";
import type { SoundCue, TurnState } from "../boards/use-turn.ts";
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

const FLIGHT = chime(1760, 2217, 1976, 2637, 2349).map((tone) => ({ ...tone, volume: 0.03 }));

export function playSounds(cue: SoundCue, turn: TurnState<TinselmothView, Marks>): void {
  if (cue === "move" && turn.animation) sound(...FLIGHT);
  if (cue === "move") return;
  // The next round's die is heard only once the player has gone on to it.
  const events = turn.view.events.filter(({ type }) =>
    type === "roll" ? !turn.isHeld : cue === "played out",
  );
  sound(...events.flatMap(tonesOf));
  if (events.some(({ type }) => type === "catch")) buzz(40);
}
