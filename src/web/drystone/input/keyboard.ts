import { actionOf, bindingsOf } from "../../../controls/actions.ts";
import type { GameLoop } from "../../../controls/game-loop.ts";
import type { InputState } from "../../../controls/input-state.ts";
import { repeats } from "../../../controls/repeat.ts";
import { openDialogs } from "../../shell/keys.ts";
import { settings } from "../../shell/settings.ts";
import { learnLabel } from "./key-labels.ts";

/** The keys that the game took as they went down. The page does not get their release. */
const taken = new Set<string>();

function isForThePage(event: KeyboardEvent): boolean {
  const isTyping = event.target instanceof HTMLInputElement;
  return isTyping || event.ctrlKey || event.metaKey || event.altKey || openDialogs.peek() > 0;
}

export function listenToKeys(input: InputState, loop: GameLoop, signal: AbortSignal): void {
  function onDown(event: KeyboardEvent): void {
    if (event.repeat) return;
    // macOS tells of no release while Command is down.
    if (event.key === "Meta") for (const code of taken) input.release(code, event.timeStamp);
    learnLabel(event);
    taken.delete(event.code);
    const bindings = bindingsOf(settings.peek());
    // Without Num Lock, the keypad's keys are named like the arrows that they stand for.
    const action = actionOf(bindings, event.code) ?? actionOf(bindings, event.key);
    if (!action || isForThePage(event)) return;
    // Outside play, keys belong to the page, but a held direction still charges its repeat.
    const isInPlay = input.isBetweenGames || ["playing", "countdown"].includes(loop.phase);
    const isTaken = isInPlay || action === "pause" || action === "restart";
    if (isTaken) taken.add(event.code);
    // A letter that the player gave to a move is no shortcut, in a pause either.
    if (isTaken || /^\S$/u.test(event.key)) event.preventDefault();
    if (isTaken || repeats(action)) input.press(event.code, action, event.timeStamp);
  }
  function onUp(event: KeyboardEvent): void {
    if (taken.delete(event.code)) event.preventDefault();
    input.release(event.code, event.timeStamp);
  }
  addEventListener("keydown", onDown, { signal });
  addEventListener("keyup", onUp, { signal });
}
