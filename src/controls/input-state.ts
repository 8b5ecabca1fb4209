import type { Action } from "./actions.ts";
import type { GameLoop } from "./game-loop.ts";
import { repeats } from "./repeat.ts";

type Command = (loop: GameLoop, now: number) => void;

/**
 * What the player holds, on a keyboard and any gamepads. A game loop knows actions and lasts one
 * game. This knows which control asked for each action, and lasts from one game to the next.
 */
export class InputState {
  readonly #held = new Map<string, Action>();
  #loop: GameLoop | null = null;
  /** What the next loop is to do first. */
  #waiting: Command[] = [];

  get isBetweenGames(): boolean {
    return this.#loop === null;
  }

  join(loop: GameLoop, now: number): void {
    this.#loop = loop;
    for (const command of this.#waiting.splice(0)) command(loop, now);
  }

  /** Held directions carry over to the next game. A held drop does not, or it would set the first stone. */
  leave(): void {
    if (this.isBetweenGames) return;
    this.#loop = null;
    for (const [control, action] of this.#held) if (!repeats(action)) this.#held.delete(control);
    this.#waiting = [...this.#held.values()].map(
      (action) => (loop, now) => loop.press(action, now),
    );
  }

  /** Each control's press counts, and its action is held until the last of them is released. */
  press(control: string, action: Action, now: number): void {
    this.release(control, now);
    if (action === "restart") {
      const loop = this.#loop;
      this.leave();
      loop?.tap(action, now);
      return;
    }
    const isTap = action === "pause" || this.#holds(action);
    if (action !== "pause") this.#held.set(control, action);
    this.#send((loop, at) => (isTap ? loop.tap(action, at) : loop.press(action, at)), now);
  }

  release(control: string, now: number): void {
    const action = this.#held.get(control);
    this.#held.delete(control);
    if (action && !this.#holds(action)) this.#send((loop, at) => loop.release(action, at), now);
  }

  pause(now: number): void {
    this.releaseAll();
    this.#send((loop, at) => loop.pause(at), now);
  }

  /** For when key-up events can no longer arrive, or the loop has released its keys by pausing. */
  releaseAll(): void {
    this.#held.clear();
    this.#waiting = [];
  }

  #holds(action: Action): boolean {
    return [...this.#held.values()].includes(action);
  }

  #send(command: Command, now: number): void {
    if (this.#loop) command(this.#loop, now);
    else this.#waiting.push(command);
  }
}
