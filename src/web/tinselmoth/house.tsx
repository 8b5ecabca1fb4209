import type { JSX } from "preact";
import { memo } from "../shell/memo.tsx";
import { Garlands, Ransacked } from "./art/house-parts.tsx";
import { HouseArt } from "./art/houses.tsx";
import { Lantern } from "./art/props.tsx";
import type { Point } from "./layout.ts";
import type { Mark } from "./marks.ts";
import "./styles/house.css";

const HOUSE_BOX = "0 0 100 160";

/** What may fade in is a picture of its own, so that the house is not painted again. */
const Picture = memo(
  ({
    number,
    isRobbed,
    isSafe,
  }: {
    number: number;
    isRobbed: boolean;
    isSafe: boolean;
  }): JSX.Element => (
    <span class="moth-picture">
      <svg viewBox={HOUSE_BOX} aria-hidden="true">
        <HouseArt number={number} isDark={isRobbed} />
        {isRobbed && <Ransacked />}
      </svg>
      {isSafe && (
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
  ),
);

interface HouseProps {
  readonly number: number;
  readonly plot: Point;
  readonly marks: readonly Mark[];
  readonly isTabStop: boolean;
  readonly isDisabled: boolean;
  onPick(event: MouseEvent): void;
  onFocus(): void;
  onKeyDown(event: KeyboardEvent): void;
}

export function House({
  number,
  plot,
  marks,
  isTabStop,
  isDisabled,
  onPick,
  ...handlers
}: HouseProps): JSX.Element {
  const [mark] = marks;
  return (
    <button
      type="button"
      class="moth-house"
      style={{ left: `${plot.x}px`, top: `${plot.y}px` }}
      aria-label={[`House ${number}`, ...marks].join(", ")}
      aria-disabled={isDisabled}
      tabIndex={isTabStop ? 0 : -1}
      onClick={onPick}
      {...handlers}
    >
      <Picture
        number={number}
        isRobbed={marks.includes("robbed")}
        isSafe={marks.includes("safe")}
      />
      <span class="moth-plate">
        <b>{number}</b>{" "}
        {mark && (
          <span key={mark} data-mark={mark}>
            {mark}
          </span>
        )}
      </span>
    </button>
  );
}
