import type { JSX } from "preact";
import { possibleAims } from "../../games/tinselmoth/street.ts";
import { Garlands, Ransacked } from "./art/house-parts.tsx";
import { HouseArt } from "./art/houses.tsx";
import { Lantern } from "./art/props.tsx";
import type { Point } from "./layout.ts";
import { type Story, shownClue } from "./use-story.ts";

type Mark = "caught" | "safe" | "guarded" | "frozen here" | "ruled out" | "robbed";

/** What is true of a house, the most pressing first. */
export function marksOf(story: Story, house: number, isGuarded: boolean): Mark[] {
  const { view, reveal } = story;
  if (view.houses[house - 1]?.safe) return reveal?.target === house ? ["caught", "safe"] : ["safe"];
  const clue = shownClue(story);
  const marks: Mark[] = isGuarded ? ["guarded"] : [];
  if (clue && !possibleAims(view).includes(house)) marks.push("ruled out");
  else if (clue?.answer === "here") marks.push("frozen here");
  if (view.escapes.some((robbery) => robbery.house === house)) marks.push("robbed");
  return marks;
}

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
  const isRobbed = marks.includes("robbed");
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
      <svg viewBox="0 0 100 160" aria-hidden="true">
        <HouseArt number={number} isDark={isRobbed} />
        {isRobbed && <Ransacked />}
        {marks.includes("safe") && (
          <g class="moth-light-up">
            <Garlands />
          </g>
        )}
        <g class="moth-lantern-to-come" transform="translate(84 138)scale(.8)">
          <Lantern />
        </g>
      </svg>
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
