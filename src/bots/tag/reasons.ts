// Why a square is good, in words that fit either seat. Each claim comes from the rules or the search.
import { itemAt } from "../../engine/item-at.ts";
import { tag } from "../../games/tag/game.ts";
import { type Prospect, prospects } from "../../games/tag/outlook.ts";
import type { TagView } from "../../games/tag/types.ts";
import { bestOf } from "../bot.ts";
import type { Hint, Rating } from "../playbook.ts";
import { isLost, isWon, movesToEnd } from "./search.ts";

export const pointsOf = ({ pop }: Prospect): number => pop?.points ?? 0;

/** What the other player could do after a move. */
export function repliesTo(view: TagView, move: string): Prospect[] {
  return prospects(tag.view(tag.play(tag.suppose(view, "any"), move)));
}

const mostGiven = (view: TagView, move: string): number =>
  Math.max(0, ...repliesTo(view, move).map(pointsOf));

export function hintOf(move: string, reason: string): Hint {
  return { move, advice: `Play ${move}`, reason, places: [move], heat: {}, cells: [] };
}

/** For a move that neither wins nor loses, as far as the search can see. */
function quietReason(view: TagView, own: Prospect, others: readonly Rating[]): string {
  const given = mostGiven(view, own.square);
  const leaves = given === 0 ? "leaves nothing to pop" : `leaves at most ${given} to take`;
  if (own.pop) return `It scores ${own.pop.points} points, and ${leaves}`;
  if (others.every(({ worth }) => isLost(worth)))
    return "After any other square, the other player can force a win";
  const trap = prospects(view).find(({ crossesGiven }) => crossesGiven.length > 0);
  if (trap) return `It gives no cross away, as ${trap.square} would`;
  const [reply, second] = repliesTo(view, own.square);
  if (reply && !second) return `The other player must then play ${reply.square}`;
  const dearest = bestOf(others, ({ move }) => mostGiven(view, move)).move;
  const most = mostGiven(view, dearest);
  if (most > given) return `It ${leaves}, while ${dearest} would offer ${most} points`;
  return `It ${leaves}, and no square does better as far as the coach can see`;
}

/** Argues for the best of the rated moves. */
export function reasonFor(view: TagView, move: string, ratings: readonly Rating[]): string {
  const index = ratings.findIndex((rating) => rating.move === move);
  const own = itemAt(prospects(view), index);
  const { worth } = itemAt(ratings, index);
  if (own.wins) return `It scores ${pointsOf(own)} points, and wins`;
  if (ratings.length === 1) return "It is the only square allowed";
  if (isWon(worth)) {
    const more = (movesToEnd(worth) - 1) / 2;
    const when = more === 1 ? "on the next turn" : `within ${more} more turns`;
    return `It forces a win ${when}, whatever the other player does`;
  }
  if (isLost(worth))
    return "The other player can force a win after any square, and none holds out longer";
  const others = ratings.filter((rating) => rating.move !== move);
  return quietReason(view, own, others);
}
