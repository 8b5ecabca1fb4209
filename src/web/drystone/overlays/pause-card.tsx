import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { pauseSentence } from "../../../narration/ranking.ts";
import { arcade } from "../../shell/arcade.ts";
import { Icon } from "../../shell/icon.tsx";
import { openDialogs } from "../../shell/keys.ts";
import { useFlow } from "../../shell/play.ts";
import { awaitsControls, CONTROLS_LESSON } from "../first-daily.ts";
import { ControlsTip, isTouchScreen } from "./tips.tsx";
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
  const flow = useFlow();
  const isFirst = awaitsControls(flow);
  const title = isFirst ? "Before you start" : "Paused";
  const isCovered = openDialogs.value > 0;
  useEffect(() => {
    if (!isCovered) button.current?.focus({ preventScroll: true });
  }, [isCovered]);
  // However play begins, by this button or by a key, the controls have been seen.
  useLayoutEffect(
    () => flow?.watch(() => isFirst && !flow.isPaused && arcade.noteTaught(CONTROLS_LESSON)),
    [],
  );
  return (
    <section class="pause card" aria-label={title}>
      <h2>{title}</h2>
      <PauseLimit />
      {isFirst && <ControlsTip />}
      <p>
        {isFirst
          ? "You have one try today. The clock waits for you."
          : isTouchScreen()
            ? "Drag to move, tap to turn, flick down to drop and up to swap."
            : "With the mouse: drag to move, click to turn, right-click to drop."}
      </p>
      <button ref={button} type="button" class="btn primary" onClick={onResume}>
        <Icon name="play" />
        {isFirst ? "Start" : "Resume"}
      </button>
    </section>
  );
}
