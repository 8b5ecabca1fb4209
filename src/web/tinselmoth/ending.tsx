import type { JSX } from "preact";
import { scoreLines } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { scoreLineLabel } from "../../narration/tinselmoth.ts";
import { ResultCard } from "../shell/result-card.tsx";
import { Present } from "./art/props.tsx";
import "./styles/ending.css";

/** What the score is made of, and the houses that he robbed. */
function EscapeReport({ view }: { view: TinselmothView }): JSX.Element {
  const earned = scoreLines(view).filter(({ count }) => count > 0);
  return (
    <>
      {earned.length > 0 && <p class="why">{earned.map(scoreLineLabel).join(", ")}</p>}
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

export function Ending({ view }: { view: TinselmothView }): JSX.Element {
  return (
    <div class="moth-ending">
      <ResultCard>
        <EscapeReport view={view} />
      </ResultCard>
    </div>
  );
}
