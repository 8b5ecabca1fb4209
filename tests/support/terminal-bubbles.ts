import { bubbles } from "../../src/index.ts";
import { placeOf, type TestTerminal } from "./terminal.ts";

/** What the screen shows after this many moves. */
export const afterMoves = (count: number) => new RegExp(`MOVES.*\\n +${count} `);

/** A whole game that takes the first empty square after its opening: its moves, and its score after each. */
export function firstSquaresGame(seed: string, opening: readonly string[] = []) {
  const [moves, scores]: [string[], number[]] = [[], [0]];
  let state = bubbles.start(seed);
  for (let [move] = bubbles.moves(state); move; [move] = bubbles.moves(state)) {
    moves.push(opening[moves.length] ?? move);
    state = bubbles.play(state, moves.at(-1));
    scores.push(bubbles.view(state).score);
  }
  return { moves, scores };
}

export function place(terminal: TestTerminal, squares: readonly string[]) {
  for (const square of squares) terminal.click(...placeOf(square));
}
