import { afterFrame } from "./motion.ts";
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

/** A tune's notes are made this many seconds before each is due, and not all in one frame. */
const NOTICE = 0.04;

let audio: AudioContext | undefined;

/** Browsers allow neither sound nor a buzz before the player has touched the page. */
function mayDisturb(): boolean {
  return settings.peek().sound !== false && navigator.userActivation?.hasBeenActive !== false;
}

/** Opening the audio device stalls the page, so it is done before the first move. */
export function prepareSound(): void {
  if (settings.peek().sound !== false && typeof AudioContext !== "undefined")
    audio ??= new AudioContext();
}

// An open device keeps a thread busy even in silence. The next sound wakes it.
document.addEventListener("visibilitychange", () => document.hidden && audio?.suspend());

function play(context: AudioContext, tone: Tone, due: number): void {
  const { pitch, to = pitch, length = 0.12, volume = 0.12, wave = "sine" } = tone;
  const start = Math.max(due, context.currentTime);
  const voice = new OscillatorNode(context, { type: wave });
  const loudness = new GainNode(context, { gain: 0 });
  voice.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length);
  loudness.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.005)
    .exponentialRampToValueAtTime(0.001, start + length);
  voice.connect(loudness).connect(context.destination);
  voice.start(start);
  voice.stop(start + length);
}

export function sound(...tones: Tone[]): void {
  // A hidden tab has no frames, so its sounds would all come at once when it is shown.
  if (!mayDisturb() || document.hidden) return;
  prepareSound();
  // After a call or an alarm, iOS leaves the state "interrupted", and refuses to resume until it ends.
  if (audio?.state !== "running") audio?.resume().catch(() => undefined);
  afterFrame(() => audio && playTune(audio, tones));
}

function playTune(context: AudioContext, tones: readonly Tone[]): void {
  for (const tone of tones) {
    const { after = 0 } = tone;
    const due = context.currentTime + after;
    if (after <= NOTICE) play(context, tone, due);
    else setTimeout(play, 1000 * (after - NOTICE), context, tone, due);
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
