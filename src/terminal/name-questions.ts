// The line dialogue's questions for a name: for a record, or for the leaderboard.
import { ValueError } from "../engine/errors.ts";
import type { Arcade } from "../match/arcade.ts";
import type { Match } from "../match/match.ts";
import type { RankedPlay } from "../ranked/ranked-play.ts";
import type { Conversation } from "./conversation.ts";
import { rankSentence } from "./shell/entering.ts";

const NO_NAME = "-";

export async function signRecord(talk: Conversation, arcade: Arcade, match: Match): Promise<void> {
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

/** Says why not, and offers another try if the server only failed to answer. */
async function isHandedIn(talk: Conversation, ranked: RankedPlay, match: Match): Promise<boolean> {
  for (;;) {
    const obstacle = await ranked.obstacle(match);
    if (obstacle === null) return true;
    talk.say(obstacle);
    if (!talk.isWithPerson || !ranked.isUnheard(match)) return false;
    const answer = await talk.ask("Try again? (Enter for yes): ");
    if (answer === null || /^\s*n/i.test(answer)) return false;
    ranked.handInAgain(match);
  }
}

/** Asks again after a failure. If the input ends, the question comes back with the next start. */
export async function joinLeaderboard(
  talk: Conversation,
  arcade: Arcade,
  ranked: RankedPlay,
  match: Match,
): Promise<void> {
  if (!(await isHandedIn(talk, ranked, match))) return;
  while (talk.isWithPerson) {
    const known = arcade.settings.name;
    const help = known ? `Enter for ${known}, ${NO_NAME} for none` : "Enter for none";
    const answer = await talk.ask(`Your name for the leaderboard (${help}): `);
    if (answer === null) return;
    const name = answer.trim() || (known ?? NO_NAME);
    if (name === NO_NAME) return ranked.decline(match);
    try {
      return talk.say(rankSentence(await ranked.enter(match, name)));
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      talk.object(error.message);
    }
  }
}
