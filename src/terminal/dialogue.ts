// Games and replays as lines of text: for screen readers, simple terminals, pipes and programs.

import { noSuch, printable } from "../engine/errors.ts";
import { entryOf } from "../games/entries.ts";
import type { Entry, Mode } from "../games/entry.ts";
import type { Arcade } from "../match/arcade.ts";
import type { GameFlow } from "../match/flow.ts";
import type { Match } from "../match/match.ts";
import type { Playback } from "../match/playback.ts";
import type { Request } from "../match/request.ts";
import { SeatedMatch } from "../match/seated-match.ts";
import { hasStars } from "../match/stars.ts";
import { counted, numeral } from "../narration/figures.ts";
import { told } from "../narration/narrator.ts";
import { narratorOf } from "../narration/narrators.ts";
import { pointedHint } from "../narration/puzzles.ts";
import { pauseSentence, rankedTerms } from "../narration/ranking.ts";
import { dailySightWarning } from "../narration/replay.ts";
import { HINT_MAKES_PRACTICE, hintSentence } from "../narration/review.ts";
import { scoringOf } from "../narration/scoring.ts";
import {
  DAILY_HELP_WARNING,
  hasGrade,
  kindTitle,
  labelsOf,
  nowPractice,
} from "../narration/standing.ts";
import { marksSentence, starsRules } from "../narration/stars.ts";
import { Conversation, QUIT_WORDS } from "./conversation.ts";
import {
  enterAs,
  finalFacts,
  highScoreText,
  nameLatestResult,
  tellEnding,
} from "./dialogue-ending.ts";
import { askForSeats } from "./dialogue-seats.ts";
import { uiOf } from "./game-uis.ts";
import { loadCoach, thinkAsRival } from "./shell/coaching.ts";
import { NOT_RANKED, rankedIfPossible } from "./shell/lobby.ts";
import { inAscii } from "./shell/text.ts";

const HELP_WORDS = ["help", "?"];
const PUZZLE_WORDS =
  '"undo" takes back a move, "again" starts over, and "hint" helps. The solve still counts.';
const STUCK = 'It is not solved. Type "undo", "again" or "hint".';
const FINISH_OFFER =
  'No big scores are left. "finish" plays the rest for you, and it still counts.';
const STILL_COUNTS = "The challenge still counts.";

/** Resolves to null once a word is obeyed, or to the sentence that says why it was refused. */
type Obey = (word: string) => Promise<string | null>;

/** Obeys each word of the input until `isDone`. `onLine` follows each line. */
async function readWords(
  talk: Conversation,
  obey: Obey,
  isDone: () => boolean,
  onLine?: () => void,
): Promise<void> {
  while (!isDone()) {
    const line = await talk.ask("Your move: ");
    if (line === null) return;
    const words = line.toLowerCase().match(/\S+/g) ?? [];
    for (const [index, word] of words.entries()) {
      const refusal = await obey(word);
      // The moves after a refused one were meant for a position that never came.
      const left = words.length - index - 1;
      if (refusal !== null)
        talk.object(left ? `${refusal} Skipped ${counted(left, "move")} after it.` : refusal);
      await talk.caughtUp();
      if (refusal !== null || isDone()) break;
    }
    onLine?.();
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

function tellWords(talk: Conversation, { match, hasUndo, whyNoHint, arrival }: GameFlow): void {
  if (match.entry.isPuzzle) talk.say(PUZZLE_WORDS);
  else {
    if (hasUndo) talk.say('"undo" takes back a turn, and makes the game practice.');
    if (!whyNoHint) talk.say(`"hint" asks the coach. ${HINT_MAKES_PRACTICE}`);
  }
  if (match.mode.canBeStopped) talk.say('"stop" ends the game, and records it.');
  if (match.seating) talk.say('"warn" turns the warning of a cross off or on.');
  if (arrival.lastGame) talk.say('"back" goes back to your last game.');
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
  const mustAsk = costOfHelp === "daily" && talk.isWithPerson;
  if (mustAsk && !(await talk.agrees(`${DAILY_HELP_WARNING} Go on?`))) return STILL_COUNTS;
  if (word === "undo") {
    flow.undo();
    // Again and a hint take a puzzle's moves back too, so each says what it did.
    if (match.entry.isPuzzle) talk.say("Took back a move.");
  } else if (match.entry.isPuzzle) {
    const hint = flow.puzzleHint();
    const { text } = pointedHint(narratorOf(match.entry), match.view, hint);
    talk.say(hint.move ? `${text} To do so, type: ${hint.move}` : text);
  } else {
    const { hintFor } = await loadCoach();
    flow.noteHint();
    const hint = await hintFor(match.entry.id, match.view);
    talk.say(`${hintSentence(hint)} To do so, type: ${hint.move}`);
  }
  if (costOfHelp && talk.isWithPerson) talk.say(nowPractice(word));
  return null;
}

/** The word "finish". Resolves to null, or to the reason why it is not on offer. */
async function finishForPlayer({
  match,
  canFinishForPlayer,
  isRanked,
}: GameFlow): Promise<string | null> {
  if (isRanked) return "A ranked game is yours to finish.";
  if (!canFinishForPlayer) return "Not yet: a big score can still be made.";
  const { greedyMove } = await loadCoach();
  let refusal = null;
  while (!match.view.over && refusal === null)
    refusal = await match.send(greedyMove(match.entry.id, match.view));
  return refusal;
}

/** Resolves to null if the player thinks better of it, or the input ends before a mode is chosen. */
async function openFlow(
  talk: Conversation,
  arcade: Arcade,
  asked: Request,
): Promise<GameFlow | null> {
  const request = rankedIfPossible(arcade, asked);
  const date = talk.isWithPerson && arcade.dailySpoiledBy(request);
  if (date && !(await talk.agrees(`${dailySightWarning(date)} Go on?`))) {
    talk.say(STILL_COUNTS);
    return null;
  }
  const opened = await (talk.isWithPerson ? arcade.request(request) : arcade.open(request));
  if (opened.phase !== "choosing") return opened;
  if (opened.entry.seats) {
    const seats = await askForSeats(talk, asked.options);
    return seats && arcade.open({ ...asked, options: seats });
  }
  const mode = await askForMode(talk, arcade, opened.entry);
  const options = { ...asked.options, mode: mode?.id };
  return mode && arcade.open(rankedIfPossible(arcade, { ...asked, options }));
}

function introduce(talk: Conversation, flow: GameFlow): void {
  const { match, header, arrival, isRanked } = flow;
  const labels = labelsOf(flow).map((label) => `${label}.`);
  if (arrival.isResumed) talk.say("Resumed your unfinished game. To start anew, add --new.");
  else if (talk.isWithPerson) tellRules(talk, match);
  if (header.daily) talk.say(`The daily challenge of ${header.daily}.`);
  const kind = kindTitle(match.entry, match.options);
  const isMode = hasGrade(match.entry, match.options);
  talk.say(`${isMode ? "Mode: " : ""}${kind}. ${uiOf(match.entry).moveHelp}`);
  if (isRanked) talk.say(rankedTerms(match.mode));
  else if (talk.isWithPerson && isMode) talk.say(labels.join(" "));
  if (talk.isWithPerson && hasStars(header, flow.practice)) talk.say(marksSentence(match.mode));
  if (talk.isWithPerson) tellWords(talk, flow);
  talk.say(told(narratorOf(match.entry, match.seating), match.view));
}

/** Prints positions as text. Resolves to the game that the player turns to, if they leave this one. */
async function playAsText(
  talk: Conversation,
  arcade: Arcade,
  flow: GameFlow,
  name?: string,
): Promise<Request | undefined> {
  const { match, arrival } = flow;
  const { entry } = match;
  let next: Request | undefined;
  let shown: unknown;

  async function obey(word: string): Promise<string | null> {
    if (word === "undo" || word === "hint") return help(talk, flow, word);
    if (word === "finish" && entry.isDullFromHere) return finishForPlayer(flow);
    if (word === "name" && talk.isWithPerson) return nameLatestResult(talk, arcade, entry);
    if (word === "warn" && match.seating) return toggleWarning();
    if (word === "again" && entry.isPuzzle) return tryAgain();
    if (word === "stop" && match.mode.canBeStopped) {
      if (!flow.canStop) return 'Nothing has been played yet. "quit" leaves the game.';
      flow.stop();
    } else if (word === "back" && arrival.lastGame) next = arrival.lastGame;
    else if (QUIT_WORDS.includes(word)) await talk.end();
    else if (HELP_WORDS.includes(word)) {
      tellRules(talk, match);
      for (const text of [...scoringOf(entry), ...starsRules(match.mode)]) talk.say(inAscii(text));
      talk.say(uiOf(entry).moveHelp);
      tellWords(talk, flow);
    } else return flow.isStuck ? STUCK : play(word);
    return null;
  }

  async function moveRival(): Promise<void> {
    if (match instanceof SeatedMatch) await match.moveRival(thinkAsRival);
  }

  async function play(move: string): Promise<string | null> {
    const refusal = await match.send(move);
    await moveRival();
    return refusal;
  }

  function toggleWarning(): null {
    const warnsOfCross = arcade.settings.warnsOfCross === false;
    arcade.changeSettings({ warnsOfCross });
    talk.say(`The warning of a cross is ${warnsOfCross ? "on" : "off"}.`);
    return null;
  }

  function tryAgain(): string | null {
    const refusal = flow.whyNoUndo;
    flow.tryAgain();
    if (!refusal) talk.say("Back at the start.");
    return refusal;
  }

  function showPosition(): void {
    if (shown === match.view) return;
    shown = match.view;
    // Whatever has been shown is saved, even in the middle of a turn.
    flow.save();
    talk.say(`\n${uiOf(entry).plain(match.view, { match, settings: () => arcade.settings })}\n`);
    if (flow.isStuck) talk.say(STUCK);
    if (talk.isWithPerson && flow.canFinishForPlayer) talk.say(FINISH_OFFER);
    if (flow.pauseLeft !== null) talk.say(pauseSentence(flow.pauseLeft));
  }

  introduce(talk, flow);
  const jump = flow.isRanked ? "This game has gone on somewhere else." : "Took back a turn.";
  match.watch((view, change) => {
    if (change === "move") talk.say(told(narratorOf(entry, match.seating), view));
    else if (!entry.isPuzzle) talk.say(jump);
  });
  await moveRival();
  showPosition();
  const isDone = (): boolean =>
    !["playing", "paused"].includes(flow.phase) || talk.hasEnded || next !== undefined;
  await readWords(talk, obey, isDone, showPosition);
  const ending = await flow.ended();
  if (ending) await tellEnding(talk, arcade, match, ending, name);
  if (flow.isStuck && !talk.isWithPerson) talk.say(finalFacts(match));
  if (ending?.result.seating && talk.isWithPerson)
    return (await talk.agrees("A rematch, with the seats swapped?")) ? flow.next : undefined;
  const offersNext = ending?.result.puzzle && !ending.result.daily && talk.isWithPerson;
  return offersNext && (await talk.agrees("Play the next puzzle?")) ? flow.next : next;
}

/** Prints one view a line, the first and then one after each legal move, and nothing else. */
async function playAsJson(talk: Conversation, flow: GameFlow, name?: string): Promise<undefined> {
  const { match } = flow;
  talk.say(JSON.stringify(match.view));
  match.watch((view) => talk.say(JSON.stringify(view)));
  await readWords(
    talk,
    (move) => match.send(move),
    () => match.view.over,
  );
  const ending = await flow.ended();
  if (ending && flow.isRanked && name) talk.object(await enterAs(talk, ending, name));
}

interface DialogueOptions {
  readonly isJson?: boolean;
  /** A ranked game is entered under this name, with no question. */
  readonly name?: string;
  /** Told each match before its first move. */
  onMatch?(match: Match): void;
}

/** Reads moves until the game or the input ends. Only a person at a terminal is asked anything else. */
export async function runDialogue(
  arcade: Arcade,
  first: Request,
  { isJson, name, onMatch }: DialogueOptions,
): Promise<void> {
  const talk = new Conversation(isJson ? { isWithPerson: false } : {});
  const entry = entryOf(first.game);
  if (!isJson) talk.say(`${entry.title}. ${narratorOf(entry).tagline}`);
  try {
    for (let request: Request | undefined = first; request; ) {
      const flow = await openFlow(talk, arcade, request);
      if (!flow) return;
      if (arcade.environment.server && !flow.isRanked) talk.object(NOT_RANKED);
      flow.watch(() => flow.trouble && talk.object(flow.trouble));
      onMatch?.(flow.match);
      request = await (isJson
        ? playAsJson(talk, flow, name)
        : playAsText(talk, arcade, flow, name));
    }
  } finally {
    await talk.end();
    await arcade.close();
  }
}

/** Prints a replay: a sentence and a position for each turn. */
export async function printTranscript(playback: Playback): Promise<void> {
  const { entry, replay, turns } = playback;
  const talk = new Conversation({ isWithPerson: false });
  const show = (heading: string): void => {
    talk.say(`${heading} ${told(narratorOf(entry), playback.view)}`.trimEnd());
    talk.say(`\n${uiOf(entry).plain(playback.view)}\n`);
  };
  show(`${entry.title}, ${kindTitle(entry, replay.options)}. Seed: ${printable(replay.seed)}.`);
  while (playback.turn < turns) {
    playback.step(1);
    show(`Turn ${numeral(playback.turn)} of ${numeral(turns)}.`);
    await talk.caughtUp();
  }
  const { over, score } = playback.view;
  if (entry.isPuzzle) talk.say(score > 0 ? "The puzzle is solved." : "The puzzle is not solved.");
  else if (entry.seats && !over) talk.say("The game is unfinished.");
  else talk.say(over ? finalFacts(playback) : `The game is unfinished. Score: ${numeral(score)}.`);
}
