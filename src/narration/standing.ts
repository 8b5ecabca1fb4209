// How a finished game compares: with the records, and with a friend's challenge.
import type { Mode } from "../games/entry.ts";
import { beats } from "../match/ranking.ts";
import type { Standing } from "../match/standing.ts";
import { rankedFigure } from "./figures.ts";

function recordName(mode: Mode): string {
  return mode.rankedBy === "time" ? "best time" : "high score";
}

export function recordHeadline(mode: Mode): string {
  return `New ${recordName(mode)}`;
}

/** The record that fell or still stands, and why the game did not count, if it did not. */
export function standingSentence(mode: Mode, { best, isRecord, practice }: Standing): string {
  const figure = best && rankedFigure(mode, best.figure);
  if (isRecord) return figure ? `You beat ${figure}.` : "Your first record.";
  const holder = best?.name ? `, by ${best.name}` : "";
  const record = figure && `The ${recordName(mode)} is ${figure}${holder}.`;
  return [record, practice].filter(Boolean).join(" ");
}

/** Whether a friend's figure fell. The player's own is null if the game has no rank. */
export function challengeSentence(mode: Mode, figure: number | null, toBeat: number): string {
  const theirs = rankedFigure(mode, toBeat);
  if (figure === toBeat) return `A tie with your friend’s ${theirs}.`;
  return figure !== null && beats(mode, figure, toBeat)
    ? `You beat your friend’s ${theirs}!`
    : `Your friend’s ${theirs} still stands.`;
}
