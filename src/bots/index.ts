// `gridcade/bots`. What is exported here is promised to keep working.
import { quote, ValueError } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import { type Bot, bestOf, type Turn } from "./bot.ts";
import { bubblesPlaybook } from "./bubbles/playbook.ts";
import { drystonePlaybook } from "./drystone/playbook.ts";
import { oneOverTwoPlaybook } from "./one-over-two/playbook.ts";
import type { Playbook } from "./playbook.ts";
import { tagPlaybook } from "./tag/playbook.ts";
import { tinselmothPlaybook } from "./tinselmoth/playbook.ts";

export type { Bot, Turn } from "./bot.ts";

type GameBots<View extends GameView> = Readonly<Record<"random" | "greedy" | "expert", Bot<View>>>;

/** A program builds its own turns, so these bots check theirs, and keep to a shortened list of moves. */
function botsOf<State, View extends GameView>({
  entry,
  bots,
  choices,
  rate,
}: Playbook<State, View>): GameBots<View> {
  function withAllMoves(turn: Turn<View>): Turn<View> {
    const all = choices(entry.game.suppose(turn.view, "any"));
    const stray = turn.moves.find((move) => !all.moves.includes(move));
    if (stray !== undefined) {
      throw new ValueError(
        `${quote(stray)} is not one of a bot's moves in this view, such as ${quote(all.moves[0])}.`,
      );
    }
    if (turn.moves.length === 0) throw new ValueError("There is no move to choose from.");
    return { ...turn, ...all };
  }

  async function bestOffered({ view, moves }: Turn<View>): Promise<string> {
    const offered = (await rate(view)).filter(({ move }) => moves.includes(move));
    return bestOf(offered, ({ worth }) => worth).move;
  }

  const checked =
    (bot: Bot<View>): Bot<View> =>
    (turn) => {
      const whole = withAllMoves(turn);
      return turn.moves.length < whole.moves.length ? bestOffered(turn) : bot(whole);
    };
  return { random: bots.random, greedy: checked(bots.greedy), expert: checked(bots.expert) };
}

/** `random`, `greedy` and `expert` for each game, as in `bots.bubbles.expert`. Await their answers. */
export const bots = {
  bubbles: botsOf(bubblesPlaybook),
  tinselmoth: botsOf(tinselmothPlaybook),
  drystone: botsOf(drystonePlaybook),
  "one-over-two": botsOf(oneOverTwoPlaybook),
  tag: botsOf(tagPlaybook),
} as const;
