import type { Action } from "./actions.ts";

/** The part of a browser's `Gamepad` that is read. */
export interface Pad {
  readonly index: number;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

/** The controls that are down, by a name of their own, with what each asks for. */
export type PressedControls = ReadonlyMap<string, Action>;

/** By their numbers in the standard mapping. */
const BUTTONS: Readonly<Record<number, Action>> = {
  0: "cw",
  1: "ccw",
  2: "mortar",
  3: "hard",
  4: "swap",
  5: "swap",
  8: "restart",
  9: "pause",
  12: "hard",
  13: "soft",
  14: "left",
  15: "right",
};

/** A stick is released nearer its centre than it is pressed, so that a trembling thumb is one press. */
const PRESS_THRESHOLD = 0.5;
const RELEASE_THRESHOLD = 0.35;

/** Up does nothing: a stick strays there too easily for a drop. */
function stickActions([x = 0, y = 0]: Pad["axes"], wasHeld: (action: Action) => boolean): Action[] {
  const leans = [
    ["left", -x, y],
    ["right", x, y],
    ["soft", y, x],
  ] as const;
  return leans
    .filter(([action, along, across]) =>
      wasHeld(action)
        ? along > RELEASE_THRESHOLD
        : along > PRESS_THRESHOLD && along >= Math.abs(across),
    )
    .map(([action]) => action);
}

export function pressedOn(pads: readonly Pad[], before: PressedControls): PressedControls {
  const controls = new Map<string, Action>();
  for (const { index, buttons, axes } of pads) {
    for (const [number, { pressed }] of buttons.entries()) {
      const action = BUTTONS[number];
      if (pressed && action) controls.set(`pad ${index} button ${number}`, action);
    }
    const stick = (action: Action): string => `pad ${index} stick ${action}`;
    for (const action of stickActions(axes, (each) => before.has(stick(each)))) {
      controls.set(stick(action), action);
    }
  }
  return controls;
}
