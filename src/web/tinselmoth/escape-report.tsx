import type { JSX } from "preact";
import { scoreLines } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { catchesSentence, scoreLineLabel } from "../../narration/tinselmoth.ts";
import { Present } from "../boards/street/art/props.tsx";
import "./styles/ending.css";

/** What the score is made of, and the houses that he robbed. */
export function EscapeReport({ view }: { view: TinselmothView }): JSX.Element {
  const earned = scoreLines(view).filter(({ kind, count }) => kind !== "catch" && count > 0);
  return (
    <>
      <p class="why">
        {catchesSentence(view)} {earned.map(scoreLineLabel).join(", ")}
      </p>
      <div class="moth-report">
        <h3 class="label">Escape Report</h3>
        {view.escapes.length === 0 && <p>He never got away.</p>}
        <ul>
          {view.escapes.map(({ round, house }) => (
            <li key={round}>
              <svg viewBox="-16 -20 32 36" aria-hidden="true">
                <Present />
              </svg>
              He robbed house {house} <span>Round {round}</span>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}
