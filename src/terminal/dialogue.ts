// Play as lines of text: for screen readers, simple terminals, pipes and programs.
import { noSuch } from "../engine/choices.ts";
import { ValueError } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import { entryOf } from "../games/catalogue.ts";
import type { Entry, Mode } from "../games/entry.ts";
import type { Arcade } from "../match/arcade.ts";
import type { Match } from "../match/match.ts";
import type { Request } from "../match/request.ts";
import { counted, numeral, rankedFigure } from "../narration/figures.ts";
import { told } from "../narration/narrator.ts";
import { narratorOf } from "../narration/narrators.ts";
import { Conversation } from "./conversation.ts";
import { faceOf } from "./faces.ts";

/** Plays the moves of one line, up to the first that is refused. Returns whether any was played. */
async function playLine(talk: Conversation, match: Match, line: string): Promise<boolean> {
  const moves = line.toLowerCase().match(/\S+/g) ?? [];
  for (const [index, move] of moves.entries()) {
    const refusal = await match.send(move);
    if (refusal !== null) {
      // The moves after it were meant for a position that never came.
      const left = moves.length - index - 1;
      talk.object(left ? `${refusal} Skipped ${counted(left, "move")} after it.` : refusal);
      return index > 0;
    }
    await talk.caughtUp();
    if (match.view.over) break;
  }
  return moves.length > 0;
}

/** Plays until the game or the input ends. `onPlayed` follows each line that had a legal move. */
async function playOut(talk: Conversation, match: Match, onPlayed?: () => void): Promise<void> {
  while (!match.view.over) {
    const line = await talk.ask("Your move: ");
    if (line === null) return;
    if (await playLine(talk, match, line)) onPlayed?.();
  }
}

function highScoreText(arcade: Arcade, entry: Entry, mode: Mode): string {
  const best = arcade.records.highScore(entry.game.id, mode.id);
  if (!best) return "";
  return `High score: ${rankedFigure(mode, best.figure)}${best.name ? `, by ${best.name}` : ""}.`;
}

/** Resolves to null if the input ends first. */
async function askForMode(talk: Conversation, arcade: Arcade, entry: Entry): Promise<Mode | null> {
  const { modes } = entry;
  const ids = modes.map(({ id }) => id);
  for (const [index, mode] of modes.entries()) {
    talk.say(`${index + 1}. ${mode.title}: ${mode.summary}. ${highScoreText(arcade, entry, mode)}`);
  }
  for (;;) {
    const answer = await talk.ask(`Difficulty (Enter for ${modes[0].title}): `);
    if (answer === null) return null;
    const word = answer.trim().toLowerCase();
    const mode = modes.find(({ id }, index) => id.startsWith(word) || word === `${index + 1}`);
    if (mode) return mode;
    talk.object(noSuch("difficulty", word, ids));
  }
}

async function askForName(talk: Conversation, arcade: Arcade, match: Match): Promise<void> {
  for (;;) {
    const name = await talk.ask("Your name (Enter for none): ");
    if (!name?.trim()) return;
    try {
      return await arcade.sign(match, name);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      talk.object(error.message);
    }
  }
}

async function tellResult(talk: Conversation, arcade: Arcade, match: Match): Promise<void> {
  const { entry, mode, view } = match;
  const facts = [
    { label: "Final score", value: numeral(view.score) },
    ...narratorOf(entry).facts(view),
  ];
  talk.say(facts.map(({ label, value }) => `${label}: ${value}.`).join(" "));
  if (!talk.isWithPerson) return;
  const { isRecord, asksForName, practice } = await arcade.standing(match);
  if (isRecord) talk.say("A new record!");
  if (asksForName) await askForName(talk, arcade, match);
  talk.say(practice ?? highScoreText(arcade, entry, mode));
}

async function converse(talk: Conversation, arcade: Arcade, request: Request): Promise<void> {
  const entry = entryOf(request.game);
  const narrator = narratorOf(entry);
  const face = faceOf(entry);
  let { options } = request;
  talk.say(`${entry.title}. ${narrator.tagline}`);
  if (talk.isWithPerson && entry.asksForMode && options?.mode === undefined) {
    const mode = await askForMode(talk, arcade, entry);
    if (!mode) return;
    options = { ...options, mode: mode.id };
  }
  const match = await arcade.open({ ...request, options });
  const showPosition = (): void => talk.say(`\n${face.plain(match.view)}\n`);
  if (talk.isWithPerson) talk.say(narrator.steps.map(({ text }) => text).join("\n"));
  talk.say(`Mode: ${match.mode.title}. ${face.moveHelp}`);
  talk.say(told(narrator, match.view));
  showPosition();
  match.watch((view) => talk.say(told(narrator, view)));
  await playOut(talk, match, showPosition);
  if (match.view.over) await tellResult(talk, arcade, match);
}

/** Prints the position as text and reads moves. Only a person at a terminal is asked anything else. */
export async function runDialogue(arcade: Arcade, request: Request): Promise<void> {
  const talk = new Conversation({ isWithPerson: process.stdin.isTTY === true });
  await converse(talk, arcade, request).finally(() => talk.end());
}

/** Prints one view a line, the first and then one after each legal move, and nothing else. */
export async function runJsonDialogue(arcade: Arcade, request: Request): Promise<void> {
  const match = await arcade.open(request);
  const talk = new Conversation({ isWithPerson: false });
  const show = (view: GameView): void => talk.say(JSON.stringify(view));
  show(match.view);
  match.watch(show);
  await playOut(talk, match).finally(() => talk.end());
}
