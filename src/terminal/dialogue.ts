// Play as lines of text: for screen readers, simple terminals, pipes and programs.

import { noSuch } from "../engine/choices.ts";
import type { GameView } from "../engine/game.ts";
import { entryOf } from "../games/catalogue.ts";
import type { Entry, Mode } from "../games/entry.ts";
import type { Arcade } from "../match/arcade.ts";
import type { Match } from "../match/match.ts";
import type { Request } from "../match/request.ts";
import { counted, numeral, rankedFigure } from "../narration/figures.ts";
import { told } from "../narration/narrator.ts";
import { narratorOf } from "../narration/narrators.ts";
import { dailyReport } from "../narration/sharing.ts";
import type { Client } from "../ranked/client.ts";
import { isRankable, RankedPlay } from "../ranked/ranked-play.ts";
import { Conversation } from "./conversation.ts";
import { obey, QUIT_WORDS, tellRules, tellWords } from "./dialogue-words.ts";
import { uiOf } from "./game-uis.ts";
import { joinLeaderboard, signRecord } from "./name-questions.ts";
import { rankSentence } from "./shell/entering.ts";
import { NOT_RANKED, RANKED } from "./shell/lobby.ts";

/** Resolves to null once a move is played, or to the sentence that says why it was refused. */
type Send = (move: string) => Promise<string | null>;

/** Who plays, and where. Without `ranked`, the game is local. */
interface Sitting {
  readonly talk: Conversation;
  readonly arcade: Arcade;
  readonly ranked: RankedPlay | null;
}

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

function highScoreText(arcade: Arcade, entry: Entry, mode: Mode): string {
  const best = arcade.records.highScore(entry.id, mode.id);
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
    if (QUIT_WORDS.includes(word)) return null;
    const mode = modes.find(({ id }, index) => id.startsWith(word) || word === `${index + 1}`);
    if (mode) return mode;
    talk.object(noSuch("difficulty", word, ids));
  }
}

/** The score and figures of a finished game, on one line. */
export function finalFacts({ entry, view }: Match): string {
  const facts = [
    { label: "Final score", value: numeral(view.score) },
    ...narratorOf(entry).facts(view),
  ];
  return facts.map(({ label, value }) => `${label}: ${value}.`).join(" ");
}

async function tellResult(
  { talk, arcade, ranked }: Sitting,
  match: Match,
  name?: string,
): Promise<void> {
  const { entry, mode, daily } = match;
  talk.say(finalFacts(match));
  const { isRecord, asksForName, practice } = await arcade.standing(match);
  if (isRecord && talk.isWithPerson) talk.say("A new record!");
  if (ranked && name) talk.say(rankSentence(await ranked.enter(match, name)));
  else if (ranked) await joinLeaderboard(talk, arcade, ranked, match);
  if (!talk.isWithPerson) return;
  if (asksForName && !ranked) await signRecord(talk, arcade, match);
  talk.say(practice ?? highScoreText(arcade, entry, mode));
  if (daily && !practice) {
    const streak = arcade.records.streak(entry.id);
    talk.say(dailyReport(entry, daily, match.view.score, streak));
  }
}

/** Resolves to null if the input ends before a mode is chosen. */
async function openMatch(
  { talk, arcade, ranked }: Sitting,
  request: Request,
): Promise<Match | null> {
  const entry = entryOf(request.game);
  const games = ranked ?? arcade;
  if (!talk.isWithPerson || !entry.asksForMode || request.options?.mode !== undefined) {
    return games.open(request);
  }
  const mode =
    (await games.meantBy(request))?.options?.mode ?? (await askForMode(talk, arcade, entry))?.id;
  return mode ? games.open({ ...request, options: { ...request.options, mode } }) : null;
}

function introduce({ talk, arcade, ranked }: Sitting, match: Match): void {
  const { entry, mode, daily } = match;
  if ((ranked ?? arcade).isResumed(match))
    talk.say("Resumed your unfinished game. To start anew, add --new.");
  else if (talk.isWithPerson) tellRules(talk, match);
  if (daily) talk.say(`The daily challenge of ${daily}.`);
  talk.say(`Mode: ${mode.title}. ${uiOf(entry).moveHelp}`);
  if (ranked) talk.say(RANKED);
  if (talk.isWithPerson) tellWords(talk, match);
}

interface Hooks {
  /** Told the match before its first move. */
  onMatch?(match: Match): void;
  /** With a server, the game is ranked if it can be. */
  readonly client?: Client;
  /** A ranked game is entered under this name, with no question. */
  readonly name?: string;
}

function sit(talk: Conversation, arcade: Arcade, request: Request, client?: Client): Sitting {
  if (client && isRankable(request)) {
    const ranked = new RankedPlay(client, arcade, (sentence) => sentence && talk.object(sentence));
    return { talk, arcade, ranked };
  }
  if (client) talk.object(NOT_RANKED);
  return { talk, arcade, ranked: null };
}

async function converse(
  sitting: Sitting,
  request: Request,
  { onMatch, name }: Hooks,
): Promise<void> {
  const { talk, arcade } = sitting;
  const entry = entryOf(request.game);
  const narrator = narratorOf(entry);
  talk.say(`${entry.title}. ${narrator.tagline}`);
  const match = await openMatch(sitting, request);
  if (!match) return;
  onMatch?.(match);
  const showPosition = (): void => {
    // Whatever has been shown is saved, even in the middle of a turn.
    match.save();
    talk.say(`\n${uiOf(entry).plain(match.view)}\n`);
  };
  introduce(sitting, match);
  talk.say(told(narrator, match.view));
  showPosition();
  const jump = match.isRanked ? "This game has gone on somewhere else." : "Took back a turn.";
  match.watch((view, change) => talk.say(change === "jump" ? jump : told(narrator, view)));
  await playOut(talk, match, (word) => obey(talk, arcade, match, word), showPosition);
  if (match.view.over) await tellResult(sitting, match, name);
}

/** Prints the position as text and reads moves. Only a person at a terminal is asked anything else. */
export async function runDialogue(
  arcade: Arcade,
  request: Request,
  hooks: Hooks = {},
): Promise<void> {
  const talk = new Conversation({ isWithPerson: process.stdin.isTTY === true });
  await converse(sit(talk, arcade, request, hooks.client), request, hooks).finally(() =>
    talk.end(),
  );
}

/** Prints one view a line, the first and then one after each legal move, and nothing else. */
export async function runJsonDialogue(
  arcade: Arcade,
  request: Request,
  { onMatch, client, name }: Hooks = {},
): Promise<void> {
  const talk = new Conversation({ isWithPerson: false });
  const { ranked } = sit(talk, arcade, request, client);
  const match = await (ranked ?? arcade).open(request);
  onMatch?.(match);
  const show = (view: GameView): void => talk.say(JSON.stringify(view));
  show(match.view);
  match.watch(show);
  await playOut(talk, match, (move) => match.send(move)).finally(() => talk.end());
  // Standard output is for views alone.
  if (ranked && name && match.view.over)
    console.error(rankSentence(await ranked.enter(match, name)));
}
