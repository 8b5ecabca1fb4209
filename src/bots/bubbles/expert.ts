import { emptySquares, parseBoard } from "../../games/bubbles/board.ts";
import { outcomeOn } from "../../games/bubbles/outlook.ts";
import { nameOf } from "../../games/bubbles/squares.ts";
import type { BubblesView } from "../../games/bubbles/types.ts";
import type { Rating } from "../playbook.ts";
import { parseTable, worthOf } from "./network.ts";
import { featuresOf } from "./patterns.ts";
import { TABLE } from "./table.ts";

const table = parseTable(TABLE);

/** Each empty square's points now, plus the learned worth of the board that it leaves. */
export function rate(view: BubblesView): Rating[] {
  const before = parseBoard(view.board);
  return emptySquares(before).map((square) => {
    const { board, pop, multiplier } = outcomeOn(before, square, view);
    return {
      move: nameOf(square),
      worth: (pop?.points ?? 0) + worthOf(featuresOf(board, multiplier), table),
    };
  });
}
