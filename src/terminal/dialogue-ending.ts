// The line dialogue after the last move: the result, the name, and the leaderboard's answer.

import { verdictOf } from "../bots/verdict.ts";
import { ValueError } from "../engine/errors.ts";
import type { GameInfo, Mode } from "../games/entry.ts";
import type { Arcade } from "../match/arcade.ts";
import { localDate } from "../match/daily.ts";
import { dayOf } from "../match/day.ts";
import { asksForName, type Ending } from "../match/ending.ts";
import type { Match } from "../match/match.ts";
import { isForBoard, isRecord } from "../match/result.ts";
import { dayReport } from "../narration/day.ts";
import { numeral, rankedFigure } from "../narration/figures.ts";
import { narratorOf } from "../narration/narrators.ts";
import { boardSentence, challengeSentence, recordSentence } from "../narration/ranking.ts";
import type { Conversation } from "./conversation.ts";
import { verdictOn } from "./shell/verdict.ts";

const NO_NAME = "-";
const NAME_LATER = 'To add your name later, type "name" in your next game.';

/** How many requests may fail before the dialogue ends. With their pauses, they take about 4 or 30 s. */
const PATIENCE = { person: 5, program: 11 };

export function highScoreText(arcade: Arcade, { id }: GameInfo, mode: Mode): string {
  const best = arcade.records.highScore(id, mode.id);
  if (!best) return "";
  return `High score: ${rankedFigure(mode, best.figure)}${best.name ? `, by ${best.name}` : ""}.`;
}

/** The score and figures of a finished game, on one line. */
export function finalFacts({ entry, view, seating }: Match): string {
  const facts = [
    ...(entry.seats ? [] : [{ label: "Final score", value: numeral(view.score) }]),
    ...narratorOf(entry, seating).facts(view),
  ];
  return facts.map(({ label, value }) => `${label}: ${value}.`).join(" ");
}

/** `--name`. An entry that is not made is an error. Only a person's game is stored, to go later. */
export async function enterAs(talk: Conversation, ending: Ending, name: string): Promise<string> {
  ending.type(name);
  await ending.giveName();
  await ending.sent(talk.isWithPerson ? PATIENCE.person : PATIENCE.program);
  if (ending.result.ranked?.placing) return boardSentence(ending);
  throw new ValueError(ending.nameRefusal ?? standingOf(talk, ending));
}

function standingOf(talk: Conversation, ending: Ending): string {
  const isLost = ending.trouble && !talk.isWithPerson;
  return isLost ? `${ending.trouble} The game was not entered.` : boardSentence(ending);
}

/** If the input ends first, the name that was offered is used. */
async function askForName(talk: Conversation, ending: Ending): Promise<void> {
  while (ending.draft !== null) {
    const known = ending.nameRefusal ? "" : ending.draft;
    const help = known ? `Enter for ${known}, ${NO_NAME} for none` : "Enter for none";
    const purpose = isForBoard(ending.result) ? " for the leaderboard" : "";
    const answer = await talk.ask(`Your name${purpose} (${help}): `);
    if (answer === null) return ending.leave();
    const name = answer.trim() || known || NO_NAME;
    if (name === NO_NAME) await ending.skipName();
    else ending.type(name);
    await ending.giveName();
    await ending.sent(PATIENCE.person);
    if (ending.nameRefusal) talk.object(ending.nameRefusal);
  }
}

/** The word "name". Resolves to null, or to the reason why there is nothing to do. */
export async function nameLatestResult(
  talk: Conversation,
  arcade: Arcade,
  { id }: GameInfo,
): Promise<string | null> {
  const results = await arcade.records.results();
  const result = results.findLast((each) => each.game === id && asksForName(each));
  const ending = result && (await arcade.endings.find(result.id));
  if (!ending) return "No result of this game lacks a name.";
  talk.say(`You scored ${numeral(result.score)} on ${localDate(result.finishedAt)}.`);
  ending.askForName();
  await askForName(talk, ending);
  talk.say(boardSentence(ending));
  return null;
}

export async function tellEnding(
  talk: Conversation,
  arcade: Arcade,
  match: Match,
  ending: Ending,
  name?: string,
): Promise<void> {
  const { entry, mode } = match;
  const { daily, practice, ranked } = ending.result;
  talk.say(finalFacts(match));
  if (talk.isWithPerson) {
    const { sentence, feat } = await verdictOn(match, ending.result);
    talk.say(sentence);
    if (isRecord(ending.result)) talk.say(feat ? "A new record!" : recordSentence(ending.result));
  }
  if (ranked && name) talk.say(await enterAs(talk, ending, name));
  else {
    await ending.sent(1);
    if (talk.isWithPerson) await askForName(talk, ending);
    talk.say(standingOf(talk, ending));
  }
  if (!talk.isWithPerson) return;
  if (asksForName(ending.result)) talk.say(NAME_LATER);
  talk.say(challengeSentence(ending.result));
  talk.say(practice ? recordSentence(ending.result) : highScoreText(arcade, entry, mode));
  if (daily && !practice) talk.say(dayReport(await dayOf(arcade, daily, verdictOf)));
}
