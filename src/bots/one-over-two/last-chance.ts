// The last chance is the stone at which some move led past all four stones in sight, and the move
// that was played did not. The game then ends within those stones, so it has at most one. In a game
// without one, it is the last stone from which the expert, who sees no more, would have got further.
import { listed } from "../../engine/errors.ts";
import { itemAt } from "../../engine/item-at.ts";
import { dropOf, moveOf } from "../../games/drystone/drops.ts";
import { STONES } from "../../games/drystone/stones.ts";
import type { Initial } from "../../games/drystone/types.ts";
import { oneOverTwo } from "../../games/one-over-two/game.ts";
import { numberOf, TOSS } from "../../games/one-over-two/rules.ts";
import type { OneOverTwoView } from "../../games/one-over-two/types.ts";
import type { Finding, SeenTurn } from "../playbook.ts";
import { hintOf, inHand } from "./reasons.ts";
import { bestMove, getsThrough, ratingsOf } from "./search.ts";

type WallTurn = SeenTurn<OneOverTwoView>;

/** In stones. A move from longer ago has little to do with how the game ended. */
const FURTHEST_BACK = 20;

const hasWayThrough = (view: OneOverTwoView): boolean =>
  ratingsOf(view).some(({ worth }) => getsThrough(worth));

/** The first stone in sight that no way gets past after the turn's move, if there is one. */
function stumblingStone({ view, move }: WallTurn): string | undefined {
  // The rules take a Pebble that is turned twice, but list it as not turned.
  const played = move === TOSS ? move : moveOf(dropOf(view.heights, inHand(view), move));
  const stone = view.queue.find((_, at) =>
    ratingsOf(view, view.queue.slice(0, at + 1)).some(
      (rating) => rating.move === played && !getsThrough(rating.worth),
    ),
  );
  return stone && STONES[stone].name;
}

/** Whether the expert, playing on while these stones come into sight, gets past the last of them. */
function expertGetsPast(view: OneOverTwoView, planned: readonly Initial[]): boolean {
  let now = view;
  let state = oneOverTwo.suppose({ ...view, planned }, "any");
  for (let turn = 0; turn < planned.length && !now.over; turn++) {
    state = oneOverTwo.play(state, bestMove(now));
    now = oneOverTwo.view(state);
  }
  return hasWayThrough(now);
}

const stoneOf = (view: OneOverTwoView): string =>
  `${STONES[inHand(view)].name}, stone ${numberOf(view)}`;

function lastChance({ view, move }: WallTurn, index: number, stumbling: string): Finding {
  const toCome = view.queue.map((stone) => `the ${STONES[stone].name}`);
  return {
    sentence: `The ${stoneOf(view)}, was your last chance to save the wall.`,
    lost: {
      index,
      heading: `Stone ${numberOf(view)}: the last chance`,
      played: hintOf(view, move, `Then no way gets past the ${stumbling}`),
      better: hintOf(view, bestMove(view), `Then there is a way past ${listed(toCome, "and")}`),
    },
  };
}

/** For a wall that was lost as a stone came into sight, on the last of these turns. */
function expertsChance(turns: readonly WallTurn[]): Finding {
  const newest = turns.flatMap(({ view }) => view.queue.slice(-1));
  const { name } = STONES[itemAt(newest, turns.length - 1)];
  const index = turns.findLastIndex(
    ({ view }, at) =>
      turns.length - 1 - at <= FURTHEST_BACK && expertGetsPast(view, newest.slice(at + 1)),
  );
  const turn = turns[index];
  if (!turn)
    return { sentence: `When the ${name} came into sight, it was too late to save the wall.` };
  const { view, move } = turn;
  return {
    sentence: `From the ${stoneOf(view)}, the coach could still have saved the wall.`,
    lost: {
      index,
      heading: `Stone ${numberOf(view)}: the coach's last chance`,
      played: hintOf(
        view,
        move,
        "It gets past the stones in sight, but later even the coach is stuck",
      ),
      better: hintOf(
        view,
        bestMove(view),
        `From there the coach gets past the ${name} that is still to come`,
      ),
    },
  };
}

export function findLoss(turns: readonly WallTurn[], last: OneOverTwoView): Finding {
  if (!last.over) return { sentence: "This game is not over, so there is no last chance to find." };
  // Three tosses get past the first stones, so some turn had a way through.
  const index = turns.findLastIndex(({ view }) => hasWayThrough(view));
  const turn = itemAt(turns, index);
  const stumbling = stumblingStone(turn);
  return stumbling ? lastChance(turn, index, stumbling) : expertsChance(turns.slice(0, index + 2));
}
