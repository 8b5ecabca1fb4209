// What is said about a puzzle beside its moves: a hint, a solve and the ladder.
import type { Hint } from "../bots/playbook.ts";
import type { GameView } from "../engine/game.ts";
import { LADDER_STEPS } from "../games/puzzle.ts";
import type { Ladder } from "../match/ladder.ts";
import type { PuzzleHint } from "../match/puzzle-help.ts";
import type { Effort } from "../match/result.ts";
import { counted } from "./figures.ts";
import type { Narrator } from "./narrator.ts";

/** "2 tries, 1 hint". */
export function effortPhrase({ tries, hints }: Effort): string {
  const triesText = tries === 1 ? "first try" : `${tries} tries`;
  return `${triesText}, ${hints === 0 ? "no hints" : counted(hints, "hint")}`;
}

export function ladderSentence({ solved }: Ladder): string {
  return `${solved.size} of ${LADDER_STEPS} steps solved.`;
}

/** A hint's words, and its move in the form that a board can mark. `view` is the one after the hint. */
export function pointedHint(
  narrator: Narrator,
  view: GameView,
  { sentence, move }: PuzzleHint,
): { readonly text: string; readonly marked: Hint | null } {
  const pointed = move && narrator.pointTo?.(view, move);
  if (!pointed) return { text: sentence, marked: null };
  const marked = { ...pointed, move, reason: "", heat: {} };
  return { text: `${sentence} ${pointed.advice}.`, marked };
}
