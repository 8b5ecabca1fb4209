import { useRef } from "preact/hooks";
import { cornered } from "../../boards/wall.ts";
import type { DrystoneEvent, DrystoneView } from "../../games/drystone/types.ts";
import type { Match } from "../../match/match.ts";
import { buzz, sound, type Tone } from "../shell/sound.ts";
import { useWatcher } from "../shell/use-view.ts";

/** Two octaves of a five-note scale: a run climbs it, and any notes of it sound well together. */
const SCALE = [392, 440, 494, 587, 659, 784, 880, 988, 1175, 1319];

const KNOCK: Tone[] = [
  { pitch: 190, to: 70, length: 0.1, volume: 0.3 },
  { pitch: 900, to: 300, length: 0.03, wave: "triangle" },
];
const SHIFT: Tone = { pitch: 320, length: 0.025, volume: 0.035, wave: "triangle" };
const TURN: Tone = { pitch: 380, to: 520, length: 0.05, volume: 0.05, wave: "triangle" };
const SWAP: Tone = { pitch: 240, to: 420, length: 0.14, volume: 0.09, wave: "triangle" };

function tune(pitches: readonly number[], after: number): Tone[] {
  return pitches.map((pitch, beat) => ({
    pitch,
    after: after + beat * 0.07,
    length: 0.22,
    volume: 0.08,
  }));
}

function tonesOf(event: DrystoneEvent, { run }: DrystoneView): Tone[] {
  switch (event.type) {
    case "set": {
      const note = (run - 1) % SCALE.length;
      return event.snug ? [...KNOCK, ...tune(SCALE.slice(note, note + 1), 0.02)] : KNOCK;
    }
    case "clear":
      return [
        { pitch: 110, to: 50, after: 0.18, length: 0.3, volume: 0.2 },
        ...tune(SCALE.slice(3, 5 + event.rows.length), 0.08),
      ];
    case "mortar":
      return [{ pitch: 420, to: 110, length: 0.2, volume: 0.18 }];
    case "level":
      return tune([587, 784, 988, 1175], 0.4);
    case "over":
      return event.reason === "overflow"
        ? tune([330, 294, 247, 196], 0.15)
        : tune(SCALE.slice(5), 0.3);
  }
}

function handlingTones(view: DrystoneView, before: DrystoneView): Tone[] {
  if (!view.stone || !before.stone || view.frame !== before.frame) return [];
  if (view.canSwap !== before.canSwap) return [SWAP];
  const [now, then] = [cornered(view.stone.cells), cornered(before.stone.cells)];
  if (String(now.shape) !== String(then.shape)) return [TURN];
  return now.corner[0] === then.corner[0] ? [] : [SHIFT];
}

function playSounds(view: DrystoneView, before: DrystoneView): void {
  const hasEvents = view.events.length > 0;
  const tones = hasEvents
    ? view.events.flatMap((event) => tonesOf(event, view))
    : handlingTones(view, before);
  if (tones.length > 0) sound(...tones);
  if (hasEvents) buzz(view.lines > before.lines ? 30 : 8);
}

export function useSounds(match: Match<DrystoneView>): void {
  const last = useRef(match.view);
  useWatcher(match, (view, change) => {
    if (change !== "jump") playSounds(view, last.current);
    last.current = view;
  });
}
