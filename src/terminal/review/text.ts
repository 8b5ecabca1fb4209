// A review as lines of text, for the review scene and for `gridcade review`.
import type { Mistake, Review, ReviewedTurn } from "../../bots/review.ts";
import { modeOf } from "../../games/catalogue.ts";
import { entryOf } from "../../games/entries.ts";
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
import { wrap } from "../shell/text.ts";

const BAR_ROWS = 4;
const AXIS_WIDTH = 6;
const WIDEST_COLUMN = 4;
/** Luck below this share of the game's biggest stroke is drawn as none. */
const SLIGHT_LUCK = 0.15;

const labelled = (label: string, marks: string): string =>
  `${label.padStart(AXIS_WIDTH)} ${marks}`.trimEnd();

function groupsOf(turns: readonly ReviewedTurn[], size: number): ReviewedTurn[][] {
  return Array.from({ length: Math.ceil(turns.length / size) }, (_, index) =>
    turns.slice(index * size, (index + 1) * size),
  );
}

function luckMarks(groups: readonly ReviewedTurn[][]): string[] {
  const sums = groups.map((group) => group.reduce((sum, { luck }) => sum + (luck ?? 0), 0));
  const slight = Math.max(1, SLIGHT_LUCK * Math.max(...sums.map(Math.abs)));
  return sums.map((sum) => (Math.abs(sum) < slight ? "." : sum > 0 ? "+" : "-"));
}

/** The number of each column's first turn, as often as there is room for one. */
function axisOf(groups: readonly ReviewedTurn[][], columnWidth: number): string {
  const step = columnWidth === WIDEST_COLUMN ? 1 : Math.ceil(10 / columnWidth);
  return groups
    .filter((_, index) => index % step === 0)
    .map(([first]) => numeral((first?.turn ?? 0) + 1).padEnd(step * columnWidth))
    .join("");
}

/** A title, then a bar for what each turn cost, and under it which way its luck went. Needs a turn. */
export function chartLines({ turns, luck }: Review, width: number): string[] {
  // The axis's last number may stand out to the right of the bars.
  const room = width - 2 * AXIS_WIDTH;
  const size = Math.ceil(turns.length / room);
  const groups = groupsOf(turns, size);
  const columnWidth = Math.min(WIDEST_COLUMN, Math.floor(room / groups.length));
  const row = (marks: readonly string[]): string =>
    marks.map((mark) => mark.padEnd(columnWidth)).join("");
  const costs = groups.map((group) => Math.max(...group.map(({ cost }) => cost)));
  const top = Math.max(1, Math.round(Math.max(...costs)));
  const bars = Array.from({ length: BAR_ROWS }, (_, down) => {
    const below = BAR_ROWS - 1 - down;
    const marks = costs.map((cost) => {
      const part = (cost / top) * BAR_ROWS - below;
      return part > 0.6 ? "#" : part > 0.1 ? ":" : below === 0 ? "_" : " ";
    });
    return labelled(down === 0 ? numeral(top) : below === 0 ? "0" : "", row(marks));
  });
  const foot = [
    ...(luck === null ? [] : [labelled("luck", row(luckMarks(groups)))]),
    labelled("turn", axisOf(groups, columnWidth)),
  ];
  // A flawless game has no bars to show.
  if (luck !== null && Math.max(...costs) < 0.01) return ["Which way luck went", ...foot];
  return [
    size === 1
      ? "Points given up in each turn"
      : `Points given up: the worst of each ${size} turns`,
    ...bars,
    ...foot,
  ];
}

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
