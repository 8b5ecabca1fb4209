// Trails as its rules read, on a text of 64 marks. It shares no code with the game.
const AXES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

const nameOf = (at: number) => `${"abcdefgh"[at % 8]}${(at >> 3) + 1}`;
const touches = (a: number, b: number) =>
  a !== b && Math.abs((a % 8) - (b % 8)) <= 1 && Math.abs((a >> 3) - (b >> 3)) <= 1;

function bubblesFrom(marks: string, x: number, y: number, dx: number, dy: number): number[] {
  const [nx, ny] = [x + dx, y + dy];
  if (nx < 0 || nx > 7 || marks[ny * 8 + nx] !== "o") return [];
  return [ny * 8 + nx, ...bubblesFrom(marks, nx, ny, dx, dy)];
}

const withMark = (marks: string, at: number, mark: string) =>
  marks.slice(0, at) + mark + marks.slice(at + 1);

function place(marks: string, at: number) {
  const [x, y] = [at % 8, at >> 3];
  let after = withMark(marks, at, "o");
  for (const [dx, dy] of AXES) {
    const line = [at, ...bubblesFrom(marks, x, y, dx, dy), ...bubblesFrom(marks, x, y, -dx, -dy)];
    if (line.length >= 4) for (const each of line) after = withMark(after, each, ".");
  }
  return after;
}

/** Tries every trail. */
export function plainSolutions(board: readonly string[], bubbles: number) {
  const found: string[][] = [];
  function search(marks: string, trail: number[]) {
    if (!marks.includes("o")) found.push(trail.map(nameOf));
    else if (trail.length < bubbles) {
      for (let at = 0; at < 64; at++) {
        if (marks[at] !== "." || (trail.length > 0 && !touches(trail.at(-1), at))) continue;
        search(place(marks, at), [...trail, at]);
      }
    }
  }
  search(board.join(""), []);
  return found;
}
