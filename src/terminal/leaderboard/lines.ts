import type { Mode } from "../../games/entry.ts";
import { localDate } from "../../match/daily.ts";
import { numeral, rankedFigure } from "../../narration/figures.ts";
import type { Board } from "../../ranked/answers.ts";
import { widthOf } from "../shell/canvas.ts";
import { clip } from "../shell/text.ts";

export type Listing = Board["entries"][number];

/** Room for a name of 20 wide characters. */
const NAME_WIDTH = 40;

function line(rank: string, name: string, figure: string, date: string): string {
  const shown = clip(name, NAME_WIDTH);
  const padding = " ".repeat(NAME_WIDTH - widthOf(shown));
  return `${rank.padStart(6)}  ${shown}${padding}${figure.padStart(11)}  ${date.padEnd(10)}`;
}

export function headingLine(mode: Mode): string {
  return line("Rank", "Name", mode.rankedBy === "time" ? "Time" : "Score", "Date");
}

export function listingLine(mode: Mode, listing: Listing): string {
  const { rank, name, score, frames = 0, enteredAt } = listing;
  const figure = rankedFigure(mode, mode.rankedBy === "time" ? frames : score);
  return line(numeral(rank), name, figure, localDate(enteredAt));
}
