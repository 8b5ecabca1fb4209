import type { JSX } from "preact";
import type { Hint } from "../../bots/playbook.ts";
import { parseMove } from "../../games/tinselmoth/moves.ts";
import type { PowerUp, TinselmothView } from "../../games/tinselmoth/types.ts";
import type { Advice } from "../shell/advice.ts";
import { Icon } from "../shell/icon.tsx";
import { type Layout, plotOf } from "./layout.ts";
import "./styles/hint.css";

/** The card that a hint would take or use. */
export function cardIn(hint: Hint, view: TinselmothView): PowerUp | undefined {
  const move = parseMove(view, hint.move);
  if (move.type === "take") return move.item;
  if (move.type === "clue") return "clue";
  return move.houses.length > 1 ? "double" : undefined;
}

/** The odds that he ends at each house, over its roof. */
export function HintMarks({ hint, played, layout }: Advice & { layout: Layout }): JSX.Element {
  return (
    <ul class="moth-layer moth-odds" aria-label="Where he may end">
      {Object.entries(hint.heat).map(([house, chance]) => {
        const { x, y } = plotOf(layout, Number(house));
        const isHinted = hint.places.includes(house);
        return (
          <li key={house} data-hinted={isHinted} style={{ left: `${x}px`, top: `${y}px` }}>
            <b>
              <span class="unseen">House {house}: </span>
              {isHinted && <Icon name="hint" />}
              {Math.round(100 * chance)}%
            </b>
            {played?.places.includes(house) && <i>played</i>}
          </li>
        );
      })}
    </ul>
  );
}

export function HintWords({ hint, view }: Advice & { view: TinselmothView }): JSX.Element {
  return (
    <span data-card={cardIn(hint, view)}>
      <b>{hint.advice}.</b> {hint.reason}.
    </span>
  );
}
