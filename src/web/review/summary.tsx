import type { JSX } from "preact";
import type { Review, ReviewedTurn } from "../../bots/review.ts";
import type { Entry, Mode } from "../../games/entry.ts";
import { numeral } from "../../narration/figures.ts";
import {
  ACCURACY_MEANING,
  accuracyHeading,
  scoreTerms,
  skillAndLuck,
} from "../../narration/review.ts";
import { LineChart } from "../charts/line-chart.tsx";
import { cardOf } from "../home/cards.ts";
import "./summary.css";

export function Summary({
  review,
  entry,
  mode,
}: {
  review: Review;
  entry: Entry;
  mode: Mode;
}): JSX.Element {
  const { Emblem } = cardOf(entry);
  return (
    <section class="card review-summary" aria-label="Skill and luck">
      <header>
        <div class="review-dial" style={{ "--share": `${review.accuracy}%` }} aria-hidden="true">
          <Emblem />
        </div>
        <div>
          <p class="label">
            {entry.title}, {mode.title}
          </p>
          <h2>{accuracyHeading(review)}</h2>
        </div>
      </header>
      <dl class="review-sum">
        {Object.entries(scoreTerms(review)).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <details>
        <summary>What these figures mean</summary>
        <p>{skillAndLuck(review)}</p>
        <p>{ACCURACY_MEANING}</p>
        <p>{review.method}</p>
      </details>
    </section>
  );
}

function runningTotal({ turns }: Review, amount: (turn: ReviewedTurn) => number): number[] {
  let total = 0;
  return turns.map((turn) => {
    total += amount(turn);
    return total;
  });
}

/** What choices and luck had done to the score by each turn. A costly move is a step down. */
export function Course({ review }: { review: Review }): JSX.Element {
  const choices = runningTotal(review, ({ cost }) => -cost);
  const luck = runningTotal(review, (turn) => turn.luck ?? 0);
  return (
    <section class="card">
      <LineChart
        title="Points won and lost"
        step="Turn"
        first={(review.turns[0]?.turn ?? 0) + 1}
        format={numeral}
        series={[
          { name: "Choices", look: "line", values: choices },
          ...(review.luck === null ? [] : [{ name: "Luck", look: "dots", values: luck } as const]),
        ]}
      />
    </section>
  );
}
