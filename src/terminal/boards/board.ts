// What the turn-based screen asks of a board. A board draws marks, and knows no game's rules.
import type { Marks } from "../../boards/marks.ts";
import type { Presentation } from "../../boards/presenter.ts";
import type { Hint } from "../../bots/playbook.ts";
import type { Fact } from "../../narration/narrator.ts";
import type { Canvas, Size, Target } from "../shell/canvas.ts";
import type { GameUi } from "../shell/game-ui.ts";
import type { Key } from "../shell/input.ts";

/** The two rows of words under a board. Below them are a caption and the keys. */
export const newsRow = ({ height }: Size): number => height - 4;
export const promptRow = ({ height }: Size): number => height - 3;

/** All that there is to draw at one moment. */
export interface Frame<BoardMarks extends Marks> extends Presentation<BoardMarks> {
  readonly score: number;
  /** A puzzle is solved or not, and a game for two draws its own scores. */
  readonly hasNoScore?: boolean;
  /** The place under the cursor, or null if the player cannot pick one now. */
  readonly cursor: string | null;
  readonly hint: Hint | null;
  readonly showsHeat: boolean;
  /** The milliseconds since the last move, or infinity if it is not to be animated. */
  readonly sinceMove: number;
  /** How the game ended, once it is over. */
  readonly result: { readonly verdict: string; readonly facts: readonly Fact[] } | null;
  mouseTarget(place: string): Target;
}

export interface Board<BoardMarks extends Marks> {
  /** What a game on this board has, unless it brings its own. */
  readonly defaults: Pick<GameUi, "colour" | "ground" | "art" | "inks" | "moveHelp">;
  /** The milliseconds that a move's animation takes. */
  readonly animationTime: number;
  /** Whether the cursor may rest on a place that cannot be picked. */
  readonly hasFreeCursor?: boolean;
  /** Whether a hint's heat is drawn only when the player asks for it. */
  readonly hasHeatMap?: boolean;
  /** The footer's entry for the keys that move the cursor. */
  cursorKeys(marks: BoardMarks): { readonly key: string; readonly does: string };
  /** Where the cursor stands in a new position. */
  placeCursor(presentation: Presentation<BoardMarks>, previous?: string): string;
  /** The place that a key leads to, if it is a key of this board. */
  moveCursor(key: Key, cursor: string, targets: readonly string[]): string | undefined;
  /** The target that a key picks at once, on a board that is steered instead of pointed at. */
  pickedBy?(key: Key): string | undefined;
  /** A sentence on what picking a place would do, if the marks tell. */
  preview?(marks: BoardMarks, place: string): string | undefined;
  /** Draws the board and the figures, above the two rows of words. */
  draw(canvas: Canvas, frame: Frame<BoardMarks>): void;
  /** The picture for the line dialogue, with a line of figures if there are any. */
  plain(marks: BoardMarks, figures: readonly string[]): string[];
}
