import type { Match } from "../../match/match.ts";
import type { Canvas } from "./canvas.ts";
import type { GameUi } from "./game-ui.ts";
import { titleStyleOf } from "./picture.ts";
import { FAINT, TEXT } from "./style.ts";

/** The left half of the top row: the game, its mode, and a few words more. */
export function drawHeading(canvas: Canvas, ui: GameUi, match: Match, more: string): void {
  const afterTitle = canvas.write(1, 0, match.entry.title.toUpperCase(), titleStyleOf(ui));
  const afterMode = canvas.write(afterTitle, 0, `  ${match.mode.id}  `, FAINT);
  canvas.write(afterMode, 0, more, TEXT);
}
