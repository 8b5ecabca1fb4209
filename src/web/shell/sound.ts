import { settings } from "./settings.ts";

/** One synthesised note. Pitches are in hertz and times in seconds. */
export interface Tone {
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly to?: number;
  readonly length?: number;
  readonly after?: number;
  readonly volume?: number;
  readonly wave?: OscillatorType;
}

let audio: AudioContext | undefined;

/** Browsers allow neither sound nor a buzz before the player has touched the page. */
function mayDisturb(): boolean {
  return settings.peek().sound !== false && navigator.userActivation?.hasBeenActive !== false;
}

export function sound(...tones: Tone[]): void {
  if (!mayDisturb() || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") void audio.resume();
  for (const {
    pitch,
    to = pitch,
    length = 0.12,
    after = 0,
    volume = 0.12,
    wave = "sine",
  } of tones) {
    const start = audio.currentTime + after;
    const voice = new OscillatorNode(audio, { type: wave });
    const loudness = new GainNode(audio, { gain: 0 });
    voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length);
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.005)
      .exponentialRampToValueAtTime(0.001, start + length);
    voice.connect(loudness).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}

export function buzz(milliseconds: number): void {
  if (mayDisturb()) navigator.vibrate?.(milliseconds);
}

export function fanfare(): void {
  const pitches = [392, 587, 494, 784];
  sound(
    ...pitches.map(
      (pitch, beat): Tone => ({ pitch, after: beat * 0.1, length: 0.3, wave: "triangle" }),
    ),
  );
}
