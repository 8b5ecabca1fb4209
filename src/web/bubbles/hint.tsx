import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Advice } from "../shell/advice.ts";
import { Icon } from "../shell/icon.tsx";
import { Sprite } from "./pieces.tsx";
import "./hint.css";

const TOP_GRADE = 9;

/** The choice lasts from hint to hint. */
const showsHeat = signal(false);

function Heat({ heat }: Pick<Advice["hint"], "heat">): JSX.Element {
  return (
    <>
      {Object.entries(heat).map(([square, worth]) => (
        <Sprite key={square} look="heat" square={square}>
          <b style={{ "--heat": worth }}>{Math.floor(worth * TOP_GRADE)}</b>
        </Sprite>
      ))}
    </>
  );
}

export function HintMarks({ hint, played }: Advice): JSX.Element {
  const hasHeat = showsHeat.value && !played;
  return (
    <>
      {hasHeat && <Heat heat={hint.heat} />}
      {played && (
        <Sprite look="played" square={played.move}>
          <Icon name="close" />
        </Sprite>
      )}
      <Sprite look="hinted" square={hint.move}>
        {!hasHeat && <Icon name="hint" />}
      </Sprite>
    </>
  );
}

export function HintWords({ hint }: Advice): JSX.Element {
  function toggle(): void {
    showsHeat.value = !showsHeat.value;
  }
  return (
    <>
      <p class="hint-words">
        <b>{hint.advice}.</b> {hint.reason}.
      </p>
      <button
        type="button"
        class="btn quiet"
        title={`Each square's value, from 0 for the worst to ${TOP_GRADE} for the best`}
        aria-pressed={showsHeat.value}
        onClick={toggle}
      >
        Heat map
      </button>
    </>
  );
}
