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
