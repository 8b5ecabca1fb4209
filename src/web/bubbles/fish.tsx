import type { JSX } from "preact";
import "./pieces.css";

const CALM = 0.8;
const FULLEST = 1.3;

/** The multiplier. The fish swells by less each time, so that it never outgrows its place. */
export function Fish({ multiplier }: { readonly multiplier: number }): JSX.Element {
  return (
    <div
      class={multiplier > 1 ? "bubbles-fish swollen" : "bubbles-fish"}
      style={{ "--swell": FULLEST - (FULLEST - CALM) / Math.sqrt(multiplier) }}
      role="img"
      aria-label={`Multiplier ${multiplier}`}
    >
      {multiplier > 1 && (
        <b>
          <small>×</small>
          {multiplier}
        </b>
      )}
    </div>
  );
}
