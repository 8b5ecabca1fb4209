// The sounds that all games of stones share.
import type { Tone } from "../shell/sound.ts";

/** Two octaves of a five-note scale: a run climbs it, and any notes of it sound well together. */
export const SCALE = [392, 440, 494, 587, 659, 784, 880, 988, 1175, 1319];

export const KNOCK: Tone[] = [
  { pitch: 190, to: 70, length: 0.1, volume: 0.3 },
  { pitch: 900, to: 300, length: 0.03, wave: "triangle" },
];
export const SWAP: Tone = { pitch: 240, to: 420, length: 0.14, volume: 0.09, wave: "triangle" };

export function tune(pitches: readonly number[], after: number): Tone[] {
  return pitches.map((pitch, beat) => ({
    pitch,
    after: after + beat * 0.07,
    length: 0.22,
    volume: 0.08,
  }));
}

export const LOST = tune([330, 294, 247, 196], 0.15);

/** The knock of the nth snug stone, from 1, with its note. */
export function snugTones(nth: number): Tone[] {
  const note = (nth - 1) % SCALE.length;
  return [...KNOCK, ...tune(SCALE.slice(note, note + 1), 0.02)];
}

export function sinkingTones(rows: number): Tone[] {
  return [
    { pitch: 110, to: 50, after: 0.18, length: 0.3, volume: 0.2 },
    ...tune(SCALE.slice(3, 5 + rows), 0.08),
  ];
}
