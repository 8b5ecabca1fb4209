import { useLayoutEffect } from "preact/hooks";
import { openDialogs } from "../shell/dialog.tsx";
import type { Player } from "./use-player.ts";

const ACTIONS: Readonly<Record<string, (player: Player) => void>> = {
  " ": (player) => player.toggle(),
  ArrowLeft: (player) => player.step(-1),
  ArrowRight: (player) => player.step(1),
  ArrowDown: (player) => player.changeSpeed(-1),
  ArrowUp: (player) => player.changeSpeed(1),
  Home: (player) => player.seek(0),
  End: (player) => player.seek(Number.POSITIVE_INFINITY),
};

/** Space still presses a focused button, unless that is one of the watched game's own. */
function pressesButton({ key, target }: KeyboardEvent): boolean {
  return key === " " && target instanceof Element && target.matches("button:is(.btn, .icon-btn)");
}

export function useKeys(player: Player): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = ACTIONS[event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      if (openDialogs.peek() > 0 || pressesButton(event)) return;
      event.preventDefault();
      if (!event.repeat || event.key !== " ") action(player);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [player]);
}
