import type { Action } from "./actions.ts";
import type { Pilot } from "./pilot.ts";
import { repeats } from "./repeat.ts";

type Order = (pilot: Pilot, now: number) => void;

/**
 * What the player holds, on a keyboard and any gamepads. A pilot knows actions and lasts one game;
 * hands know which control asked for each, and go on from one game to the next.
 */
export class Hands {
  readonly #held = new Map<string, Action>();
  #pilot: Pilot | null = null;
  /** What the next pilot is to do first. */
  #waiting: Order[] = [];

  get isBetweenGames(): boolean {
    return this.#pilot === null;
  }

  join(pilot: Pilot, now: number): void {
    this.#pilot = pilot;
    for (const order of this.#waiting.splice(0)) order(pilot, now);
  }

  /** Directions carry over to the next game. A held drop must not throw its first stone away. */
  leave(): void {
    if (this.isBetweenGames) return;
    this.#pilot = null;
    for (const [control, action] of this.#held) if (!repeats(action)) this.#held.delete(control);
    this.#waiting = [...this.#held.values()].map(
      (action) => (pilot, now) => pilot.press(action, now),
    );
  }

  /** Each control's press counts, and its action is held until the last of them is released. */
  press(control: string, action: Action, now: number): void {
    this.release(control, now);
    if (action === "restart") {
      const pilot = this.#pilot;
      this.leave();
      pilot?.tap(action, now);
      return;
    }
    const isTap = action === "pause" || this.#holds(action);
    if (action !== "pause") this.#held.set(control, action);
    this.#give((pilot, at) => (isTap ? pilot.tap(action, at) : pilot.press(action, at)), now);
  }

  release(control: string, now: number): void {
    const action = this.#held.get(control);
    this.#held.delete(control);
    if (action && !this.#holds(action)) this.#give((pilot, at) => pilot.release(action, at), now);
  }

  pause(now: number): void {
    this.letGo();
    this.#give((pilot, at) => pilot.pause(at), now);
  }

  /** For when releases can no longer be heard, or the pilot has let go itself by pausing. */
  letGo(): void {
    this.#held.clear();
    this.#waiting = [];
  }

  #holds(action: Action): boolean {
    return [...this.#held.values()].includes(action);
  }

  #give(order: Order, now: number): void {
    if (this.#pilot) order(this.#pilot, now);
    else this.#waiting.push(order);
  }
}
