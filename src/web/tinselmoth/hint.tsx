import type { JSX } from "preact";
import type { Hint } from "../../bots/playbook.ts";
import { parseMove } from "../../games/tinselmoth/moves.ts";
import { POWER_UP_NAMES } from "../../games/tinselmoth/street.ts";
import type { PowerUp, TinselmothView } from "../../games/tinselmoth/types.ts";
import type { Advice } from "../shell/advice.ts";
import { Icon } from "../shell/icon.tsx";
import { PowerUpArt } from "./art/power-up-art.tsx";
import { type Layout, plotOf } from "./layout.ts";
import "./styles/hint.css";

/** The card that a hint would take or use. */
function cardIn(hint: Hint, view: TinselmothView): PowerUp | undefined {
  const move = parseMove(view, hint.move);
  if (move.type === "take") return move.item;
  if (move.type === "clue") return "clue";
  return move.houses.length > 1 ? "double" : undefined;
}

interface MarksProps extends Advice {
  readonly view: TinselmothView;
  readonly layout: Layout;
}

/** The odds that he ends at each house, over its roof. */
function Odds({ hint, played, layout }: MarksProps): JSX.Element {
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

/** A review has no cards under its street, so there the better one is shown in the sky. */
export function HintMarks(props: MarksProps): JSX.Element {
  const card = props.played && cardIn(props.hint, props.view);
  return (
    <>
      <Odds {...props} />
      {card && (
        <p class="moth-better-card">
          <svg viewBox="0 0 84 48" aria-hidden="true">
            <PowerUpArt item={card} />
          </svg>
          {POWER_UP_NAMES[card]}
        </p>
      )}
    </>
  );
}

export function HintWords({ hint, view }: Advice & { view: TinselmothView }): JSX.Element {
  return (
    <span data-card={cardIn(hint, view)}>
      <b>{hint.advice}.</b> {hint.reason}.
    </span>
  );
}
