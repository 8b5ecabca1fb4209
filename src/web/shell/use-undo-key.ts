import { useEffect } from "preact/hooks";
import type { Match } from "../../match/match.ts";
import { openDialogs } from "./dialog.tsx";
import { letterOf } from "./keys.ts";

function asksToUndo(event: KeyboardEvent): boolean {
  if (event.altKey || event.shiftKey) return false;
  return letterOf(event) === (event.ctrlKey || event.metaKey ? "Z" : "U");
}

/** U and Ctrl-Z take back a turn, unless the game has a use of its own for the key. */
export function useUndoKey(match: Match): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.repeat || event.defaultPrevented || openDialogs.peek() > 0) return;
      if (asksToUndo(event)) match.undo();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [match]);
}
