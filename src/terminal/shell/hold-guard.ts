import type { Input, Key } from "./input.ts";

/** In milliseconds: a terminal's first repeat comes this long after the press. */
const FIRST_REPEAT = { soonest: 170, latest: 1100 };

/** In milliseconds: later repeats come this far apart. Keys that come closer were typed ahead. */
const NEXT_REPEAT = { soonest: 5, latest: 100 };

/**
 * Tells a held key from a pressed one in a terminal that sends the same for both.
 * The first repeat looks like a second press, so it waits to see whether a stream of them follows.
 * A press that follows another key never waits.
 */
export class HoldGuard {
  readonly #deliver: (input: Input) => void;
  #last = { code: "", at: 0 };
  #isHeld = false;
  #doubtful: Key | null = null;
  #timer: NodeJS.Timeout | undefined;

  constructor(deliver: (input: Input) => void) {
    this.#deliver = deliver;
  }

  /** @param actsOnce Whether a key's repeats are unwanted. */
  feed(input: Input, now: number, actsOnce: (key: Key) => boolean): void {
    if (input.type === "key" && input.stroke === "tap") {
      const gap = input.code === this.#last.code ? now - this.#last.at : Number.POSITIVE_INFINITY;
      this.#last = { code: input.code, at: now };
      if (actsOnce(input) && this.#withholds(input, gap)) return;
    }
    if (input.type !== "hover") this.#settle();
    this.#deliver(input);
  }

  #withholds(key: Key, gap: number): boolean {
    const followsDoubt = this.#doubtful !== null && gap >= NEXT_REPEAT.soonest;
    if (gap <= NEXT_REPEAT.latest && (this.#isHeld || followsDoubt)) {
      this.#isHeld = true;
      this.#doubtful = null;
      return true;
    }
    if (gap > FIRST_REPEAT.latest || (gap < FIRST_REPEAT.soonest && !this.#isHeld)) return false;
    this.#settle();
    this.#doubtful = key;
    this.#timer = setTimeout(() => {
      // A busy process runs its timers before it reads, so input that is waiting gets a turn first.
      setImmediate(() => this.#doubtful === key && this.#settle());
    }, NEXT_REPEAT.latest);
    return true;
  }

  /** Delivers the withheld key, if there is one: no repeat followed it, so it was a real press. */
  #settle(): void {
    const key = this.#doubtful;
    clearTimeout(this.#timer);
    this.#doubtful = null;
    this.#isHeld = false;
    if (key) this.#deliver(key);
  }
}
