// A move in words. Every reason is read off the real rules, or off the search where that is exact.
import { cellsOf, dropOf } from "../../games/drystone/drops.ts";
import { STONES } from "../../games/drystone/stones.ts";
import type { Initial } from "../../games/drystone/types.ts";
import { oneOverTwo } from "../../games/one-over-two/game.ts";
import { TOSS } from "../../games/one-over-two/rules.ts";
import { COLUMNS, places } from "../../games/one-over-two/skyline.ts";
import type { OneOverTwoView } from "../../games/one-over-two/types.ts";
import { plural } from "../contrast.ts";
import { placeInWords } from "../drystone/reasons.ts";
import type { Hint, Rating } from "../playbook.ts";
import { getsThrough } from "./search.ts";

/** The stone in hand, in a game that is not over. */
export const inHand = ({ stone }: OneOverTwoView): Initial => stone ?? "P";

export function hintOf(view: OneOverTwoView, move: string, reason: string): Hint {
  const { name } = STONES[inHand(view)];
  const hint = { move, reason, places: [], heat: {} };
  if (move === TOSS) return { ...hint, advice: `Toss the ${name}`, cells: [] };
  const drop = dropOf(view.heights, inHand(view), move);
  const advice = `Lay the ${name} ${placeInWords(drop.facing, drop.x, COLUMNS)}`;
  return { ...hint, advice, cells: cellsOf(drop) };
}

function reasonToLay(view: OneOverTwoView, move: string): string {
  const after = oneOverTwo.view(oneOverTwo.play(oneOverTwo.suppose(view, "any"), move));
  const needy = view.queue.find(
    (stone) => places(view, stone).length === 0 && places(after, stone).length > 0,
  );
  if (needy) return `It makes a place for the ${STONES[needy].name}, which had none`;
  const [next = "P"] = view.queue;
  const left = `${plural(places(after, next).length, "place")} for the ${STONES[next].name} that comes next`;
  if (places(after, next).length === 0) return `It leaves ${left}, which can be tossed`;
  const rows = after.lines - view.lines;
  return rows > 0 ? `It completes ${plural(rows, "row")}, and leaves ${left}` : `It leaves ${left}`;
}

function reasonFor(view: OneOverTwoView, move: string, ratings: readonly Rating[]): string {
  const through = ratings.filter(({ worth }) => getsThrough(worth));
  if (through.length === 0)
    return "No way gets past all the stones in sight, but this one lays the most";
  if (ratings.length === 1) return move === TOSS ? "It has no place" : "That is its only place";
  if (through.length === 1) return "Only this move gets past all the stones in sight";
  return move === TOSS
    ? "The coach expects more from the wall without it"
    : reasonToLay(view, move);
}

/** Argues for the best of the rated moves. */
export function explain(view: OneOverTwoView, move: string, ratings: readonly Rating[]): Hint {
  return hintOf(view, move, reasonFor(view, move, ratings));
}
