import type { Action, Bindings } from "../../controls/actions.ts";
import { keyName } from "../../controls/settings.ts";
import { type KeyHint, minor } from "../shell/footer.ts";

function hintOf(bindings: Bindings, action: Action, does: string): KeyHint {
  const [code = ""] = bindings[action];
  return { key: code === "Escape" ? "Esc" : keyName(code), does, code };
}

const MOUSE: KeyHint = { key: "Click", does: "move, drop", isMinor: true };

interface Moment {
  readonly isPaused: boolean;
  readonly isRealTime: boolean;
  readonly hasMortar: boolean;
}

/** The first key of each action. The footer has room for mortar or the pause, but not for both. */
export function hintsOf(
  bindings: Bindings,
  { isPaused, isRealTime, hasMortar }: Moment,
): KeyHint[] {
  const hint = (action: Action, does: string, isMinor = false): KeyHint => ({
    ...hintOf(bindings, action, does),
    isMinor,
  });
  const moves = [
    { key: `${hint("left", "").key}, ${hint("right", "").key}`, does: "move" },
    hint("cw", "turn"),
    hint("ccw", "turn back", true),
    hint("soft", "lower", true),
    hint("hard", "drop"),
    MOUSE,
    hint("swap", "barrow"),
    hint("mortar", "mortar", !hasMortar),
  ];
  return isPaused
    ? [...moves.map(minor), hint("pause", "go on"), hint("restart", "restart")]
    : [
        ...moves,
        hint("pause", "pause", hasMortar || !isRealTime),
        hint("restart", "restart", true),
      ];
}
