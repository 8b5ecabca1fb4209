// The checks of the course `lines`.
import { draws } from "../../engine/draws.ts";
import { EMPTY, FILLED, NOT_A_RECTANGLE, tetris } from "../../grid/tetris.ts";
import type { Course, Step } from "../course.ts";
import type { Outcome } from "../program.ts";
import { errorLine, whyNotReturned } from "../python-errors.ts";
import { isSame, smallestFailure, type Trial, wrongValue } from "../trial.ts";

type Rows = readonly string[];

const DRAWN_CASES = 150;
const LARGEST_SIDE = 12;
/** The errors that come of a slip, and not of a `raise` with the wrong class. */
const ACCIDENTS = ["LookupError", "NameError", "AttributeError", "RecursionError", "MemoryError"];

const cellsOf = (rows: Rows): string[][] => rows.map((row) => [...row]);
const isRagged = (rows: Rows): boolean => new Set(rows.map((row) => row.length)).size > 1;

function drawnGrids(topic: string): string[][] {
  const draw = draws("lines", topic);
  return Array.from({ length: DRAWN_CASES }, () => {
    const length = 1 + draw(LARGEST_SIDE);
    return Array.from({ length: 1 + draw(LARGEST_SIDE) }, () => {
      const gaps = draw(3);
      return Array.from({ length }, () => (draw(length + 1) < gaps ? EMPTY : FILLED)).join("");
    });
  });
}

/** One row is made longer or shorter, anywhere in the grid. */
function drawnRaggedGrids(): Rows[] {
  const draw = draws("lines", "odd rows");
  return drawnGrids("ragged")
    .map((rows) => {
      const odd = draw(rows.length);
      const change = (row: string): string =>
        row.length > 1 && draw(2) ? row.slice(1) : row + FILLED;
      return rows.map((row, y) => (y === odd ? change(row) : row));
    })
    .filter(isRagged);
}

/** Without one row, or one column. */
function smallerGrids(rows: Rows): Rows[] {
  const columns = [...(rows[0] ?? "")].map((_, x) =>
    rows.map((row) => row.slice(0, x) + row.slice(x + 1)),
  );
  return [...rows.map((_, y) => rows.toSpliced(y, 1)), ...columns].filter(
    (grid) => grid.length > 0 && !grid.includes("") && isRagged(grid) === isRagged(rows),
  );
}

const ON_GRIDS = {
  name: "tetris",
  args: (rows) => ({ grid: cellsOf(rows) }),
  picture: (rows) => ({ kind: "grid", rows }),
  smaller: smallerGrids,
} satisfies Partial<Trial<Rows>>;

function judgeCount(rows: Rows, outcome: Outcome): string | undefined {
  const count = tetris(cellsOf(rows));
  if (outcome.value === count) {
    return isSame(outcome.args[0], cellsOf(rows))
      ? undefined
      : "The count is right, but `tetris` changed the grid. It must leave the grid as it was.";
  }
  const sentence =
    typeof outcome.value === "number"
      ? `The count is too ${outcome.value > count ? "high" : "low"}. A row counts once, if it has no \`" "\` in it.`
      : "`tetris` must return a number.";
  return wrongValue("tetris", outcome, sentence);
}

function judgeRaise(outcome: Outcome): string | undefined {
  if (outcome.error?.types.includes("ValueError")) return undefined;
  if (outcome.error?.types.some((type) => ACCIDENTS.includes(type))) return whyNotReturned(outcome);
  if (outcome.error) return `It raises ${outcome.error.types[0]}, and must raise ValueError.`;
  return /ValueError|rectangle/.test(outcome.shown)
    ? "It returns the error. Write `raise` in place of `return`."
    : "These rows differ in length, and `tetris` raised no error.";
}

function raggedStep(
  expected: string,
  judge: (outcome: Outcome) => string | undefined,
): Step["check"] {
  const examples = [
    ["xx", "x"],
    ["x", "xx"],
    ["x ", " "],
    ["x", "x", "xx"],
    ["x", "xx", "x"],
    ["xx", "x", "xxx"],
  ];
  return (program) =>
    smallestFailure<Rows>(program, {
      ...ON_GRIDS,
      cases: [...examples, ...drawnRaggedGrids()],
      mayRaise: true,
      expected: () => ({ text: expected }),
      judge(_, outcome) {
        const message = judge(outcome);
        const got = { text: outcome.error ? errorLine(outcome.error) : outcome.shown };
        return message && { message, got };
      },
    });
}

export const linesCourse: Course = {
  id: "lines",
  title: "Count the lines",
  steps: [
    {
      id: "count",
      title: "Count",
      marks: 70,
      functions: ["tetris"],
      check: (program) =>
        smallestFailure<Rows>(program, {
          ...ON_GRIDS,
          cases: [
            ["x"],
            [" "],
            ["xx"],
            ["x "],
            [" x"],
            ["x", "x"],
            [" ", "x"],
            ...drawnGrids("count"),
          ],
          expected: (rows) => ({ text: String(tetris(cellsOf(rows))) }),
          judge: judgeCount,
        }),
    },
    {
      id: "ragged",
      title: "Ragged rows",
      marks: 90,
      functions: ["tetris"],
      check: raggedStep("ValueError", judgeRaise),
    },
    {
      id: "message",
      title: "The message",
      marks: 100,
      functions: ["tetris"],
      check: raggedStep(
        `ValueError: ${NOT_A_RECTANGLE}`,
        (outcome) =>
          judgeRaise(outcome) ??
          (outcome.error?.message === NOT_A_RECTANGLE
            ? undefined
            : "The message must match letter for letter, with no capital and no full stop."),
      ),
    },
  ],
};
