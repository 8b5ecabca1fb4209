import { contentOf, openRuns, parseBoard, writeBoard } from "../../games/bubbles/board.ts";
import { bubblesEntry } from "../../games/bubbles/entry.ts";
import { bubbles } from "../../games/bubbles/game.ts";
import { outcomeOn } from "../../games/bubbles/outlook.ts";
import { type BubblesState, placeBubble } from "../../games/bubbles/rules.ts";
import { SQUARES, squareNamed } from "../../games/bubbles/squares.ts";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { bestOf, type Outcome, random, type Turn } from "../bot.ts";
import type { Hint, Playbook, Rating } from "../playbook.ts";
import { compare, reasonFor } from "./reasons.ts";

/** More than any square's fullness, so that points always come first. */
const A_POINT = 4096;

/** The baseline: the most points now, and on a tie the square whose open runs hold the most bubbles. */
function greedy({ view, moves }: Turn<BubblesView>): string {
  const board = parseBoard(view.board);
  const fullness = SQUARES.map(() => 0);
  for (const run of openRuns(board)) {
    const bubbles = run.filter((square) => contentOf(board, square) === "bubble").length;
    for (const square of run) fullness[square] = (fullness[square] ?? 0) + 4 ** bubbles;
  }
  return bestOf(moves, (move) => {
    const square = squareNamed(move) ?? 0;
    const { pop } = placeBubble(board, square, view.multiplier);
    return A_POINT * (pop?.points ?? 0) + (fullness[square] ?? 0);
  });
}

/** The trained table is loaded only when it is first needed. */
async function rate(view: BubblesView): Promise<Rating[]> {
  return (await import("./expert.ts")).rate(view);
}

function outcomes(state: BubblesState, moves: readonly string[]): Outcome[] {
  const view = bubbles.view(state);
  const before = parseBoard(view.board);
  return moves.map((move) => {
    const { board, pop } = outcomeOn(before, squareNamed(move) ?? 0, view);
    return { board: writeBoard(board), points: pop?.points ?? 0, lines: pop?.lines ?? 0 };
  });
}

/** One for each square that the next unseen blocker can land on. */
function futures(view: BubblesView, move: string): BubblesState[] {
  const state = bubbles.suppose(view, "any");
  return SQUARES.map((nextBlocker) =>
    view.nextBlocker
      ? { ...bubbles.play(state, move), nextBlocker }
      : bubbles.play({ ...state, nextBlocker }, move),
  );
}

function explain(view: BubblesView, move: string, ratings: readonly Rating[]): Hint {
  const worths = ratings.map(({ worth }) => worth);
  const lowest = Math.min(...worths);
  const spread = Math.max(...worths) - lowest || 1;
  const heat = Object.fromEntries(
    ratings.map((rating) => [rating.move, (rating.worth - lowest) / spread]),
  );
  return {
    move,
    advice: `Play ${move}`,
    reason: reasonFor(view, squareNamed(move) ?? 0),
    places: [move],
    heat,
    cells: [],
  };
}

export const bubblesPlaybook: Playbook<BubblesState, BubblesView> = {
  entry: bubblesEntry,
  bots: {
    random,
    greedy,
    expert: async ({ view }) => bestOf(await rate(view), ({ worth }) => worth).move,
  },
  choices: (state) => ({ moves: bubbles.moves(state) }),
  outcomes,
  isExact: false,
  method:
    "These figures are estimates, from a table that the expert bot learned by playing itself.",
  ratesWholeGame: true,
  futures,
  rate,
  explain,
  compare,
};
