import { useEffect, useRef } from "preact/hooks";
import { letterOf, openDialogs } from "./keys.ts";

/** Calls `act` for keys such as "U" or "Ctrl-Z", unless the game has a use of its own for the key. */
export function useShortcut(keys: readonly string[], act: () => void): void {
  const latest = useRef(act);
  latest.current = act;
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.repeat || event.defaultPrevented || openDialogs.peek() > 0) return;
      if (event.altKey || event.shiftKey) return;
      const held = event.ctrlKey || event.metaKey ? "Ctrl-" : "";
      if (!keys.includes(held + letterOf(event))) return;
      // Firefox would otherwise start to search the page for the letter.
      event.preventDefault();
      latest.current();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
