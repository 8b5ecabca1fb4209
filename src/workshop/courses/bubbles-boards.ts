// The boards that the course `bubbles` is checked on, and their form in Python.
import * as v from "valibot";
import { type Draw, draws, pick } from "../../engine/draws.ts";
import { linesThrough, parseBoard } from "../../games/bubbles/board.ts";
import { RUNS, SHORTEST_LINE, SIDE, SQUARES, type Square } from "../../games/bubbles/squares.ts";
import type { Picture } from "../course.ts";
import type { Argument } from "../program.ts";

/** The 64 marks of a board, in reading order. */
export type Marks = string;

export type Point = readonly [row: number, column: number];

/** A board, and the square in question. */
export interface Position {
  readonly marks: Marks;
  readonly square: Square;
}

export const EMPTY_BOARD: Marks = ".".repeat(SQUARES.length);
export const POINT = v.strictTuple([
  v.pipe(v.number(), v.integer()),
  v.pipe(v.number(), v.integer()),
]);
export const LINES = v.array(v.array(POINT));

const BOARD = v.pipe(
  v.array(v.pipe(v.array(v.picklist([".", "o", "#"])), v.length(SIDE))),
  v.length(SIDE),
);

export const pointOf = (square: Square): Point => [Math.floor(square / SIDE), square % SIDE];
export const squareAt = ([row, column]: Point): Square => row * SIDE + column;
export const isOnBoard = (point: Point): boolean => point.every((at) => at >= 0 && at < SIDE);
export const tupleOf = (square: Square): Argument => ({ tuple: pointOf(square) });

export const rowsOf = (marks: Marks): string[] => marks.match(/.{8}/g) ?? [];
export const listsOf = (marks: Marks): string[][] => rowsOf(marks).map((row) => [...row]);

/** Undefined if a value from Python is no board. */
export function marksOf(value: unknown): Marks | undefined {
  return v.is(BOARD, value) ? value.flat().join("") : undefined;
}

export function withMark(marks: Marks, squares: readonly Square[], mark: string): Marks {
  return marks.replace(/./g, (old, square: Square) => (squares.includes(square) ? mark : old));
}

export function pictureOf(marks: Marks, marked: readonly Square[] = []): Picture {
  return { kind: "squares", rows: rowsOf(marks), marked: marked.map(pointOf) };
}

export function linesAt({ marks, square }: Position): readonly Square[][] {
  return linesThrough(parseBoard(rowsOf(marks)), square);
}

export function isDiagonal([first = 0, second = 0]: readonly Square[]): boolean {
  return ![1, SIDE].includes(second - first);
}

function runOfBubbles(marks: Marks): readonly Square[] | undefined {
  return RUNS.find((run) => run.every((square) => marks[square] === "o"));
}

/** A board without a line. Each square is first drawn from `choices`. */
export function drawnBoard(draw: Draw, choices: string): Marks {
  let marks = SQUARES.map(() => pick([...choices], draw)).join("");
  for (let run = runOfBubbles(marks); run; run = runOfBubbles(marks))
    marks = withMark(marks, [pick(run, draw)], "#");
  return marks;
}

/** The board without each of its pieces in turn, but for those on `kept`. */
export function emptierBoards(marks: Marks, kept: readonly Square[]): Marks[] {
  const pieces = SQUARES.filter((square) => marks[square] !== "." && !kept.includes(square));
  const halves =
    pieces.length > 3 ? [0, 1].map((half) => pieces.filter((_, n) => n % 2 === half)) : [];
  return [...halves, ...pieces.map((square) => [square])].map((gone) => withMark(marks, gone, "."));
}

/** Lays a pattern from a square on, round the edge if need be. `*` is the bubble just placed. */
function laid(pattern: string, start: Square, [down, right]: Point, marks = EMPTY_BOARD): Position {
  const [row, column] = pointOf(start);
  const squareOf = (n: number): Square =>
    squareAt([(row + n * down) % SIDE, (column + n * right + SIDE * SIDE) % SIDE]);
  return {
    marks: [...pattern].reduce(
      (board, mark, n) => withMark(board, [squareOf(n)], mark === "*" ? "o" : mark),
      marks,
    ),
    square: squareOf(pattern.indexOf("*")),
  };
}

const STRAIGHT: readonly Point[] = [
  [0, 1],
  [1, 0],
];
const DIAGONAL: readonly Point[] = [
  [1, 1],
  [1, -1],
];
const FOURS = ["ooo*", "*ooo", "o*oo", "oo*o"];
const NEAR_MISSES = [
  "oo*",
  "o*o",
  "oo.o*",
  "*o#oo",
  "oo#*",
  "oo*oo",
  "ooo*ooo",
  "o.ooo*",
  "#*ooo#",
];
const DRAWN_POSITIONS = 80;

/** Boards on which a bubble has just been placed, the simplest first. Only it can be in a line. */
export function placedPositions(hasDiagonals: boolean): Position[] {
  const draw = draws("bubbles", `lines ${hasDiagonals}`);
  const directions = hasDiagonals ? DIAGONAL : STRAIGHT;
  const startOf = ([, right]: Point): Square => squareAt([hasDiagonals ? 0 : 1, right < 0 ? 7 : 1]);
  const examples = [...FOURS, ...NEAR_MISSES].flatMap((pattern) =>
    directions.map((direction) => laid(pattern, startOf(direction), direction)),
  );
  const alone = [0, 7, 56, 63].map((square) => laid("*", square, [0, 1]));
  // Those that run off an edge come back in at the other, where a negative index would find them.
  const everywhere = SQUARES.flatMap((square) =>
    directions.flatMap((direction) =>
      ["ooo*", "*ooo"].map((four) => laid(four, square, direction)),
    ),
  );
  const middle = squareAt([3, 3]);
  const arms = [...directions, ...STRAIGHT].map(([down, right]) => ({
    start: squareAt([3 - 3 * down, 3 - 3 * right]),
    direction: [down, right] as const,
  }));
  const crosses = [2, 3, SHORTEST_LINE].map((count) =>
    arms
      .slice(0, count)
      .reduce(({ marks }, { start, direction }) => laid("ooo*", start, direction, marks), {
        marks: EMPTY_BOARD,
        square: middle,
      }),
  );
  const drawn = Array.from({ length: DRAWN_POSITIONS }, () => {
    const square = pick(SQUARES, draw);
    return { marks: withMark(drawnBoard(draw, "ooooo..#"), [square], "o"), square };
  });
  return [...examples, ...alone, ...crosses, ...everywhere, ...drawn].filter(
    (position) => hasDiagonals || !linesAt(position).some(isDiagonal),
  );
}

/** A board for a lesson, from lists of points. */
export function boardPicture(
  bubbles: readonly Point[],
  blockers: readonly Point[],
  marked: readonly Point[],
): Picture {
  const marks = withMark(EMPTY_BOARD, bubbles.map(squareAt), "o");
  return pictureOf(withMark(marks, blockers.map(squareAt), "#"), marked.map(squareAt));
}
