import type { JSX } from "preact";
import type { Review } from "../../bots/review.ts";
import type { Entry, Mode } from "../../games/entry.ts";
import { numeral } from "../../narration/figures.ts";
import {
  ACCURACY_MEANING,
  accuracyHeading,
  courseOf,
  scoreTerms,
  skillAndLuck,
  stepsOf,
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

/** What choices and luck had done to the score, step by step. Without points, the wall's height. */
export function Course({ review }: { review: Review }): JSX.Element {
  const { name, steps } = stepsOf(review);
  const axes = { step: name, first: steps[0]?.number, format: numeral };
  const course = review.expected === null ? null : courseOf(review);
  return (
    <section class="card">
      {course ? (
        <LineChart
          {...axes}
          title="Points won and lost"
          series={[
            { name: "Choices", look: "line", values: course.map(({ cost }) => -cost) },
            { name: "Luck", look: "dots", values: course.map(({ luck }) => luck) },
          ]}
        />
      ) : (
        <LineChart
          {...axes}
          title="The wall's height"
          series={[
            { name: "Rows", look: "line", values: review.turns.map(({ height = 0 }) => height) },
          ]}
        />
      )}
    </section>
  );
}
