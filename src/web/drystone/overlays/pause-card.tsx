import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { pauseSentence } from "../../../narration/ranking.ts";
import { openDialogs } from "../../shell/dialog.tsx";
import { Icon } from "../../shell/icon.tsx";
import { useFlow } from "../../shell/play.ts";
import { isTouchScreen } from "./tips.tsx";
import "./pause-card.css";

/** Counts down the pause that a ranked game against the clock has left. */
function PauseLimit(): JSX.Element | null {
  const flow = useFlow();
  const [left, setLeft] = useState(flow?.pauseLeft ?? null);
  useEffect(() => {
    const timer = left ? setInterval(() => setLeft(flow?.pauseLeft ?? null), 250) : undefined;
    return () => clearInterval(timer);
  }, []);
  return left === null ? null : (
    <p key={left} class="refusal" role="timer">
      {pauseSentence(left)}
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
      <PauseLimit />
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
