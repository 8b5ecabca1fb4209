// Mend the Wall the slow and obvious way: on a grid of cells, with each stone falling row by row.
const PICTURES = { P: "xx", L: "xxx", C: "x. xx", W: "xx. xxx", A: "xxx x.x", S: "xxx xxx" };

/** Each different way that a stone lies, as cells from its lower left corner. */
function shapesOf(initial) {
  let rows = PICTURES[initial].split(" ");
  const seen = [];
  while (!seen.includes(rows.join(" "))) {
    seen.push(rows.join(" "));
    rows = [...rows[0]].map((_, x) =>
      rows
        .map((row) => row[x])
        .reverse()
        .join(""),
    );
  }
  return seen.map((picture) =>
    picture
      .split(" ")
      .reverse()
      .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "x" ? [[x, y]] : []))),
  );
}

const SHAPES = Object.fromEntries(Object.keys(PICTURES).map((each) => [each, shapesOf(each)]));

export const gridOf = ({ heights, line }) =>
  Array.from({ length: line }, (_, y) => heights.map((height) => y < height));

/** Each legal move, with the grid after it. */
export function plainPlaces(grid, initial) {
  const places = [];
  for (const [turns, shape] of SHAPES[initial].entries()) {
    for (let x = 0; shape.every(([dx]) => x + dx < grid[0].length); x++) {
      const isFree = (y) => y >= 0 && shape.every(([dx, dy]) => !grid[y + dy]?.[x + dx]);
      let y = grid.length;
      while (isFree(y - 1)) y--;
      if (shape.some(([, dy]) => y + dy >= grid.length)) continue;
      const after = grid.map((row) => [...row]);
      for (const [dx, dy] of shape) after[y + dy][x + dx] = true;
      const isSnug = shape.every(([dx, dy]) => y + dy === 0 || after[y + dy - 1][x + dx]);
      if (isSnug) places.push({ move: `${x + 1}:${turns}`, after });
    }
  }
  return places;
}

export function plainSolutions(grid, stones): string[][] {
  if (stones.length === 0) return [[]];
  return plainPlaces(grid, stones[0]).flatMap(({ move, after }) =>
    plainSolutions(after, stones.slice(1)).map((rest) => [move, ...rest]),
  );
}

/** The most stones that can be laid. */
export function plainReach(grid, stones): number {
  const places = stones.length > 0 ? plainPlaces(grid, stones[0]) : [];
  return Math.max(0, ...places.map(({ after }) => 1 + plainReach(after, stones.slice(1))));
}
