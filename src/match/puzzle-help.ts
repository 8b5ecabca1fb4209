// What a puzzle's flow has that no other game's needs. A browser fetches it with the puzzle.
import { LADDER_STEPS } from "../games/puzzle.ts";
import type { LocalMatch } from "./local-match.ts";
import type { Request } from "./request.ts";
import type { Save } from "./save.ts";
import { firstState } from "./setup.ts";

export interface PuzzleHint {
  readonly sentence: string;
  /** A move that leads to a solution, from the position that the match has after the hint. */
  readonly move?: string;
}

/** Where the player stands. */
interface Outlook {
  /** How many of the moves played can stay. */
  readonly sound: number;
  /** What to play after those. Undefined if the puzzle never had a solution. */
  readonly move?: string;
}

/** It searches from each position, since a drawn puzzle may have many solutions. */
function outlookOf({ entry, replay }: LocalMatch): Outlook {
  const states = [firstState(entry, replay)];
  for (const move of replay.moves) states.push(entry.game.play(states.at(-1), move));
  for (let sound = replay.moves.length; sound >= 0; sound--) {
    const move = entry.puzzle?.solutions(states[sound], 1)[0]?.[0];
    if (move) return { sound, move };
  }
  return { sound: 0 };
}

const movesText = (count: number): string => (count === 1 ? "1 move" : `${count} moves`);

export class PuzzleHelp {
  readonly #match: LocalMatch;
  readonly #save: Save;
  readonly #countHint: () => void;
  /** The length of the save when a move was last shown. Showing it again costs nothing. */
  #shownAt = -1;

  constructor(match: LocalMatch, save: Save, countHint: () => void) {
    this.#match = match;
    this.#save = save;
    this.#countHint = countHint;
  }

  /** The next step of the ladder, or else a new deal. The hardest grade follows the last step. */
  get next(): Request {
    const { entry, options, mode } = this.#match;
    const { step } = options;
    if (typeof step === "number" && step < LADDER_STEPS)
      return { game: entry.id, options: { step: step + 1 } };
    return { game: entry.id, options: { mode: step ? "hard" : mode.id }, isNew: true };
  }

  hint(): PuzzleHint {
    const { sound, move } = outlookOf(this.#match);
    if (!move) return { sentence: "This puzzle has no solution, however it is begun." };
    const { lines } = this.#save;
    const asked = lines.length - 1 - lines.findLastIndex((line) => line !== "hint");
    const wrong = this.#match.replay.moves.length - sound;
    if (asked === 0) {
      this.#countHint();
      return {
        sentence:
          wrong === 0
            ? "It can still be solved. Ask again to see a move."
            : `It cannot be solved from here: move ${sound + 1} went wrong. Undo ${movesText(wrong)}, or ask again.`,
      };
    }
    for (let taken = 0; taken < wrong; taken++) this.#match.undo();
    if (asked === 1 && this.#shownAt !== lines.length) this.#countHint();
    this.#shownAt = lines.length;
    return {
      sentence: wrong === 0 ? "There is a way on." : `Took back ${movesText(wrong)}.`,
      move,
    };
  }
}
