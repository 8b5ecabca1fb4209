// A Bubbles bot to start from: it plays beside as many bubbles as it can.
//   gridcade arena bubbles --bot examples/starter.js --bot greedy

function bubblesAround(board, move) {
  const x = "abcdefgh".indexOf(move[0]);
  const y = Number(move[1]) - 1;
  let count = 0;
  for (const dy of [-1, 0, 1]) {
    for (const dx of [-1, 0, 1]) if (board[y + dy]?.[x + dx] === "o") count++;
  }
  return count;
}

export default function bot({ game, view, moves }) {
  if (game !== "bubbles") return moves[0];
  const worths = moves.map((move) => bubblesAround(view.board, move));
  return moves[worths.indexOf(Math.max(...worths))];
}
