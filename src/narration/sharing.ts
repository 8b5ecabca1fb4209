// What players send to each other. None of it tells a move or any of the luck.
import type { GameInfo, Mode } from "../games/entry.ts";
import type { Imported } from "../match/import.ts";
import { counted, rankedFigure } from "./figures.ts";

/** Goes with a link to the same seed. `figure` is null for a game that has no rank. */
export function challengeText({ title }: GameInfo, mode: Mode, figure: number | null): string {
  const dare = figure === null ? "Try my game of" : `Beat my ${rankedFigure(mode, figure)} in`;
  return `${dare} ${title} (${mode.title}). You get the same luck.`;
}

/** What to send in place of a link that only this computer could open. `href` starts with `#/`. */
export function codeText(href: string): string {
  return `In gridcade, choose "Open a shared game" and paste this:\ngridcade${href}`;
}

/** The address, from `#/` on, in a code, a link or the whole message around one. Null if none. */
export function hrefInText(text: string): string | null {
  // Mail programs break a replay's long line.
  const replay = /#\/replay\?code=[\w.-]*/.exec(text.replace(/\s/g, ""));
  // A quote or a bracket around a challenge would otherwise become part of its seed.
  return (replay ?? /#\/[a-z](?:[^\s"<>“”()]|\([^\s()]*\))*/.exec(text))?.[0] ?? null;
}

export function importSentence({
  finished,
  unfinished,
  known,
  elsewhere,
  drafts,
}: Imported): string {
  return [
    `Added ${counted(finished, "finished game")} and ${counted(unfinished, "unfinished game")}.`,
    drafts > 0 && `The workshop has ${counted(drafts, "program")} from it.`,
    known > 0 && `${counted(known, "game was", "games were")} here already.`,
    elsewhere > 0 &&
      `${counted(elsewhere, "ranked game goes", "ranked games go")} on only with the server where it began.`,
  ]
    .filter(Boolean)
    .join(" ");
}
