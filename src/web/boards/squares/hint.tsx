import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Advice } from "../../shell/advice.ts";
import { Icon } from "../../shell/icon.tsx";
import { Sprite } from "./pieces.tsx";
import "./hint.css";

const TOP_GRADE = 9;

/** The choice lasts from hint to hint. */
const showsHeat = signal(false);

export function HintMarks({ hint, played }: Advice): JSX.Element {
  const heat = showsHeat.value && !played ? Object.entries(hint.heat) : [];
  return (
    <>
      {heat.map(([square, worth]) => (
        <Sprite key={square} look="heat" square={square}>
          <b style={{ "--heat": worth }}>{Math.floor(worth * TOP_GRADE)}</b>
        </Sprite>
      ))}
      {played && (
        <Sprite look="played" square={played.move}>
          <Icon name="close" />
        </Sprite>
      )}
      <Sprite look="hinted" square={hint.move}>
        {heat.length === 0 && <Icon name="hint" />}
      </Sprite>
    </>
  );
}

export function HeatMapButton(): JSX.Element {
  return (
    <button
      type="button"
      class="btn quiet"
      title={`Each square's value, from 0 for the worst to ${TOP_GRADE} for the best`}
      aria-pressed={showsHeat.value}
      onClick={() => (showsHeat.value = !showsHeat.value)}
    >
      Heat map
    </button>
  );
}
