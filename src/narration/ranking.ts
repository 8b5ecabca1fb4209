// What is said about records and the leaderboard: the terms of a ranked game, and how a result compares.
import type { Mode } from "../games/entry.ts";
import { type Ending, owedOf } from "../match/ending.ts";
import { whyPractice } from "../match/practice.ts";
import { PAUSE_LIMIT } from "../match/ranked/answers.ts";
import { beats, isRecord, modeOfResult, type Result } from "../match/result.ts";
import { numeral, rankedFigure } from "./figures.ts";

/** Told before a ranked game begins. */
export function rankedTerms(mode: Mode): string {
  const pauses = mode.isAgainstClock ? `, and ${PAUSE_LIMIT} seconds of pause in all` : "";
  return `A ranked game has no undo and no hints${pauses}.`;
}

export function pauseSentence(secondsLeft: number): string {
  return secondsLeft > 0
    ? `${secondsLeft} s of pause left for the leaderboard.`
    : "Paused too long for the leaderboard. It still counts for your records.";
}

function recordName(mode: Mode): string {
  return mode.rankedBy === "time" ? "best time" : "high score";
}

export function recordHeadline(mode: Mode): string {
  return `New ${recordName(mode)}`;
}

/** The record that fell or still stands, and why the game did not count, if it did not. */
export function recordSentence(result: Result): string {
  const { best, practice, seating, hasHeadStart } = result;
  // Between friends no record is at stake.
  if (seating?.rival === "friend") return "";
  if (hasHeadStart) return "This game was practice: it had a head start.";
  const mode = modeOfResult(result);
  const figure = best && rankedFigure(mode, best.figure);
  if (isRecord(result))
    return figure ? `You beat ${figure}.` : `Your first result in ${mode.title}.`;
  const holder = best?.name ? `, by ${best.name}` : "";
  return [
    figure && `The ${recordName(mode)} is ${figure}${holder}.`,
    practice && `This game was practice: ${whyPractice(practice)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Whether a friend's figure fell; an empty text if the game was no challenge. */
export function challengeSentence(result: Result): string {
  const { figure, beat } = result;
  if (beat === undefined) return "";
  const mode = modeOfResult(result);
  const theirs = rankedFigure(mode, beat);
  if (figure === beat) return `A tie with your friend’s ${theirs}.`;
  return figure !== null && beats(mode, figure, beat)
    ? `You beat your friend’s ${theirs}!`
    : `Your friend’s ${theirs} still stands.`;
}

/** Where a ranked game stands with the leaderboard; an empty text for any other game. */
export function boardSentence({ result, trouble, draft }: Ending): string {
  const { ranked, figure } = result;
  if (!ranked) return "";
  if (ranked.refusal) return `${ranked.refusal} It stays a local game.`;
  if (figure === null) return "Only a game that reaches its goal goes on the leaderboard.";
  if (ranked.placing) return `You are number ${numeral(ranked.placing.rank)} of all time.`;
  if (trouble) return `${trouble} Your game is kept, and will be handed in later.`;
  if (draft !== null) return "";
  return owedOf(result) ? "Handing your game in…" : "Not on the leaderboard.";
}
