import type { Settings } from "../match/settings.ts";

/** What a key, button or gesture can ask of Drystone: one of its moves, or a pause or restart. */
export const ACTIONS = [
  "left",
  "right",
  "soft",
  "hard",
  "cw",
  "ccw",
  "swap",
  "mortar",
  "pause",
  "restart",
] as const;

export type Action = (typeof ACTIONS)[number];

/** The keys of each action, named by position as `KeyboardEvent.code` names them. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export const DEFAULT_BINDINGS: Bindings = {
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  soft: ["ArrowDown"],
  hard: ["Space"],
  cw: ["ArrowUp", "KeyX"],
  ccw: ["KeyZ"],
  swap: ["KeyC"],
  mortar: ["KeyM"],
  pause: ["Escape", "KeyP"],
  restart: ["KeyR"],
};

export function actionOf(bindings: Bindings, code: string): Action | undefined {
  return ACTIONS.find((action) => bindings[action].includes(code));
}

export function bindingsOf(settings: Settings): Bindings {
  return { ...DEFAULT_BINDINGS, ...settings.keys };
}

/** A key's name for people, as on a QWERTY keyboard: "KeyZ" is "Z", and "ShiftLeft" is "Shift Left". */
export function keyName(code: string): string {
  return code.replace(/^(Key|Digit|Arrow)/, "").replace(/(?<=[a-z])(?=[A-Z\d])/g, " ");
}
