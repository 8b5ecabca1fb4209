import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { openDialogs } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { isTouchScreen } from "./tips.tsx";
import "./pause-card.css";

export function PauseCard({ onResume }: { onResume(event: Event): void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const isCovered = openDialogs.value > 0;
  useEffect(() => {
    if (!isCovered) button.current?.focus({ preventScroll: true });
  }, [isCovered]);
  return (
    <section class="pause card" aria-label="Paused">
      <h2>Paused</h2>
      <p>
        {isTouchScreen()
          ? "Drag to move, tap to turn, flick down to drop and up to swap."
          : "With the mouse: drag to move, click to turn, right-click to drop."}
      </p>
      <button ref={button} type="button" class="btn primary" onClick={onResume}>
        <Icon name="play" />
        Resume
      </button>
    </section>
  );
}
