// The coach's words, for the page, the terminal and the command line.
import type { Hint } from "../bots/playbook.ts";
import type { Mistake, Review, ReviewedTurn } from "../bots/review.ts";
import type { Seating } from "../match/result.ts";
import { counted, numeral } from "./figures.ts";
import { withNames } from "./players.ts";

export const ACCURACY_MEANING =
  "100% is the coach's choice every time; each worse choice lowers it.";
export const HINT_MAKES_PRACTICE = "A hint makes this game practice.";

/** "12 points". A small amount keeps its tenths, so that it is not told as none. */
function points(amount: number): string {
  if (amount < 0.05) return "0.1 points or less";
  return counted(amount < 10 ? Number(amount.toFixed(1)) : Math.round(amount), "point");
}

const about = ({ isExact }: Review): string => (isExact ? "" : "about ");

/** "Play d4. Builds a cross at e5." */
export function hintSentence({ advice, reason }: Hint): string {
  return `${advice}. ${reason}.`;
}

/** "Accuracy 83% (estimated)". */
export function accuracyHeading({ accuracy, isExact }: Review): string {
  return `Accuracy ${accuracy}% (${isExact ? "exact" : "estimated"})`;
}

const whenOf = ({ turn, round }: Pick<Mistake, "turn" | "round">): string =>
  round === undefined ? `Turn ${numeral(turn + 1)}` : `Round ${round}`;

/** The one plain sentence that a review opens with. It holds no figure but a turn or a round. */
export function openingSentence(review: Review, seating?: Seating): string {
  const { accuracy, mistakes, luck, expected, lostAt } = review;
  const [worst] = mistakes;
  if (accuracy === null || review.turns.length === 0)
    return review.finding ? withNames(review.finding, seating) : flawlessSentence(review);
  if (!worst) {
    const wasUnlucky = (luck ?? 0) < -(expected ?? 0) / 10;
    return `You chose as well as the coach every time${wasUnlucky ? ", but you were unlucky." : "!"}`;
  }
  const when = whenOf(worst).toLowerCase();
  if (lostAt !== null) return `Your wall got too high in ${when}, and you never got it low again.`;
  if (accuracy >= 85) return `You played well, and your biggest slip was in ${when}.`;
  return `You can do better, and the move to learn from is in ${when}.`;
}

/** A turn, or a whole round in a game that has rounds, so that a chart counts as the cards do. */
export interface Step {
  /** From 1. */
  readonly number: number;
  readonly turns: readonly ReviewedTurn[];
}

export function stepsOf({ turns }: Review): { name: string; steps: Step[] } {
  const steps = new Map<number, ReviewedTurn[]>();
  for (const turn of turns) {
    const number = turn.round ?? turn.turn + 1;
    steps.set(number, [...(steps.get(number) ?? []), turn]);
  }
  return {
    name: turns[0]?.round === undefined ? "Turn" : "Round",
    steps: Array.from(steps, ([number, each]) => ({ number, turns: each })),
  };
}

export function totalOf(turns: readonly ReviewedTurn[], figure: "cost" | "luck" | "error"): number {
  return turns.reduce((sum, turn) => sum + (turn[figure] ?? 0), 0);
}

type Parts = Record<"expected" | "cost" | "luck" | "error" | "total", number>;

/**
 * The parts of the score after these turns, in whole points. The running sum is what is rounded,
 * so the parts still add up.
 */
function partsAfter(start: number, turns: readonly ReviewedTurn[]): Parts {
  const [expected, cost] = [Math.round(start), Math.round(totalOf(turns, "cost"))];
  const withLuck = start - totalOf(turns, "cost") + totalOf(turns, "luck");
  const total = Math.round(withLuck + totalOf(turns, "error"));
  const luck = Math.round(withLuck) - expected + cost;
  return { expected, cost, luck, error: total - Math.round(withLuck), total };
}

const partsOf = ({ expected, turns }: Review): Parts | null =>
  expected === null ? null : partsAfter(expected, turns);

/** The parts after each step, for a chart. The last are the review's own figures. */
export function courseOf(review: Review): Parts[] {
  const soFar: ReviewedTurn[] = [];
  return stepsOf(review).steps.map(({ turns }) => {
    soFar.push(...turns);
    return partsAfter(review.expected ?? 0, soFar);
  });
}

/** Skill apart from luck, in words. */
export function skillAndLuck(review: Review): string {
  const parts = partsOf(review);
  if (!parts) return "Your choices are judged by what you could see, and not counted in points.";
  const { expected, cost, luck, error } = parts;
  const little = review.mistakes.length > 0 ? "less than a point" : "nothing";
  const skill = `Your choices cost ${cost === 0 ? little : about(review) + points(cost)}`;
  const chance =
    luck === 0
      ? "was even"
      : `${luck > 0 ? "gave" : "took"} ${about(review)}${numeral(Math.abs(luck))}`;
  const player = review.isExact ? "best play" : "the coach";
  const doubt =
    error === 0
      ? ""
      : ` The coach's own guesses were ${points(Math.abs(error))} too ${error > 0 ? "low" : "high"} in all.`;
  return `From this start, ${player} averages ${about(review)}${counted(expected, "point")}. ${skill}, and luck ${chance}.${doubt}`;
}

/** An unfinished game's sum includes what the rest of it should bring. */
const totalName = ({ score }: Review, total: number): string =>
  total === score ? "Score" : "On course for";

const signed = (amount: number): string =>
  `${amount < 0 ? "−" : amount > 0 ? "+" : ""}${numeral(Math.abs(amount))}`;

/** The terms of `scoreSum` as figures by name, with the total last. */
export function scoreTerms(review: Review): Record<string, string> {
  const parts = partsOf(review);
  if (!parts)
    return { Turns: numeral((review.turns.at(-1)?.turn ?? -1) + 1), Score: numeral(review.score) };
  const { expected, cost, luck, error, total } = parts;
  return {
    Expected: numeral(expected),
    Choices: signed(-cost),
    Luck: signed(luck),
    ...(error !== 0 && { "Coach's error": signed(error) }),
    [totalName(review, total)]: numeral(total),
  };
}

/** "Score 320 = 390 expected - 45 for choices - 25 for luck". Null where luck is not measured. */
export function scoreSum(review: Review): string | null {
  const parts = partsOf(review);
  if (!parts) return null;
  const { expected, cost, luck, error, total } = parts;
  const term = (amount: number, name: string): string =>
    ` ${amount < 0 ? "-" : "+"} ${numeral(Math.abs(amount))} ${name}`;
  const rest = term(luck, "for luck") + (error === 0 ? "" : term(error, "coach's error"));
  return `${totalName(review, total)} ${numeral(total)} = ${numeral(expected)} expected - ${numeral(cost)} for choices${rest}`;
}

/** "Turn 12 cost about 8.5 points". A round can hold several choices, and this is only one. */
export function mistakeHeading(review: Review, mistake: Mistake): string {
  const { turn, round, cost } = mistake;
  const when = whenOf(mistake);
  if (mistake.heading) return mistake.heading;
  if (turn === review.lostAt) return `${when}: where the game was lost`;
  if (cost === null) return `${when} had a better move`;
  return `${when}${round ? ": a move" : ""} cost ${about(review)}${points(cost)}`;
}

/** What stands in place of the mistakes when there are none. */
export function flawlessSentence({ turns, isExact }: Review): string {
  if (turns.length === 0) return "There is no turn to review.";
  return isExact
    ? "A flawless game: no choice could have been better."
    : "A flawless game: the coach found no better choice.";
}
