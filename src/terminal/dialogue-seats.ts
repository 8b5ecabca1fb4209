// The line dialogue before a game for two: who plays, and with what head start.
import { noSuch } from "../engine/errors.ts";
import type { Options } from "../engine/replay.ts";
import { GOAL } from "../games/tag/options.ts";
import { optionsAgainst } from "../match/seating.ts";
import { HEAD_START_NOTE, OPPONENTS } from "../narration/rivals.ts";
import { type Conversation, QUIT_WORDS } from "./conversation.ts";

/** Resolves to null if the player quits, or the input ends. */
async function wordFor(talk: Conversation, question: string): Promise<string | null> {
  const word = (await talk.ask(question))?.trim().toLowerCase();
  return word === undefined || QUIT_WORDS.includes(word) ? null : word;
}

async function askForHeadStart(talk: Conversation): Promise<number | null> {
  talk.say(`${HEAD_START_NOTE}, there can be a head start of up to ${GOAL - 1} points.`);
  for (;;) {
    const word = await wordFor(talk, "Head start (Enter for none): ");
    if (word === null) return null;
    if (/^\d*$/.test(word) && Number(word) < GOAL) return Number(word);
    talk.object(`A head start is a whole number from 0 to ${GOAL - 1}.`);
  }
}

/** The options of the game to play, or null for none. */
export async function askForSeats(talk: Conversation, given?: Options): Promise<Options | null> {
  for (const [index, { name, about }] of OPPONENTS.entries())
    talk.say(`${index + 1}. ${name}: ${about}`);
  for (;;) {
    const word = await wordFor(talk, "Who will you race (Enter for a friend)? ");
    if (word === null) return null;
    const chosen = OPPONENTS.find(({ rival, name }, index) =>
      [rival, name.toLowerCase(), `${index + 1}`].some((each) => each.startsWith(word)),
    );
    if (chosen) {
      const headStart = given?.scores ? 0 : await askForHeadStart(talk);
      return headStart === null ? null : optionsAgainst(chosen.rival, headStart, given);
    }
    const rivals = OPPONENTS.map(({ rival }) => rival);
    talk.object(noSuch("rival", word, rivals));
  }
}
