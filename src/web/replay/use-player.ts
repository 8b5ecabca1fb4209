import { useLayoutEffect, useState } from "preact/hooks";
import { type Playback, SPEEDS } from "../../match/playback.ts";
import { openDialogs } from "../shell/keys.ts";
import { prefersStillness } from "../shell/motion.ts";
import { useWatcher } from "../shell/use-view.ts";
import { useWakeLock } from "../shell/use-wake-lock.ts";

/** What the deck's buttons and keys do. */
export interface Player {
  toggle(): void;
  step(direction: 1 | -1): void;
  seek(turn: number): void;
  /** Goes to a neighbouring speed, if there is one. */
  changeSpeed(direction: 1 | -1): void;
  /** Goes to the next speed, and from the fastest to the slowest. */
  cycleSpeed(): void;
}

/** Runs a playback's clock. The component is drawn again for each turn, not for each frame. */
export function usePlayer(playback: Playback): Player {
  const [, setShown] = useState("");
  const redraw = (): void => setShown(`${playback.turn} ${playback.isPlaying} ${playback.speed}`);
  useWatcher(playback, redraw);
  useWakeLock(playback.isPlaying);

  useLayoutEffect(() => {
    if (!prefersStillness()) playback.play();
    redraw();
  }, [playback]);

  useLayoutEffect(() => {
    if (!playback.isPlaying) return undefined;
    let last = performance.now();
    let request = requestAnimationFrame(function frame(now): void {
      request = requestAnimationFrame(frame);
      if (openDialogs.peek() === 0) playback.advance(Math.max(0, now - last));
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [playback, playback.isPlaying]);

  const gear = (): number => SPEEDS.findIndex((speed) => speed >= playback.speed);
  function shiftTo(index: number): void {
    playback.speed = SPEEDS[index] ?? playback.speed;
    redraw();
  }
  return {
    toggle(): void {
      if (playback.isPlaying) playback.pause();
      else playback.play();
      redraw();
    },
    step: (direction) => playback.step(direction),
    seek(turn): void {
      playback.pause();
      playback.seek(turn);
    },
    changeSpeed: (direction) => shiftTo(gear() + direction),
    cycleSpeed: () => shiftTo((gear() + 1) % SPEEDS.length),
  };
}

const KEYS: Readonly<Record<string, (player: Player) => void>> = {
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

export function usePlayerKeys(player: Player): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = KEYS[event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      if (openDialogs.peek() > 0 || pressesButton(event)) return;
      event.preventDefault();
      if (!event.repeat || event.key !== " ") action(player);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [player]);
}
