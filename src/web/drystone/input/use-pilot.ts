import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { actionOf, DEFAULT_BINDINGS } from "../../../controls/actions.ts";
import { Pilot } from "../../../controls/pilot.ts";
import type { DrystoneView } from "../../../games/drystone/types.ts";
import type { Match } from "../../../match/match.ts";
import { openDialogs } from "../../shell/dialog.tsx";

/** Outside play, Space and the arrows are the page's own again. */
function wantsKey(pilot: Pilot, event: KeyboardEvent, isCommand: boolean): boolean {
  const isTyping = event.target instanceof HTMLInputElement;
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || openDialogs.peek() > 0)
    return false;
  return isCommand || pilot.phase === "playing" || pilot.phase === "countdown";
}

function listenToKeys(pilot: Pilot, signal: AbortSignal): void {
  const taken = new Set<string>();
  function onDown(event: KeyboardEvent): void {
    const action = actionOf(DEFAULT_BINDINGS, event.code);
    // A Space that is still held when the game ends must not press Play again.
    if (event.repeat && taken.has(event.code)) event.preventDefault();
    if (!action || event.repeat) return;
    taken.delete(event.code);
    if (!wantsKey(pilot, event, action === "pause" || action === "restart")) return;
    event.preventDefault();
    taken.add(event.code);
    if (action === "pause" || action === "restart") pilot.tap(action, event.timeStamp);
    else pilot.press(action, event.timeStamp);
  }
  function onUp(event: KeyboardEvent): void {
    const action = actionOf(DEFAULT_BINDINGS, event.code);
    if (!action || !taken.delete(event.code)) return;
    event.preventDefault();
    pilot.release(action, event.timeStamp);
  }
  addEventListener("keydown", onDown, { signal });
  addEventListener("keyup", onUp, { signal });
}

/**
 * The pilot of a match, fed by the keyboard, and paused whenever the player looks away. The
 * component is drawn again when its phase changes.
 */
export function usePilot(match: Match<DrystoneView>, restart: () => void): Pilot {
  const [, setChanges] = useState(0);
  const latestRestart = useRef(restart);
  latestRestart.current = restart;
  const pilot = useMemo(
    () =>
      new Pilot(match, performance.now(), {
        onRestart: () => latestRestart.current(),
        onPhase: () => setChanges((count) => count + 1),
      }),
    [match],
  );

  useLayoutEffect(() => {
    if (match.isWatched) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const pause = (): void => pilot.pause(performance.now());
    listenToKeys(pilot, signal);
    addEventListener("blur", pause, { signal });
    document.addEventListener("visibilitychange", pause, { signal });
    const stopWatchingDialogs = openDialogs.subscribe((count) => count > 0 && pause());
    return () => {
      listening.abort();
      stopWatchingDialogs();
    };
  }, [pilot]);
  return pilot;
}
