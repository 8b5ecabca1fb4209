import { FRAMES_A_SECOND } from "../games/drystone/info.ts";
import type { DrystoneView } from "../games/drystone/types.ts";
import type { Match } from "../match/match.ts";
import type { Action } from "./actions.ts";
import { DEFAULT_HANDLING, type Handling, type Held, HeldKeys, repeats } from "./repeat.ts";

const FRAME = 1000 / FRAMES_A_SECOND;
const COUNTDOWN_STEPS = 3;
const COUNTDOWN_STEP = 400;

/** A longer gap than this was a stall, not a slow screen, and is not made up for. */
const LONGEST_GAP = 250;

/** A hard drop this soon after a stone set by itself was meant for that stone. */
const LATE_DROP = 100;

/** Holds the pause of a match that has no flow, such as a replay. */
class Pause {
  isPaused = false;
  /** Set once the game is in the records, which a stopped one is without being over. */
  declare readonly ending?: object | null;

  pause(): void {
    this.isPaused = true;
  }

  resume(): void {
    this.isPaused = false;
  }
}

export type Phase = "countdown" | "playing" | "paused" | "over";

export interface GameLoopOptions {
  readonly flow?: Pause;
  /** Asked each time, so that a changed setting acts at once. */
  readonly handling?: () => Handling;
  readonly onRestart?: () => void;
  /** Called when `phase` or `countdown` has changed. */
  readonly onPhase?: () => void;
}

/**
 * Turns presses, releases and the passing of time into the moves of a Drystone match, for both
 * front ends. Every call gives the time in milliseconds. Frames and repeats that fell due before a
 * press are played first, so the game depends on when keys were pressed, not on the screen's rate.
 */
export class GameLoop {
  readonly #match: Match<DrystoneView>;
  readonly #options: GameLoopOptions;
  readonly #down = new Set<Action>();
  readonly #held: HeldKeys;
  readonly #flow: Pause;
  #now: number;
  /** When play starts or started. Frames are counted from here, so rounding never adds up. */
  #startsAt = 0;
  #frames = 0;
  #setByItselfAt = Number.NEGATIVE_INFINITY;

  constructor(match: Match<DrystoneView>, now: number, options: GameLoopOptions = {}) {
    this.#match = match;
    this.#options = options;
    this.#flow = options.flow ?? new Pause();
    this.#held = new HeldKeys(options.handling ?? (() => DEFAULT_HANDLING));
    this.#now = now;
    this.#startCountdown();
  }

  get phase(): Phase {
    if (this.#match.view.over || this.#flow.ending) return "over";
    if (this.#flow.isPaused) return "paused";
    return this.#now < this.#startsAt ? "countdown" : "playing";
  }

  /** 3, 2 or 1 during the countdown, and otherwise 0. */
  get countdown(): number {
    if (this.phase !== "countdown") return 0;
    return Math.min(COUNTDOWN_STEPS, Math.ceil((this.#startsAt - this.#now) / COUNTDOWN_STEP));
  }

  /** A key or button goes down. Further presses before its release, the system's repeats, are ignored. */
  press(action: Action, now: number): void {
    if (this.#down.has(action)) return;
    this.#down.add(action);
    this.tap(action, now);
    if (repeats(action)) this.#held.press(action, this.#now);
    if (this.phase === "playing") this.#slideInstantly();
  }

  release(action: Action, now: number): void {
    this.advance(now);
    this.#down.delete(action);
    if (repeats(action)) this.#held.release(action, this.#now);
  }

  /** One action without a release to follow: a gesture, or a key in a terminal that reports no key-up. */
  tap(action: Action, now: number): void {
    this.advance(now);
    if (action === "restart") this.#options.onRestart?.();
    else if (action === "pause") this.#flow.isPaused ? this.resume(now) : this.pause(now);
    else if (this.phase === "playing" && !this.#isLateDrop(action)) void this.#match.send(action);
  }

  /** Every key counts as up afterwards, because a window without the focus gets no key-up events. */
  pause(now: number): void {
    this.#notifyingOfPhase(() => {
      this.#playUntil(now);
      this.#flow.pause();
      this.#held.releaseAll();
      for (const action of this.#down) if (action !== "pause") this.#down.delete(action);
    });
  }

  resume(now: number): void {
    if (!this.#flow.isPaused) return;
    this.#notifyingOfPhase(() => {
      this.#now = Math.max(this.#now, now);
      this.#flow.resume();
      this.#startCountdown();
    });
  }

  /** Plays the frames and repeats that are due. Call it before each drawing. */
  advance(now: number): void {
    this.#notifyingOfPhase(() => this.#playUntil(now));
  }

  #notifyingOfPhase(change: () => void): void {
    const { phase, countdown } = this;
    change();
    if (phase !== this.phase || countdown !== this.countdown) this.#options.onPhase?.();
  }

  /** Where stones wait for the player, there is nothing to get ready for. */
  #startCountdown(): void {
    const needsNone = !this.#match.mode.isRealTime || this.#match.isWatched;
    this.#startsAt = this.#now + (needsNone ? 0 : COUNTDOWN_STEPS * COUNTDOWN_STEP);
    this.#frames = 0;
  }

  #isLateDrop(action: Action): boolean {
    return action === "hard" && this.#now - this.#setByItselfAt < LATE_DROP;
  }

  #playUntil(time: number): void {
    const from = Math.max(this.#now, this.#startsAt);
    this.#now = Math.max(this.#now, time);
    if (this.#flow.isPaused || this.#match.isWatched) return;
    const lost = this.#now - from > LONGEST_GAP ? this.#now - from - FRAME : 0;
    this.#startsAt += lost;
    this.#held.skipTo(from + lost);

    while (this.phase === "playing") {
      const frameDue = this.#startsAt + (this.#frames + 1) * FRAME;
      const [next] = this.#held
        .active()
        .filter((held) => held.due <= frameDue && this.#held.interval(held) > 0)
        .sort((a, b) => a.due - b.due);
      if ((next?.due ?? frameDue) > this.#now) break;
      if (next) this.#repeat(next);
      else this.#passFrame(frameDue);
    }
    if (this.phase === "playing") this.#slideInstantly();
  }

  #repeat(held: Held): void {
    this.#slideInstantly(held.due);
    held.due += this.#held.interval(held);
    void this.#match.send(held.move);
  }

  #passFrame(due: number): void {
    this.#slideInstantly(due);
    const { stones } = this.#match.view;
    this.#frames++;
    void this.#match.send("wait:1");
    if (this.#match.view.stones > stones) this.#setByItselfAt = due;
  }

  /** A key that is held past its delay, with a repeat interval of 0, takes the stone as far as it can go. */
  #slideInstantly(time = this.#now): void {
    const instant = this.#held
      .active()
      .filter((held) => held.due <= time && this.#held.interval(held) === 0);
    const place = (): string => String(this.#match.view.stone?.cells);
    for (let before = ""; instant.length > 0 && before !== place(); ) {
      before = place();
      for (const { move } of instant) void this.#match.send(move);
    }
  }
}
