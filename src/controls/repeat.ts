import type { Settings } from "../match/settings.ts";

/** How held keys repeat, in milliseconds. */
export interface Handling {
  /** From pressing left or right to its first repeat. */
  readonly delay: number;
  /** Between repeats. 0 goes straight to the post. */
  readonly repeat: number;
  /** Between the rows of a soft drop. 0 is instant. */
  readonly softDrop: number;
}

export const DEFAULT_HANDLING: Handling = { delay: 167, repeat: 33, softDrop: 33 };

export function handlingOf(settings: Settings): Handling {
  const { delay, repeat, softDrop } = DEFAULT_HANDLING;
  return {
    delay: settings.delay ?? delay,
    repeat: settings.repeat ?? repeat,
    softDrop: settings.softDrop ?? softDrop,
  };
}

export type Repeating = "left" | "right" | "soft";

export function repeats(action: string): action is Repeating {
  return action === "left" || action === "right" || action === "soft";
}

export interface Held {
  readonly move: Repeating;
  /** When it next repeats. */
  due: number;
}

/** The keys that are down, and when each of them next repeats. */
export class HeldKeys {
  readonly #handling: () => Handling;
  #held: Held[] = [];

  constructor(handling: () => Handling) {
    this.#handling = handling;
  }

  press(move: Repeating, now: number): void {
    const { delay, softDrop } = this.#handling();
    this.#held.push({ move, due: now + (move === "soft" ? softDrop : delay) });
  }

  release(move: Repeating, now: number): void {
    const before = this.active();
    this.#held = this.#held.filter((held) => held.move !== move);
    // A direction that was overruled takes over at the repeat rate, without making up for lost time.
    for (const held of this.active()) {
      if (!before.includes(held)) held.due = Math.max(held.due, now + this.interval(held));
    }
  }

  releaseAll(): void {
    this.#held = [];
  }

  /** Of left and right, the last one pressed wins. */
  active(): Held[] {
    const direction = this.#held.findLast(({ move }) => move !== "soft");
    const soft = this.#held.find(({ move }) => move === "soft");
    return [direction, soft].filter((held) => held !== undefined);
  }

  interval({ move }: Held): number {
    const { repeat, softDrop } = this.#handling();
    return move === "soft" ? softDrop : repeat;
  }

  /** Drops the repeats that fell due while the game stood still. No key has to wait out its delay again. */
  skipTo(time: number): void {
    for (const held of this.#held) held.due = Math.max(held.due, time);
  }
}
