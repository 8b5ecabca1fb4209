// Drystone's settings as both front ends offer them.
import { ACTIONS, type Action, type Bindings } from "./actions.ts";
import type { Handling } from "./repeat.ts";

export interface HandlingField {
  readonly name: keyof Handling;
  readonly label: string;
  /** In milliseconds, from 0. */
  readonly most: number;
  /** What 0 means. */
  readonly zero: string;
}

export const HANDLING_FIELDS: readonly HandlingField[] = [
  { name: "delay", label: "Delay before repeat", most: 500, zero: "none" },
  { name: "repeat", label: "Repeat rate", most: 200, zero: "straight to the post" },
  { name: "softDrop", label: "Soft drop", most: 200, zero: "instant" },
];

export const ACTION_LABELS: Readonly<Record<Action, string>> = {
  left: "Move left",
  right: "Move right",
  soft: "Lower",
  hard: "Drop",
  cw: "Turn",
  ccw: "Turn back",
  swap: "Swap",
  mortar: "Mortar",
  pause: "Pause",
  restart: "Restart",
};

/** `code` becomes the key of `action`. An action that loses its only key to it gets the old ones. */
export function rebound(bindings: Bindings, action: Action, code: string): Bindings {
  const keys = { ...bindings, [action]: [code] };
  for (const other of ACTIONS.filter((each) => each !== action)) {
    const kept = bindings[other].filter((key) => key !== code);
    keys[other] = kept.length > 0 ? kept : bindings[action];
  }
  return keys;
}
