import { type Grip, gripOn } from "../../../controls/gamepad.ts";
import type { Hands } from "../../../controls/hands.ts";
import { openDialogs } from "../../shell/dialog.tsx";

/** A pad sends no events. It is read between frames, so that a press shows on the next one. */
const READING_INTERVAL = 4;

/** The held buttons are remembered between games, so that a held restart button restarts once. */
let grip: Grip = new Map();

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.mapping === "standard" ? [pad] : []));
  } catch {
    // Browsers may withhold gamepads over plain http, and inside another site's frame.
    return [];
  }
}

export function listenToGamepads(hands: Hands, signal: AbortSignal): void {
  let timer: number | undefined;
  function read(): void {
    const [pads, before, now] = [connectedPads(), grip, performance.now()];
    grip = gripOn(pads, before);
    clearTimeout(timer);
    if (pads.length > 0) timer = window.setTimeout(read, READING_INTERVAL);
    for (const control of before.keys()) if (!grip.has(control)) hands.release(control, now);
    if (openDialogs.peek() > 0 || !document.hasFocus()) return;
    for (const [control, action] of grip)
      if (!before.has(control)) hands.press(control, action, now);
  }
  read();
  addEventListener("gamepadconnected", read, { signal });
  addEventListener("gamepaddisconnected", () => hands.pause(performance.now()), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}
