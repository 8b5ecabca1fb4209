// What Bubbles adds to the squares board: the fish, an offer of the lesson and its rules.
import type { JSX } from "preact";
import { bubblesPresenter } from "../../boards/bubbles.ts";
import type { SquaresMarks } from "../../boards/marks.ts";
import { itemAt } from "../../engine/item-at.ts";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { ON_SQUARES } from "../boards/squares/board.tsx";
import { HeatMapButton } from "../boards/squares/hint.tsx";
import { SquaresPicture } from "../boards/squares/pieces.tsx";
import type { TurnBasedGame } from "../boards/turn-based.tsx";
import type { Turn } from "../boards/use-turn.ts";
import { useAdvice } from "../shell/advice.ts";
import { usePlay } from "../shell/play.ts";
import { isNewcomer, LESSON_HREF } from "./newcomer.ts";
import "./scenery.css";

const CALM = 0.8;
const FULLEST = 1.3;

/** The multiplier. The fish swells by less each time, so that it never outgrows its place. */
function Fish({ multiplier }: { readonly multiplier: number }): JSX.Element {
  return (
    <div
      class={multiplier > 1 ? "bubbles-fish swollen" : "bubbles-fish"}
      style={{ "--swell": FULLEST - (FULLEST - CALM) / Math.sqrt(multiplier) }}
      role="img"
      aria-label={`Multiplier ${multiplier}`}
    >
      <b key={multiplier}>
        <small>×</small>
        {multiplier}
      </b>
    </div>
  );
}

function LessonOffer({ view }: Turn<BubblesView>): JSX.Element | null {
  const { flow } = usePlay();
  if (useAdvice() || view.turn > 0 || flow?.isRanked !== false || !isNewcomer()) return null;
  return (
    <a class="btn quiet invitation" href={LESSON_HREF}>
      Show me how
    </a>
  );
}

export const bubblesScreen: TurnBasedGame<BubblesView, SquaresMarks> = {
  ...ON_SQUARES,
  presenter: bubblesPresenter,
  Figures: ({ view }) => <Fish multiplier={view.multiplier} />,
  Aside: LessonOffer,
  HintAside: HeatMapButton,
};

const DOWN = ["b1", "b4"];
const ACROSS = ["a3", "d3"];
const STEPS = [
  { rows: ["...O", "o.O.", ".O..", "O..o"], lines: [["a4", "d1"]] },
  { rows: [".O..", ".O..", "O*OO", ".O.."], lines: [DOWN, ACROSS] },
  { rows: ["#...", "oo%o", "...#", ".#.."], lines: [] },
];

export function StepPicture({ step }: { readonly step: number }): JSX.Element {
  const { rows, lines } = itemAt(STEPS, step);
  return (
    <div class="bubbles-step" aria-hidden="true">
      <SquaresPicture rows={rows} lines={lines} />
      {lines.length > 1 && <Fish multiplier={3} />}
    </div>
  );
}
