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

/** Asks again after a failure. If the input ends, the question comes back with the next start. */
export async function joinLeaderboard(
  talk: Conversation,
  arcade: Arcade,
  ranked: RankedPlay,
  match: Match,
): Promise<void> {
  const obstacle = await ranked.obstacle(match);
  if (obstacle) return talk.say(obstacle);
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
