// The coach's words, for the page, the terminal and the command line.
import type { Hint } from "../bots/playbook.ts";
import type { Mistake, Review } from "../bots/review.ts";
import { counted, numeral } from "./figures.ts";

export const ACCURACY_MEANING =
  "100% is the coach's choice every time; each point lost to a choice lowers it.";
export const HINT_MAKES_PRACTICE = "A hint makes this game practice.";

/** "12 points". A small amount keeps its tenths, so that it is not told as none. */
function points(amount: number): string {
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

/** The parts of score = expected − cost + luck, rounded so that they still add up. */
function partsOf(review: Review): Record<"expected" | "cost" | "luck", number> | null {
  if (review.expected === null || review.luck === null) return null;
  const [expected, cost] = [Math.round(review.expected), Math.round(review.cost)];
  const total = Math.round(review.expected - review.cost + review.luck);
  return { expected, cost, luck: total - expected + cost };
}

/** Skill apart from luck, in words. */
export function skillAndLuck(review: Review): string {
  const parts = partsOf(review);
  const cost = parts?.cost ?? Math.round(review.cost);
  const skill = `Your choices cost ${cost === 0 ? "nothing" : about(review) + points(cost)}`;
  if (!parts) return `${skill}, judged by what you could see. Luck is not measured in this game.`;
  const { expected, luck } = parts;
  const chance =
    luck === 0
      ? "was even"
      : `${luck > 0 ? "gave" : "took"} ${about(review)}${numeral(Math.abs(luck))}`;
  const player = review.isExact ? "best play" : "the coach";
  return `From this start, ${player} averages ${about(review)}${points(expected)}. ${skill}, and luck ${chance}.`;
}

/** An unfinished game's sum includes what the rest of it should bring. */
const totalName = ({ score }: Review, total: number): string =>
  total === score ? "Score" : "On course for";

const signed = (amount: number): string =>
  `${amount < 0 ? "−" : amount > 0 ? "+" : ""}${numeral(Math.abs(amount))}`;

/** The terms of `scoreSum` as figures by name, with the total last. */
export function scoreTerms(review: Review): Record<string, string> {
  const parts = partsOf(review);
  if (!parts) return { Choices: signed(-Math.round(review.cost)), Score: numeral(review.score) };
  const { expected, cost, luck } = parts;
  const total = expected - cost + luck;
  return {
    Expected: numeral(expected),
    Choices: signed(-cost),
    Luck: signed(luck),
    [totalName(review, total)]: numeral(total),
  };
}

/** "Score 320 = 390 expected - 45 for choices - 25 for luck". Null where luck is not measured. */
export function scoreSum(review: Review): string | null {
  const parts = partsOf(review);
  if (!parts) return null;
  const { expected, cost, luck } = parts;
  const total = expected - cost + luck;
  const name = totalName(review, total);
  const chance = `${luck < 0 ? "-" : "+"} ${numeral(Math.abs(luck))} for luck`;
  return `${name} ${numeral(total)} = ${numeral(expected)} expected - ${numeral(cost)} for choices ${chance}`;
}

/** "Turn 12 cost about 8.5 points", or "Round 2 …" in a game that has rounds. */
export function mistakeHeading(review: Review, { turn, round, cost }: Mistake): string {
  const when = round === undefined ? `Turn ${numeral(turn + 1)}` : `Round ${round}`;
  return `${when} cost ${about(review)}${points(cost)}`;
}

/** What stands in place of the mistakes when there are none. */
export function flawlessSentence({ turns, isExact }: Review): string {
  if (turns.length === 0) return "There is no turn to review.";
  return isExact
    ? "A flawless game: no choice could have been better."
    : "A flawless game: the coach found no better choice.";
}
