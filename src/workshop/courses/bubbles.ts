// The checks of the course `bubbles`.

import * as v from "valibot";
import { draws, pick } from "../../engine/draws.ts";
import { contentOf, firstOpenRun, parseBoard } from "../../games/bubbles/board.ts";
import { RUNS, SIDE, SQUARES, type Square } from "../../games/bubbles/squares.ts";
import type { Course, Failure } from "../course.ts";
import type { Argument, Outcome, Program } from "../program.ts";
import {
  chanceFailure,
  countOf,
  type Fault,
  isPlausible,
  pythonOf,
  smallestFailure,
  type Trial,
  wrongValue,
} from "../trial.ts";
import {
  drawnBoard,
  EMPTY_BOARD,
  emptierBoards,
  isDiagonal,
  isOnBoard,
  listsOf,
  type Marks,
  marksOf,
  POINT,
  type Point,
  type Position,
  pictureOf,
  pointOf,
  rowsOf,
  squareAt,
  withMark,
} from "./bubbles-boards.ts";
import { checkFindLines, checkPop } from "./bubbles-lines.ts";

const BLOCKER_TRIES = 1_600;
const OWN_BOARD = { kept: "board" };

function judgeNewBoard(outcome: Outcome, isSecond: boolean): Fault | undefined {
  const marks = marksOf(outcome.value);
  if (marks === EMPTY_BOARD) return undefined;
  if (!marks)
    return wrongValue(
      "new_board",
      outcome,
      'A board is a list of 8 rows, and a row is a list of 8 `"."`.',
    );
  const message = isSecond
    ? "The second board has the first one's bubble. Make new lists inside `new_board`, each time."
    : 'Every square of a new board is `"."`.';
  return { message, got: { text: "This board", picture: pictureOf(marks) } };
}

function judgePlace({ marks, square }: Position, { args }: Outcome): Fault | undefined {
  const after = marksOf(args[0]);
  if (after === withMark(marks, [square], "o")) return undefined;
  if (!after)
    return 'Afterwards the board is no longer 8 rows of 8 marks. A bubble is the small letter `"o"`.';
  const [row, column] = pointOf(square);
  const changed = SQUARES.filter((each) => after[each] !== marks[each]);
  let message = "Only the one square may change.";
  if (changed.length === 0)
    message = "The board is as it was. Change the board that you are given, with `=` and not `==`.";
  else if (changed.length === SIDE)
    message =
      "A whole column changed, because all 8 rows are one and the same list. In `new_board`, make a new list for each row.";
  else if (changed[0] === squareAt([column, row]) && row !== column)
    message = "Row and column are swapped. The row comes first.";
  return { message, got: { text: "This board", picture: pictureOf(after, changed) } };
}

async function checkBoard(program: Program): Promise<Failure | null> {
  const draw = draws("bubbles", "place");
  const newBoard = (isSecond: boolean): Trial<null> => ({
    name: "new_board",
    cases: [null],
    keep: OWN_BOARD.kept,
    args: () => ({}),
    expected: () => ({ text: "An empty board", picture: pictureOf(EMPTY_BOARD) }),
    judge: (_, outcome) => judgeNewBoard(outcome, isSecond),
  });
  const place = (cases: Position[], isOwn: boolean): Trial<Position> => ({
    name: "place",
    cases,
    args({ marks, square }): Record<string, Argument> {
      const [row, column] = pointOf(square);
      return { board: isOwn ? OWN_BOARD : listsOf(marks), row, column };
    },
    picture: ({ marks, square }) => pictureOf(marks, [square]),
    expected: ({ marks, square }) => ({
      text: "This board",
      picture: pictureOf(withMark(marks, [square], "o"), [square]),
    }),
    judge: judgePlace,
  });
  const everySquare = SQUARES.map((square) => ({
    marks: withMark(drawnBoard(draw, "......o#"), [square], "."),
    square,
  }));
  return (
    (await smallestFailure(program, newBoard(false))) ??
    (await smallestFailure(
      program,
      place([{ marks: EMPTY_BOARD, square: squareAt([2, 5]) }], true),
    )) ??
    (await smallestFailure(program, newBoard(true))) ??
    (await smallestFailure(program, place(everySquare, false)))
  );
}

function judgeBlocker(marks: Marks, outcome: Outcome): Fault | undefined {
  const { value, args, shown } = outcome;
  if (!v.is(POINT, value))
    return wrongValue("drop_blocker", outcome, "Return the square as `(row, column)`.");
  if (!isOnBoard(value)) return "That square is off the board. Rows and columns go from 0 to 7.";
  const after = marksOf(args[0]);
  if (after === withMark(marks, [squareAt(value)], "#")) return undefined;
  return {
    message:
      'The square that is returned must now hold `"#"`, whatever it held, and no other may change.',
    got: { text: shown, picture: after ? pictureOf(after, [squareAt(value)]) : undefined },
  };
}

function judgeLandings(marks: Marks, values: unknown[]): Exclude<Fault, string> | undefined {
  const landings = v.parse(v.array(POINT), values).map(squareAt);
  const hits = (squares: readonly Square[]): number =>
    countOf(landings, (square) => squares.includes(square));
  const sides = [0, 1].flatMap((axis) =>
    Array.from({ length: SIDE }, (_, at) =>
      SQUARES.filter((square) => pointOf(square)[axis] === at),
    ),
  );
  const contents = [..."o#"].map((mark) => SQUARES.filter((square) => marks[square] === mark));
  const groups = [...contents, ...sides, ...SQUARES.map((square) => [square])];
  const odd = groups.find(
    (group) => !isPlausible(hits(group), landings.length, group.length / SQUARES.length),
  );
  if (!odd) return undefined;
  const missed = SQUARES.filter((square) => !landings.includes(square));
  const advice = contents.some((group) => group.every((square) => missed.includes(square)))
    ? "A blocker can land on a bubble or on another blocker too."
    : "Draw the row and the column apart, each from 0 to 7.";
  const marked = missed.length > 0 ? missed : odd;
  const due = Math.round((landings.length * marked.length) / SQUARES.length);
  return {
    message: `All 64 squares must be about as likely. ${advice}`,
    expected: { text: `About ${due} of ${landings.length} on the marked squares` },
    got: { text: `${hits(marked)} of ${landings.length}`, picture: pictureOf(marks, marked) },
  };
}

function checkBlocker(program: Program): Promise<Failure | null> {
  const trial: Trial<Marks> = {
    name: "drop_blocker",
    cases: [drawnBoard(draws("bubbles", "blocker"), "....o#")],
    args: (marks) => ({ board: listsOf(marks) }),
    picture: (marks) => pictureOf(marks),
    expected: () => ({ text: "Any square, which now holds a blocker" }),
    judge: judgeBlocker,
  };
  return chanceFailure(program, trial, BLOCKER_TRIES, judgeLandings);
}

interface Aim {
  readonly marks: Marks;
  readonly point: Point;
}

const isValid = ({ marks, point }: Aim): boolean =>
  isOnBoard(point) && contentOf(parseBoard(rowsOf(marks)), squareAt(point)) === "empty";

function checkIsValid(program: Program): Promise<Failure | null> {
  const draw = draws("bubbles", "valid");
  const outside: Point[] = [
    [-1, 0],
    [0, -1],
    [8, 0],
    [0, 8],
    [-1, -1],
    [8, 8],
    [-8, 3],
    [3, -9],
    [3, 20],
  ];
  const crowded = drawnBoard(draw, "..o#");
  return smallestFailure<Aim>(program, {
    name: "is_valid",
    cases: [
      ...[..."o#."].map(
        (mark): Aim => ({ marks: withMark(EMPTY_BOARD, [squareAt([2, 5])], mark), point: [2, 5] }),
      ),
      ...[...outside, ...SQUARES.map(pointOf)].map((point) => ({ marks: EMPTY_BOARD, point })),
      ...SQUARES.map((square) => ({ marks: crowded, point: pointOf(square) })),
    ],
    args: ({ marks, point: [row, column] }) => ({ board: listsOf(marks), row, column }),
    picture: ({ marks, point }) => pictureOf(marks, isOnBoard(point) ? [squareAt(point)] : []),
    expected: (aim) => ({ text: pythonOf(isValid(aim)) }),
    judge(aim, outcome) {
      if (marksOf(outcome.args[0]) !== aim.marks)
        return "`is_valid` changed the board. It must only look.";
      if (outcome.isTrue === isValid(aim)) return undefined;
      if (isValid(aim))
        return wrongValue(
          "is_valid",
          outcome,
          "This square is on the board and empty, so it is valid.",
        );
      if (Math.min(...aim.point) < 0)
        return "A negative index wraps round the board: in Python, -1 is the last row or column. It is not valid here.";
      return isOnBoard(aim.point)
        ? "This square is not empty, so it is not valid."
        : "This square is off the board, so it is not valid.";
    },
    smaller: ({ marks, point }) =>
      emptierBoards(marks, []).map((emptier) => ({ marks: emptier, point })),
  });
}

const isOver = (marks: Marks): boolean => firstOpenRun(parseBoard(rowsOf(marks)), 0) < 0;

/** Between a full board and one with room for a straight line, the pupil chooses, so none is tried. */
function checkIsOver(program: Program): Promise<Failure | null> {
  const draw = draws("bubbles", "over");
  const blocked = withMark(EMPTY_BOARD, SQUARES, "#");
  const withOneRun = RUNS.filter((run) => !isDiagonal(run)).flatMap((run) => [
    withMark(blocked, run, "."),
    withMark(withMark(blocked, run, "o"), [pick(run, draw)], "."),
  ]);
  const full = Array.from({ length: 10 }, () => drawnBoard(draw, "oo#"));
  return smallestFailure<Marks>(program, {
    name: "is_over",
    cases: [EMPTY_BOARD, blocked, withMark(EMPTY_BOARD, [0], "#"), ...full, ...withOneRun],
    args: (marks) => ({ board: listsOf(marks) }),
    picture: (marks) => pictureOf(marks),
    expected: (marks) => ({ text: pythonOf(isOver(marks)) }),
    judge(marks, outcome) {
      if (marksOf(outcome.args[0]) !== marks)
        return "`is_over` changed the board. It must only look.";
      if (outcome.isTrue === isOver(marks)) return undefined;
      return isOver(marks)
        ? wrongValue("is_over", outcome, "This board is full, so the game is over.")
        : "A line can still be made here, so the game is not over. Look at every square before you answer `True`.";
    },
  });
}

function checkMultiplier(program: Program): Promise<Failure | null> {
  return smallestFailure<readonly [number, number]>(program, {
    name: "next_multiplier",
    cases: [1, 2, 3, 4, 5, 7, 9].flatMap((multiplier) =>
      [0, 1, 2, 3, 4].map((lines) => [multiplier, lines] as const),
    ),
    args: ([multiplier, line_count]) => ({ multiplier, line_count }),
    expected: ([multiplier, lines]) => ({ text: lines < 2 ? "1" : `More than ${multiplier}` }),
    judge([multiplier, lines], outcome) {
      const { value } = outcome;
      if (lines < 2 ? value === 1 : typeof value === "number" && value > multiplier)
        return undefined;
      const rule =
        lines < 2
          ? "With fewer than two lines, the multiplier goes back to 1."
          : "With two lines or more, the multiplier must be more than it was.";
      return wrongValue("next_multiplier", outcome, rule);
    },
  });
}

export const bubblesCourse: Course = {
  id: "bubbles",
  title: "Bubbles",
  steps: [
    {
      id: "board",
      title: "The board",
      marks: 20,
      functions: ["new_board", "place"],
      check: checkBoard,
    },
    {
      id: "blocker",
      title: "Blockers",
      marks: 30,
      functions: ["drop_blocker"],
      check: checkBlocker,
    },
    {
      id: "valid",
      title: "Valid moves",
      marks: 40,
      functions: ["is_valid", "is_over"],
      check: async (program) => (await checkIsValid(program)) ?? checkIsOver(program),
    },
    {
      id: "straight",
      title: "Straight lines",
      marks: 50,
      functions: ["find_lines"],
      check: (program) => checkFindLines(program, false),
    },
    {
      id: "diagonal",
      title: "Diagonals",
      marks: 60,
      functions: ["find_lines"],
      check: (program) => checkFindLines(program, true),
    },
    { id: "score", title: "Popping", marks: 80, functions: ["pop"], check: checkPop },
    {
      id: "multiplier",
      title: "Multiplier",
      marks: 90,
      functions: ["next_multiplier"],
      check: checkMultiplier,
    },
  ],
};
