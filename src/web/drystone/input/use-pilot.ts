import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Hands } from "../../../controls/hands.ts";
import { Pilot } from "../../../controls/pilot.ts";
import { handlingOf } from "../../../controls/settings.ts";
import type { DrystoneView } from "../../../games/drystone/types.ts";
import type { Match } from "../../../match/match.ts";
import { openDialogs } from "../../shell/dialog.tsx";
import { usePlay } from "../../shell/play.ts";
import { settings } from "../../shell/settings.ts";
import { listenToKeys } from "./keyboard.ts";

const hands = new Hands();

/**
 * The pilot of a match, fed by the keyboard and gamepads, and paused whenever the player looks
 * away. The component is drawn again when its phase changes.
 */
export function usePilot(match: Match<DrystoneView>, restart: () => void): Pilot {
  const [, setChanges] = useState(0);
  const { flow } = usePlay();
  const latestRestart = useRef(restart);
  latestRestart.current = restart;
  const pilot: Pilot = useMemo(
    () =>
      new Pilot(match, performance.now(), {
        flow,
        handling: () => handlingOf(settings.peek()),
        onRestart: () => latestRestart.current(),
        onPhase(): void {
          if (pilot.phase === "paused") hands.letGo();
          setChanges((count) => count + 1);
        },
      }),
    [match],
  );

  useLayoutEffect(() => {
    if (match.isWatched) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const pause = (): void => hands.pause(performance.now());
    hands.join(pilot, performance.now());
    listenToKeys(hands, pilot, signal);
    // If this part cannot be fetched, keys and touch still play.
    import("./gamepads.ts").then(
      ({ listenToGamepads }) => signal.aborted || listenToGamepads(hands, signal),
      () => undefined,
    );
    addEventListener("blur", pause, { signal });
    document.addEventListener("visibilitychange", pause, { signal });
    const stopWatchingDialogs = openDialogs.subscribe((count) => count > 0 && pause());
    return () => {
      listening.abort();
      stopWatchingDialogs();
      hands.leave();
      // A new game joins in this same drawing. If none does, nobody will hear the releases.
      queueMicrotask(() => hands.isBetweenGames && hands.letGo());
    };
  }, [pilot]);
  return pilot;
}
