import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Advice } from "../shell/advice.ts";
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
  return (
    <>
      {showsHeat.value && !played && <Heat heat={hint.heat} />}
      {played && (
        <Sprite look="played" square={played.move}>
          <span>played</span>
        </Sprite>
      )}
      <Sprite look="hinted" square={hint.move}>
        {!(showsHeat.value && !played) && <span>{played ? "better" : hint.move}</span>}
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
