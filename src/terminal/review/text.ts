// A review as lines of text, for the review scene and for `gridcade review`.
import type { Mistake, Review } from "../../bots/review.ts";
import { modeOf } from "../../games/catalogue.ts";
import { entryOf } from "../../games/entries.ts";
import { numeral } from "../../narration/figures.ts";
import {
  ACCURACY_MEANING,
  accuracyHeading,
  flawlessSentence,
  hintSentence,
  mistakeHeading,
  openingSentence,
  type Step,
  scoreSum,
  skillAndLuck,
  stepsOf,
  totalOf,
} from "../../narration/review.ts";
import { wrap } from "../shell/text.ts";

const BAR_ROWS = 4;
const AXIS_WIDTH = 6;
const WIDEST_COLUMN = 4;
/** Luck below this share of the game's biggest stroke is drawn as none. */
const SLIGHT_LUCK = 0.15;

const labelled = (label: string, marks: string): string =>
  `${label.padStart(AXIS_WIDTH)} ${marks}`.trimEnd();

function groupsOf(steps: readonly Step[], size: number): Step[][] {
  return Array.from({ length: Math.ceil(steps.length / size) }, (_, index) =>
    steps.slice(index * size, (index + 1) * size),
  );
}

function luckMarks(groups: readonly Step[][]): string[] {
  const sums = groups.map((group) =>
    totalOf(
      group.flatMap(({ turns }) => turns),
      "luck",
    ),
  );
  const slight = Math.max(1, SLIGHT_LUCK * Math.max(...sums.map(Math.abs)));
  return sums.map((sum) => (Math.abs(sum) < slight ? "." : sum > 0 ? "+" : "-"));
}

/** The number of each column's first step, as often as there is room for one. */
function axisOf(groups: readonly Step[][], columnWidth: number): string {
  const step = columnWidth === WIDEST_COLUMN ? 1 : Math.ceil(10 / columnWidth);
  return groups
    .filter((_, index) => index % step === 0)
    .map(([first]) => numeral(first?.number ?? 0).padEnd(step * columnWidth))
    .join("");
}

/**
 * A title, then a bar for what each step cost, and under it which way its luck went. In a game
 * without such points, a bar is the wall's height. Needs a turn.
 */
export function chartLines(review: Review, width: number): string[] {
  const { luck } = review;
  const { name, steps } = stepsOf(review);
  const unit = name.toLowerCase();
  // The axis's last number may stand out to the right of the bars.
  const room = width - 2 * AXIS_WIDTH;
  const size = Math.ceil(steps.length / room);
  const groups = groupsOf(steps, size);
  const columnWidth = Math.min(WIDEST_COLUMN, Math.floor(room / groups.length));
  const row = (marks: readonly string[]): string =>
    marks.map((mark) => mark.padEnd(columnWidth)).join("");
  const barOf = ({ turns }: Step): number => turns[0]?.height ?? totalOf(turns, "cost");
  const amounts = groups.map((group) => Math.max(...group.map(barOf)));
  const top = Math.max(1, Math.round(Math.max(...amounts)));
  const bars = Array.from({ length: BAR_ROWS }, (_, down) => {
    const below = BAR_ROWS - 1 - down;
    const marks = amounts.map((amount) => {
      const part = (amount / top) * BAR_ROWS - below;
      return part > 0.6 ? "#" : part > 0.1 ? ":" : below === 0 ? "_" : " ";
    });
    return labelled(down === 0 ? numeral(top) : below === 0 ? "0" : "", row(marks));
  });
  const foot = [
    ...(luck === null ? [] : [labelled("luck", row(luckMarks(groups)))]),
    labelled(unit, axisOf(groups, columnWidth)),
  ];
  // A flawless game has no bars to show.
  if (luck !== null && review.mistakes.length === 0) return ["Which way luck went", ...foot];
  const subject = luck === null ? "The wall's height" : "Points given up";
  return [
    size === 1 ? `${subject} in each ${unit}` : `${subject}: the worst of each ${size} ${unit}s`,
    ...bars,
    ...foot,
  ];
}

export const TEXT_WIDTH = 78;
const LABEL_WIDTH = 10;

function skillLines(review: Review): string[] {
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
  if (!review.finding && review.turns.length === 0) return flawlessSentence(review);
  const entry = entryOf(review.game);
  const mistakes = review.mistakes.map((mistake) => [
    mistakeHeading(review, mistake),
    ...comparisonLines(mistake),
  ]);
  const body = review.finding
    ? [...mistakes, wrap(review.method, TEXT_WIDTH)]
    : [
        [accuracyHeading(review), ...methodLines(review)],
        skillLines(review),
        chartLines(review, TEXT_WIDTH),
        ...(mistakes.length > 0 ? mistakes : [[flawlessSentence(review)]]),
      ];
  return [
    wrap(openingSentence(review), TEXT_WIDTH),
    [`${entry.title}, ${modeOf(entry, review.mode).title}. Score: ${numeral(review.score)}.`],
    ...body,
  ]
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
