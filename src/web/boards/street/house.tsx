import type { JSX } from "preact";
import type { HouseMarks } from "../../../boards/marks.ts";
import type { Advice } from "../../shell/advice.ts";
import { Icon } from "../../shell/icon.tsx";
import { memo } from "../../shell/memo.tsx";
import { Garlands, Ransacked } from "./art/house-parts.tsx";
import { HouseArt } from "./art/houses.tsx";
import { Lantern } from "./art/props.tsx";
import { cssAt, type Layout, type Point, plotOf } from "./layout.ts";
import "./house.css";
import "./hint.css";

const HOUSE_BOX = "0 0 100 160";

/** The parts that fade in are separate pictures, so that the house is not painted again. */
const Picture = memo((house: { number: number; isRobbed: boolean; isSafe: boolean }) => (
  <span class="moth-picture">
    <svg viewBox={HOUSE_BOX} aria-hidden="true">
      <HouseArt number={house.number} isDark={house.isRobbed} />
      {house.isRobbed && <Ransacked />}
    </svg>
    {house.isSafe && (
      <svg class="moth-appear" viewBox={HOUSE_BOX} aria-hidden="true">
        <Garlands />
      </svg>
    )}
    <svg class="moth-lantern-to-come" viewBox={HOUSE_BOX} aria-hidden="true">
      <g transform="translate(84 138)scale(.8)">
        <Lantern />
      </g>
    </svg>
  </span>
));

export function House(props: HouseMarks & { plot: Point; isDisabled: boolean }): JSX.Element {
  const { number, labels } = props;
  const [label] = labels;
  return (
    <button
      type="button"
      name={String(number)}
      class="moth-house"
      style={cssAt(props.plot)}
      aria-label={[`House ${number}`, ...labels].join(", ")}
      aria-disabled={props.isDisabled}
      tabIndex={number === 1 ? 0 : -1}
    >
      <Picture
        number={number}
        isRobbed={labels.includes("robbed")}
        isSafe={labels.includes("safe")}
      />
      <span class="moth-plate">
        <b>{number}</b>{" "}
        {label && (
          <span key={label} data-mark={label}>
            {label}
          </span>
        )}
      </span>
    </button>
  );
}

/** A hint's odds that the moth ends at each house, over its roof. */
export function Odds({ hint, played, layout }: Advice & { layout: Layout }): JSX.Element {
  return (
    <ul class="moth-layer moth-odds" aria-label="Where he may end">
      {Object.entries(hint.fractions ?? {}).map(([house, chance]) => {
        const isHinted = hint.places.includes(house);
        return (
          <li key={house} data-hinted={isHinted} style={cssAt(plotOf(layout, Number(house)))}>
            <b>
              <span class="unseen">House {house}: </span>
              {isHinted && <Icon name="hint" />}
              {chance}
            </b>
            {played?.places.includes(house) && <i>played</i>}
          </li>
        );
      })}
    </ul>
  );
}
