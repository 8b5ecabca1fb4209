// A review as lines of text, for the review scene and for `gridcade review`.
import type { Mistake, Review } from "../../bots/review.ts";
import { entryOf, modeOf } from "../../games/catalogue.ts";
import { numeral } from "../../narration/figures.ts";
import {
  ACCURACY_MEANING,
  accuracyHeading,
  flawlessSentence,
  hintSentence,
  mistakeHeading,
  scoreSum,
  skillAndLuck,
} from "../../narration/review.ts";
import { wrap } from "../shell/wrap.ts";
import { chartLines } from "./chart.ts";

export const TEXT_WIDTH = 78;
const LABEL_WIDTH = 10;

export function skillLines(review: Review): string[] {
  return [skillAndLuck(review), scoreSum(review) ?? []]
    .flat()
    .flatMap((sentence) => wrap(sentence, TEXT_WIDTH));
}

export function methodLines({ method }: Review): string[] {
  return wrap(`${ACCURACY_MEANING} ${method}`, TEXT_WIDTH);
}

export function comparisonLines({ played, better }: Mistake): string[] {
  const choices = [
    ["  You:", played],
    ["  Better:", better],
  ] as const;
  return choices.flatMap(([label, hint]) =>
    wrap(hintSentence(hint), TEXT_WIDTH - LABEL_WIDTH).map(
      (line, index) => (index === 0 ? label : "").padEnd(LABEL_WIDTH) + line,
    ),
  );
}

export function reviewText(review: Review): string {
  if (review.turns.length === 0) return flawlessSentence(review);
  const entry = entryOf(review.game);
  const mistakes = review.mistakes.map((mistake) => [
    mistakeHeading(review, mistake),
    ...comparisonLines(mistake),
  ]);
  return [
    [`${entry.title}, ${modeOf(entry, review.mode).title}. Score: ${numeral(review.score)}.`],
    [accuracyHeading(review), ...methodLines(review)],
    skillLines(review),
    chartLines(review, TEXT_WIDTH),
    ...(mistakes.length > 0 ? mistakes : [[flawlessSentence(review)]]),
  ]
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
