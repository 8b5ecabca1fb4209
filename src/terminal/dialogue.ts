// Play as lines of text: for screen readers, simple terminals, pipes and programs.

import { noSuch } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import { entryOf } from "../games/entries.ts";
import type { Entry, Mode } from "../games/entry.ts";
import type { Arcade } from "../match/arcade.ts";
import type { GameFlow } from "../match/flow.ts";
import type { Match } from "../match/match.ts";
import type { Request } from "../match/request.ts";
import { counted } from "../narration/figures.ts";
import { told } from "../narration/narrator.ts";
import { narratorOf } from "../narration/narrators.ts";
import { HINT_MAKES_PRACTICE, hintSentence } from "../narration/review.ts";
import { DAILY_HELP_WARNING, labelsOf, nowPractice, rankedTerms } from "../narration/standing.ts";
import { Conversation } from "./conversation.ts";
import { enterAs, highScoreText, tellEnding } from "./dialogue-ending.ts";
import { uiOf } from "./game-uis.ts";
import { loadCoach } from "./shell/coaching.ts";
import { NOT_RANKED, rankedIfPossible } from "./shell/lobby.ts";

const HELP_WORDS = ["help", "?"];
const QUIT_WORDS = ["quit", "exit", "q"];

/** Resolves to null once a move is played, or to the sentence that says why it was refused. */
type Send = (move: string) => Promise<string | null>;

/** Plays the moves of one line, up to the first that is refused. */
async function playLine(talk: Conversation, match: Match, send: Send, line: string): Promise<void> {
  const moves = line.toLowerCase().match(/\S+/g) ?? [];
  for (const [index, move] of moves.entries()) {
    const refusal = await send(move);
    if (refusal !== null) {
      // The moves after it were meant for a position that never came.
      const left = moves.length - index - 1;
      talk.object(left ? `${refusal} Skipped ${counted(left, "move")} after it.` : refusal);
      return;
    }
    await talk.caughtUp();
    if (match.view.over || talk.hasEnded) break;
  }
}

/** Plays until the game or the input ends. `onPlayed` follows each line that had a legal move. */
async function playOut(
  talk: Conversation,
  match: Match,
  send: Send,
  onPlayed?: () => void,
): Promise<void> {
  while (!match.view.over && !talk.hasEnded) {
    const line = await talk.ask("Your move: ");
    if (line === null) return;
    const before = match.view;
    await playLine(talk, match, send, line);
    if (match.view !== before) onPlayed?.();
  }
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
    if (QUIT_WORDS.includes(word)) return null;
    const mode = modes.find(({ id }, index) => id.startsWith(word) || word === `${index + 1}`);
    if (mode) return mode;
    talk.object(noSuch("difficulty", word, ids));
  }
}

function tellRules(talk: Conversation, { entry }: Match): void {
  for (const { text } of narratorOf(entry).steps) talk.say(text);
}

function tellWords(talk: Conversation, { hasUndo, whyNoHint }: GameFlow): void {
  if (hasUndo) talk.say('"undo" takes back a turn, and makes the game practice.');
  if (!whyNoHint) talk.say(`"hint" asks the coach. ${HINT_MAKES_PRACTICE}`);
  talk.say('"help" tells the rules, and "quit" leaves the game.');
}

/** An undo or a hint. A person is asked first where it would cost the daily try. */
async function help(
  talk: Conversation,
  flow: GameFlow,
  word: "undo" | "hint",
): Promise<string | null> {
  const { match, costOfHelp } = flow;
  const refusal = word === "undo" ? flow.whyNoUndo : flow.whyNoHint;
  if (refusal) return refusal;
  if (costOfHelp === "daily" && talk.isWithPerson) {
    const answer = await talk.ask(`${DAILY_HELP_WARNING} Go on? (y/N) `);
    if (!/^\s*y/i.test(answer ?? "")) return "The challenge still counts.";
  }
  if (word === "undo") flow.undo();
  else {
    const { hintFor } = await loadCoach();
    flow.noteHint();
    const hint = await hintFor(match.entry.id, match.view);
    talk.say(`${hintSentence(hint)} To do so, type: ${hint.move}`);
  }
  if (costOfHelp && talk.isWithPerson) talk.say(nowPractice(word));
  return null;
}

/** Does what a word asks, or plays it as a move. */
async function obey(talk: Conversation, flow: GameFlow, word: string): Promise<string | null> {
  if (word === "undo" || word === "hint") return help(talk, flow, word);
  if (QUIT_WORDS.includes(word)) await talk.end();
  else if (HELP_WORDS.includes(word)) {
    tellRules(talk, flow.match);
    talk.say(uiOf(flow.match.entry).moveHelp);
    tellWords(talk, flow);
  } else return flow.match.send(word);
  return null;
}

/** Resolves to null if the input ends before a mode is chosen. */
async function openFlow(
  talk: Conversation,
  arcade: Arcade,
  asked: Request,
): Promise<GameFlow | null> {
  const request = rankedIfPossible(arcade, asked);
  const opened = await (talk.isWithPerson ? arcade.request(request) : arcade.open(request));
  if (opened.phase === "choosing") {
    const mode = await askForMode(talk, arcade, opened.entry);
    return (
      mode && openFlow(talk, arcade, { ...asked, options: { ...asked.options, mode: mode.id } })
    );
  }
  if (arcade.environment.server && !opened.isRanked) talk.object(NOT_RANKED);
  opened.watch(() => opened.trouble && talk.object(opened.trouble));
  return opened;
}

function introduce(talk: Conversation, flow: GameFlow): void {
  const { match, header, arrival, isRanked } = flow;
  if (arrival.isResumed) talk.say("Resumed your unfinished game. To start anew, add --new.");
  else if (talk.isWithPerson) tellRules(talk, match);
  if (header.daily) talk.say(`The daily challenge of ${header.daily}.`);
  talk.say(`Mode: ${match.mode.title}. ${uiOf(match.entry).moveHelp}`);
  if (isRanked) talk.say(rankedTerms(match.mode));
  else if (talk.isWithPerson)
    talk.say(
      labelsOf(flow)
        .map((label) => `${label}.`)
        .join(" "),
    );
  if (talk.isWithPerson) tellWords(talk, flow);
}

interface Hooks {
  /** Told the match before its first move. */
  onMatch?(match: Match): void;
  /** A ranked game is entered under this name, with no question. */
  readonly name?: string;
}

/** Prints the position as text and reads moves. Only a person at a terminal is asked anything else. */
export async function runDialogue(
  arcade: Arcade,
  request: Request,
  { onMatch, name }: Hooks = {},
): Promise<void> {
  const talk = new Conversation({ isWithPerson: process.stdin.isTTY === true });
  const entry = entryOf(request.game);
  const narrator = narratorOf(entry);
  try {
    talk.say(`${entry.title}. ${narrator.tagline}`);
    const flow = await openFlow(talk, arcade, request);
    if (!flow) return;
    const { match } = flow;
    onMatch?.(match);
    const showPosition = (): void => {
      // Whatever has been shown is saved, even in the middle of a turn.
      flow.save();
      talk.say(`\n${uiOf(entry).plain(match.view)}\n`);
    };
    introduce(talk, flow);
    talk.say(told(narrator, match.view));
    showPosition();
    const jump = flow.isRanked ? "This game has gone on somewhere else." : "Took back a turn.";
    match.watch((view, change) => talk.say(change === "jump" ? jump : told(narrator, view)));
    await playOut(talk, match, (word) => obey(talk, flow, word), showPosition);
    const ending = await flow.ended();
    if (ending) await tellEnding(talk, arcade, match, ending, name);
  } finally {
    arcade.close();
    await talk.end();
  }
}

/** Prints one view a line, the first and then one after each legal move, and nothing else. */
export async function runJsonDialogue(
  arcade: Arcade,
  request: Request,
  { onMatch, name }: Hooks = {},
): Promise<void> {
  const talk = new Conversation({ isWithPerson: false });
  try {
    const flow = await openFlow(talk, arcade, request);
    if (!flow) return;
    const { match } = flow;
    onMatch?.(match);
    const show = (view: GameView): void => talk.say(JSON.stringify(view));
    show(match.view);
    match.watch(show);
    await playOut(talk, match, (move) => match.send(move));
    const ending = await flow.ended();
    // Standard output is for views alone.
    if (ending && flow.isRanked && name) console.error(await enterAs(ending, name));
  } finally {
    arcade.close();
    await talk.end();
  }
}
