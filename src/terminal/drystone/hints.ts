import type { Action, Bindings } from "../../controls/actions.ts";
import { keyName } from "../../controls/settings.ts";
import type { KeyHint } from "../shell/face.ts";

function hintOf(bindings: Bindings, action: Action, does: string): KeyHint {
  const [code = ""] = bindings[action];
  return { key: code === "Escape" ? "Esc" : keyName(code), does, code };
}

/** The footer, with the first key of each action. */
export function hintsOf(bindings: Bindings, isPaused: boolean): KeyHint[] {
  const hint = (action: Action, does: string): KeyHint => hintOf(bindings, action, does);
  if (isPaused) return [hint("pause", "go on"), hint("restart", "restart")];
  return [
    { key: `${hint("left", "").key}, ${hint("right", "").key}`, does: "move" },
    hint("cw", "turn"),
    hint("ccw", "turn back"),
    hint("soft", "lower"),
    hint("hard", "drop"),
    hint("swap", "barrow"),
    hint("mortar", "mortar"),
    hint("pause", "pause"),
  ];
}
