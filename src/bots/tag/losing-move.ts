// The move that lost a game: the loser's last one that had a way out. The words name the loser by
// seat, because a replay does not say who played it.
import type { TagView } from "../../games/tag/types.ts";
import { bestOf } from "../bot.ts";
import type { Finding, Rating, SeenTurn } from "../playbook.ts";
import { hintOf, pointsOf, repliesTo } from "./reasons.ts";
import { isLost, isWon, rateDeeply } from "./search.ts";

function whyLost(view: TagView, move: string): string {
  const win = repliesTo(view, move).find(({ wins }) => wins);
  if (!win) return "After it, no defence could stop the win";
  const prize = (win.pop?.lines ?? 0) > 1 ? "a cross" : `${pointsOf(win)} points`;
  return `It left ${prize} on ${win.square}, enough to win`;
}

const whyBetter = ({ worth }: Rating): string =>
  isWon(worth)
    ? "It would have won, against any defence"
    : "It would have kept the game open, as far as the coach can see";

/**
 * Walks back through the loser's turns while every other square was lost too. So the move that it
 * stops at really was lost, even where the end lay further off than the search can see.
 */
export function findLoss(turns: readonly SeenTurn<TagView>[], { winner }: TagView): Finding {
  if (winner === null) return { sentence: "Nobody has won yet, so no move has lost the game." };
  const loser = `Player ${2 - winner}`;
  for (const [index, { view, move }] of [...turns.entries()].reverse()) {
    if (view.toMove === winner) continue;
    const ways = rateDeeply(view).filter((rating) => rating.move !== move && !isLost(rating.worth));
    if (ways.length === 0) continue;
    const best = bestOf(ways, ({ worth }) => worth);
    const instead = isWon(best.worth) ? "would have won it" : "would have held on";
    return {
      sentence: `${loser} lost the game with ${move}, on move ${index + 1}; ${best.move} ${instead}.`,
      lost: {
        index,
        heading: "The move that lost the game",
        played: hintOf(move, whyLost(view, move)),
        better: hintOf(best.move, whyBetter(best)),
      },
    };
  }
  return { sentence: `${loser} never had a way to stop the win, so no move is to blame.` };
}
