import type { Action } from "./actions.ts";

/** The part of a browser's `Gamepad` that is read. */
export interface Pad {
  readonly index: number;
  readonly buttons: readonly { readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

/** The controls that are down, by a name of their own, with what each asks for. */
export type Grip = ReadonlyMap<string, Action>;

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

/** A stick lets go nearer its centre than it takes hold, so that a trembling thumb is one press. */
const TAKES_HOLD = 0.5;
const LETS_GO = 0.35;

/** Up does nothing: a stick strays there too easily for a drop. */
function stickActions([x = 0, y = 0]: Pad["axes"], wasHeld: (action: Action) => boolean): Action[] {
  const leans = [
    ["left", -x, y],
    ["right", x, y],
    ["soft", y, x],
  ] as const;
  return leans
    .filter(([action, along, across]) =>
      wasHeld(action) ? along > LETS_GO : along > TAKES_HOLD && along >= Math.abs(across),
    )
    .map(([action]) => action);
}

export function gripOn(pads: readonly Pad[], before: Grip): Grip {
  const grip = new Map<string, Action>();
  for (const { index, buttons, axes } of pads) {
    for (const [number, { pressed }] of buttons.entries()) {
      const action = BUTTONS[number];
      if (pressed && action) grip.set(`pad ${index} button ${number}`, action);
    }
    const stick = (action: Action): string => `pad ${index} stick ${action}`;
    for (const action of stickActions(axes, (each) => before.has(stick(each)))) {
      grip.set(stick(action), action);
    }
  }
  return grip;
}
