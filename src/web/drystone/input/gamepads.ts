import { type PressedControls, pressedOn } from "../../../controls/gamepad.ts";
import type { InputState } from "../../../controls/input-state.ts";
import { openDialogs } from "../../shell/keys.ts";

/** A pad sends no events. It is read between frames, so that a press shows on the next one. */
const READING_INTERVAL = 4;

/** The held buttons are remembered between games, so that a held restart button restarts once. */
let controls: PressedControls = new Map();

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.mapping === "standard" ? [pad] : []));
  } catch {
    // Browsers may withhold gamepads over plain http, and inside another site's frame.
    return [];
  }
}

export function listenToGamepads(input: InputState, signal: AbortSignal): void {
  let timer: number | undefined;
  function read(): void {
    const [pads, before, now] = [connectedPads(), controls, performance.now()];
    controls = pressedOn(pads, before);
    clearTimeout(timer);
    if (pads.length > 0) timer = window.setTimeout(read, READING_INTERVAL);
    for (const control of before.keys()) if (!controls.has(control)) input.release(control, now);
    if (openDialogs.peek() > 0 || !document.hasFocus()) return;
    for (const [control, action] of controls)
      if (!before.has(control)) input.press(control, action, now);
  }
  read();
  addEventListener("gamepadconnected", read, { signal });
  addEventListener("gamepaddisconnected", () => input.pause(performance.now()), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}
