import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { openDialogs } from "../shell/dialog.tsx";
import { Icon } from "../shell/icon.tsx";
import { sound } from "../shell/sound.ts";
import "./overlays.css";

export function Countdown({ count }: { count: number }): JSX.Element {
  useEffect(
    () => sound({ pitch: count === 1 ? 660 : 440, wave: "triangle", volume: 0.07 }),
    [count],
  );
  return (
    <p key={count} class="countdown" aria-hidden="true">
      {count}
    </p>
  );
}

export function PauseCard({ onResume }: { onResume(event: Event): void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const isCovered = openDialogs.value > 0;
  useEffect(() => {
    if (!isCovered) button.current?.focus({ preventScroll: true });
  }, [isCovered]);
  return (
    <section class="pause card" aria-label="Paused">
      <h2>Paused</h2>
      <p class="by-touch">Drag to move, tap to turn, flick down to drop and up to swap.</p>
      <p class="by-mouse">With the mouse: drag to move, click to turn, right-click to drop.</p>
      <button ref={button} type="button" class="btn primary" onClick={onResume}>
        <Icon name="play" />
        Resume
      </button>
    </section>
  );
}
