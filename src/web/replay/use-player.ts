import { useLayoutEffect, useState } from "preact/hooks";
import { type Playback, SPEEDS } from "../../match/playback.ts";
import { openDialogs } from "../shell/dialog.tsx";
import { prefersStillness } from "../shell/motion.ts";
import { useWatcher } from "../shell/use-view.ts";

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
