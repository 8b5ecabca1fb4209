// The tutorial's last bot. It holds lines back until two can pop at once, and so beats greedy.
//   gridcade arena bubbles --bot examples/crosses.js --bot greedy

const nameOf = (x, y) => `${"abcdefgh"[x]}${y + 1}`;

/** The runs of four squares that hold no blocker, each with the squares that it still lacks. */
function openRuns(board) {
  const runs = [];
  for (const direction of ["1 0", "0 1", "1 1", "-1 1"]) {
    const [dx, dy] = direction.split(" ").map(Number);
    for (let start = 0; start < 64; start++) {
      const squares = [0, 1, 2, 3].map((n) => [(start % 8) + n * dx, (start >> 3) + n * dy]);
      if (squares.some(([x, y]) => (board[y]?.[x] ?? "#") === "#")) continue;
      const gaps = squares.filter(([x, y]) => board[y][x] === ".").map(([x, y]) => nameOf(x, y));
      runs.push({ direction, gaps });
    }
  }
  return runs;
}

function best(items, worthOf) {
  const worths = items.map(worthOf);
  return items[worths.indexOf(Math.max(...worths))];
}

/** Each way for two runs to meet at an empty square, and the other squares that they lack. */
function crosses(runs, moves) {
  return moves.flatMap((centre) => {
    const through = runs.filter(({ gaps }) => gaps.includes(centre));
    return through.flatMap((a) =>
      through
        .filter((b) => a.direction < b.direction)
        .map((b) => ({ centre, arms: [...a.gaps, ...b.gaps].filter((gap) => gap !== centre) })),
    );
  });
}

export default function bot({ view, moves }) {
  const runs = openRuns(view.board);
  const promise = (move) =>
    runs.reduce((sum, { gaps }) => sum + (gaps.includes(move) ? 4 ** (4 - gaps.length) : 0), 0);
  const popping = new Set(runs.flatMap(({ gaps }) => (gaps.length === 1 ? gaps : [])));

  const plans = crosses(runs, moves).filter(({ arms }) => !arms.some((arm) => popping.has(arm)));
  const plan = best(plans, ({ arms }) => -arms.length);
  if (!plan) return best(moves, promise);
  return plan.arms.length === 0 ? plan.centre : best(plan.arms, promise);
}
