import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { GameLoop } from "../../../controls/game-loop.ts";
import { InputState } from "../../../controls/input-state.ts";
import { handlingOf } from "../../../controls/repeat.ts";
import type { DrystoneView } from "../../../games/drystone/types.ts";
import type { Match } from "../../../match/match.ts";
import { openDialogs } from "../../shell/keys.ts";
import { usePlay } from "../../shell/play.ts";
import { settings } from "../../shell/settings.ts";
import { listenToKeys } from "./keyboard.ts";

const input = new InputState();

/**
 * The loop of a match, fed by the keyboard and gamepads, and paused whenever the player looks
 * away. The component is drawn again when its phase changes.
 */
export function useGameLoop(match: Match<DrystoneView>, restart: () => void): GameLoop {
  const [, setChanges] = useState(0);
  const { flow } = usePlay();
  const latestRestart = useRef(restart);
  latestRestart.current = restart;
  const loop: GameLoop = useMemo(
    () =>
      new GameLoop(match, performance.now(), {
        flow,
        handling: () => handlingOf(settings.peek()),
        onRestart: () => latestRestart.current(),
        onPhase(): void {
          if (loop.phase === "paused") input.releaseAll();
          setChanges((count) => count + 1);
        },
      }),
    [match],
  );

  useLayoutEffect(() => {
    if (match.isWatched) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const pause = (): void => input.pause(performance.now());
    input.join(loop, performance.now());
    listenToKeys(input, loop, signal);
    // If this part cannot be fetched, keys and touch still play.
    import("./gamepads.ts").then(
      ({ listenToGamepads }) => signal.aborted || listenToGamepads(input, signal),
      () => undefined,
    );
    addEventListener("blur", pause, { signal });
    document.addEventListener("visibilitychange", pause, { signal });
    const stopWatchingDialogs = openDialogs.subscribe((count) => count > 0 && pause());
    return () => {
      listening.abort();
      stopWatchingDialogs();
      input.leave();
      // A new game joins in this same drawing. If none does, nobody will hear the releases.
      queueMicrotask(() => input.isBetweenGames && input.releaseAll());
    };
  }, [loop]);
  return loop;
}
