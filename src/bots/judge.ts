import type { GameView } from "../engine/game.ts";
import type { Entry } from "../games/entry.ts";
import { bestOf } from "./bot.ts";
import type { Playbook, Rating } from "./playbook.ts";

/** How many other ways chance could have gone are tried, where worths are estimates. */
const OTHER_LUCKS = 32;

export interface Judgement {
  /** What the player could see. */
  readonly view: GameView;
  readonly ratings: readonly Rating[];
  readonly best: Rating;
  readonly played: Rating;
  readonly cost: number;
  readonly luck: number | null;
}

/** The score that best play from a state would end on, on average. */
export async function bestWorth(
  { game }: Entry,
  playbook: Playbook,
  state: unknown,
): Promise<number> {
  const view = game.view(state);
  return (
    view.score +
    (view.over ? 0 : Math.max(...(await playbook.rate(view)).map(({ worth }) => worth)))
  );
}

/** The same after a move, over many lucks. Every move of a turn meets the same ones. */
async function sampledWorth(
  entry: Entry,
  playbook: Playbook,
  view: GameView,
  move: string,
  turn: number,
): Promise<number> {
  let sum = 0;
  for (let luck = 0; luck < OTHER_LUCKS; luck++) {
    sum += await bestWorth(
      entry,
      playbook,
      entry.game.play(entry.game.suppose(view, `review ${turn} ${luck}`), move),
    );
  }
  return sum / OTHER_LUCKS;
}

/** What one turn's choice cost, and what chance then did. Undefined if the turn held no choice. */
export async function judge(
  entry: Entry,
  playbook: Playbook,
  {
    turn,
    before,
    after,
    moves,
  }: { turn: number; before: unknown; after: unknown; moves: readonly string[] },
): Promise<Judgement | undefined> {
  const view = entry.game.view(before);
  const ratings = await playbook.rate(view);
  const choice = playbook.choiceMade ? playbook.choiceMade(before, moves) : moves[0];
  const played = ratings.find(({ move }) => move === choice);
  if (!played) return undefined;
  const best = bestOf(ratings, ({ worth }) => worth);
  if (!playbook.ratesWholeGame)
    return { view, ratings, best, played, cost: best.worth - played.worth, luck: null };

  const promised = async ({ move, worth }: Rating): Promise<number> =>
    playbook.isExact ? view.score + worth : sampledWorth(entry, playbook, view, move, turn);
  const promise = await promised(played);
  const cost = played.worth === best.worth ? 0 : Math.max(0, (await promised(best)) - promise);
  return {
    view,
    ratings,
    best,
    played,
    cost,
    luck: (await bestWorth(entry, playbook, after)) - promise,
  };
}
