// The checks of `find_lines` and `pop`, in the course `bubbles`.
import * as v from "valibot";
import { parseBoard, writeBoard } from "../../games/bubbles/board.ts";
import { popLines } from "../../games/bubbles/rules.ts";
import { SHORTEST_LINE, SIDE } from "../../games/bubbles/squares.ts";
import type { Failure, Panel } from "../course.ts";
import type { Outcome, Program } from "../program.ts";
import {
  type Fault,
  haveSameItems,
  pythonOf,
  smallestFailure,
  type Trial,
  wrongValue,
} from "../trial.ts";
import {
  emptierBoards,
  isDiagonal,
  isOnBoard,
  LINES,
  linesAt,
  listsOf,
  type Marks,
  marksOf,
  POINT,
  type Point,
  type Position,
  pictureOf,
  placedPositions,
  pointOf,
  rowsOf,
  squareAt,
  tupleOf,
} from "./bubbles-boards.ts";

type Lines = readonly (readonly Point[])[];

const keyOf = (line: readonly Point[]): string => line.map(String).sort().join(" ");
const areSameLines = (a: Lines, b: Lines): boolean => haveSameItems(a.map(keyOf), b.map(keyOf));

function smallerPositions({ marks, square }: Position): Position[] {
  return emptierBoards(marks, [square]).map((emptier) => ({ marks: emptier, square }));
}

function slipIn(position: Position, got: Lines): string {
  const lines = linesAt(position);
  const expected = lines.map((line) => line.map(pointOf));
  const spanOf = (line: readonly Point[], axis: 0 | 1): number =>
    Math.max(...line.map((point) => point[axis])) - Math.min(...line.map((point) => point[axis]));
  const isWrapped = (line: readonly Point[]): boolean =>
    line.length < SIDE && Math.max(spanOf(line, 0), spanOf(line, 1)) === SIDE - 1;
  if (
    got.flat().some((point) => Math.min(...point) < 0) ||
    (lines.length === 0 && got.some(isWrapped))
  )
    return "A line has wrapped round the board. In Python the index -1 is the last one, so stop before an index goes below 0.";
  if (
    areSameLines(
      got.map((line) => line.map(([row, column]) => [column, row])),
      expected,
    )
  )
    return "Row and column are swapped. A square is `(row, column)`.";
  if (got.some((line) => new Set(line.map(String)).size < line.length))
    return "A square is in a line twice. Add the new bubble's own square only once.";
  if (got.some((line) => line.length < SHORTEST_LINE))
    return "A line has at least four squares, the new bubble's among them. Leave shorter runs out.";
  if (got.length > lines.length)
    return lines.length === 0
      ? "There is no line here. A line is an unbroken run of bubbles through the new one."
      : "There are too many lines. A long run is one line, and is returned once.";
  if (got.length === lines.length)
    return "A line has the wrong squares. It is the whole unbroken run, however long, and no more.";
  if (got.length > 0)
    return "A line is missing. One bubble can complete several, so look in every direction before you return.";
  const [[first = 0, second = 0] = []] = lines;
  const way = second - first === 1 ? "across" : "down";
  return isDiagonal([first, second])
    ? `The diagonal line that goes down to the ${second - first > SIDE ? "right" : "left"} was not found.`
    : `The line ${way} was not found. The new bubble can be at either end of it, or in between.`;
}

function judgeLines(position: Position, outcome: Outcome): Fault | undefined {
  const { value, shown, args } = outcome;
  if (!v.is(LINES, value)) {
    return v.is(v.array(POINT), value)
      ? "This is a list of squares. Return a list of lines, each a list of squares, even for one line."
      : wrongValue(
          "find_lines",
          outcome,
          "Return a list of lines, each a list of `(row, column)`. With no line, return `[]`.",
        );
  }
  if (
    !areSameLines(
      value,
      linesAt(position).map((line) => line.map(pointOf)),
    )
  ) {
    const marked = value.flat().map((point) => (isOnBoard(point) ? point : wrapped(point)));
    return {
      message: slipIn(position, value),
      got: {
        text: shown,
        picture: pictureOf(position.marks, marked.filter(isOnBoard).map(squareAt)),
      },
    };
  }
  return marksOf(args[0]) === position.marks
    ? undefined
    : "`find_lines` changed the board. It must only look.";
}

/** The square that Python finds at a negative index. */
function wrapped([row, column]: Point): Point {
  return [row < 0 ? row + SIDE : row, column < 0 ? column + SIDE : column];
}

export function checkFindLines(program: Program, hasDiagonals: boolean): Promise<Failure | null> {
  return smallestFailure<Position>(program, {
    name: "find_lines",
    cases: placedPositions(hasDiagonals),
    args({ marks, square }) {
      const [row, column] = pointOf(square);
      return { board: listsOf(marks), row, column };
    },
    picture: ({ marks, square }) => pictureOf(marks, [square]),
    expected(position) {
      const lines = linesAt(position);
      const text = pythonOf(lines.map((line) => line.map(tupleOf)));
      return { text, picture: pictureOf(position.marks, lines.flat()) };
    },
    judge: judgeLines,
    smaller: smallerPositions,
  });
}

function afterPop({ marks, square }: Position): { marks: Marks; count: number } {
  const { board, pop } = popLines(parseBoard(rowsOf(marks)), square, 1);
  return { marks: writeBoard(board).join(""), count: pop?.squares.length ?? 0 };
}

function judgePop(position: Position, outcome: Outcome): Fault | undefined {
  const { marks, count } = afterPop(position);
  const after = marksOf(outcome.args[0]);
  const got = { text: outcome.shown, picture: after ? pictureOf(after) : undefined };
  if (after !== marks) {
    const message =
      after === position.marks
        ? "The board is as it was. Change the board that you are given, with `=` and not `==`."
        : 'The wrong squares were changed. Each square of each line becomes `"."`, and no other.';
    return { message, got };
  }
  if (outcome.value === count) return undefined;
  const slip =
    outcome.value === linesAt(position).flat().length
      ? "The bubble where the lines cross is counted more than once."
      : "The board is right, but `pop` must return how many bubbles went.";
  return { message: wrongValue("pop", outcome, slip), got };
}

const POP: Omit<Trial<Position>, "cases"> = {
  name: "pop",
  args: (position) => ({
    board: listsOf(position.marks),
    lines: linesAt(position).map((line) => line.map(tupleOf)),
  }),
  picture: (position) => pictureOf(position.marks, linesAt(position).flat()),
  expected(position): Panel {
    const { marks, count } = afterPop(position);
    return { text: String(count), picture: pictureOf(marks) };
  },
  judge: judgePop,
  smaller: smallerPositions,
};

/** A pupil's `pop` may count on the kind of lines that their own `find_lines` returns, such as sets. */
async function popsOwnLines(program: Program, cases: readonly Position[]): Promise<boolean> {
  const calls = cases.flatMap(({ marks, square }) => [
    { name: "find_lines", args: [listsOf(marks), ...pointOf(square)], keep: "lines" },
    { name: "pop", args: [listsOf(marks), { kept: "lines" }] },
  ]);
  const outcomes = await program.callAll(calls, ({ ending }) => ending !== "returned");
  return cases.every((position, index) => {
    const outcome = outcomes[2 * index + 1];
    return outcome?.ending === "returned" && judgePop(position, outcome) === undefined;
  });
}

export async function checkPop(program: Program): Promise<Failure | null> {
  // What a line looks like hardly matters to `pop`, so a part of the plain ones will do.
  const cases = placedPositions(true).filter(
    (position, index) => index % 5 === 0 || linesAt(position).length > 1,
  );
  const failure = await smallestFailure(program, { ...POP, cases });
  return failure?.error && (await popsOwnLines(program, cases)) ? null : failure;
}
