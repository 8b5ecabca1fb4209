// What can be typed in the line dialogue besides a move.
import type { Arcade } from "../match/arcade.ts";
import type { Match } from "../match/match.ts";
import { narratorOf } from "../narration/narrators.ts";
import { HINT_MAKES_PRACTICE, hintSentence } from "../narration/review.ts";
import type { Conversation } from "./conversation.ts";
import { uiOf } from "./game-uis.ts";
import { loadCoach } from "./shell/coaching.ts";

const HELP_WORDS = ["help", "?"];
export const QUIT_WORDS = ["quit", "exit", "q"];

export function tellRules(talk: Conversation, { entry }: Match): void {
  for (const { text } of narratorOf(entry).steps) talk.say(text);
}

export function tellWords(talk: Conversation, { isRanked, undoing }: Match): void {
  if (undoing !== "never") talk.say('"undo" takes back a turn, and makes the game practice.');
  if (!isRanked) talk.say(`"hint" asks the coach. ${HINT_MAKES_PRACTICE}`);
  talk.say('"help" tells the rules, and "quit" leaves the game.');
}

async function sendOrUndo(match: Match, move: string): Promise<string | null> {
  if (move !== "undo") return match.send(move);
  if (match.isRanked) return "A ranked game has no undo.";
  if (match.undoing === "never") return `${match.mode.title} has no undo.`;
  if (match.undoing === "not-now") return "There is no move to take back.";
  match.undo();
  return null;
}

async function giveHint(talk: Conversation, arcade: Arcade, match: Match): Promise<string | null> {
  if (match.isRanked) return "A ranked game has no hints.";
  const { hintFor } = await loadCoach();
  arcade.noteHint(match);
  const hint = await hintFor(match.entry.id, match.view);
  talk.say(`${hintSentence(hint)} To do so, type: ${hint.move}`);
  return null;
}

/** Does what a word asks, or plays it as a move. Resolves to null, or to why it was refused. */
export async function obey(
  talk: Conversation,
  arcade: Arcade,
  match: Match,
  word: string,
): Promise<string | null> {
  if (word === "hint") return giveHint(talk, arcade, match);
  if (QUIT_WORDS.includes(word)) await talk.end();
  else if (HELP_WORDS.includes(word)) {
    tellRules(talk, match);
    talk.say(uiOf(match.entry).moveHelp);
    tellWords(talk, match);
  } else return sendOrUndo(match, word);
  return null;
}
