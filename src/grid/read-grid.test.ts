import fc from "fast-check";
import { encoder, Field } from "tetris-fumen";
import { describe, expect, test } from "vitest";
import { ValueError } from "../engine/errors.ts";
import { RaggedError } from "./errors.ts";
import { countLines, rowAt } from "./packed-grid.ts";
import { readGrid } from "./read-grid.ts";
import { tetris } from "./tetris.ts";

async function read(text, options) {
  const { grid, notes } = await readGrid(text, options);
  const rows = Array.from({ length: grid.height }, (_, y) => rowAt(grid, y).padEnd(grid.width));
  return { rows, notes, lines: countLines(grid) };
}

const marked = (row, filled, empty) => [...row].map((cell) => (cell === "x" ? filled : empty));
const each = (write) => (rows) => rows.map(write).join("\n");

const FORMS = {
  "JSON lists": (rows) =>
    JSON.stringify(
      rows.map((row) => [...row]),
      null,
      2,
    ),
  "JSON strings": (rows) => JSON.stringify(rows),
  "JSON numbers": (rows) => JSON.stringify(rows.map((row) => marked(row, 1, 0))),
  "a Python list": (rows) =>
    `# x\ngrid = [ # [\n${each((row) => `[${marked(row, "'#'", "‘’")}], # it's a row`)(rows)}\n]`,
  commas: each((row) => marked(row, "x", "").join(",")),
  "quoted semicolons": each((row) => marked(row, '"X"', '" "').join(";")),
  tabs: each((row) => marked(row, "1", "").join("\t")),
  spaces: each((row) => row),
  blocks: each((row) => marked(row, "█", "□").join("")),
  "a spaced picture": each((row) => marked(row, "■", "-").join(" ")),
  "a frame": (rows) => `  ┌──┐\n${each((row) => `  │${row}│`)(rows)}\n  └──┘`,
};

const grids = fc.integer({ min: 2, max: 6 }).chain((width) => {
  const row = fc.string({
    unit: fc.constantFrom("x", "x", " "),
    minLength: width,
    maxLength: width,
  });
  // Without one empty cell, a spaced picture is another grid.
  return fc.array(row, { minLength: 1 }).filter((rows) => rows.join("").includes(" "));
});

test.each(Object.keys(FORMS))("any grid comes back from %s, whatever the noise", async (form) => {
  const above = fc.constantFrom("", "\n\n", "\ufeff", "Homework 3, my board\n\n");
  const ending = fc.constantFrom("\n", "\r\n", "\r");
  await fc.assert(
    fc.asyncProperty(grids, above, fc.nat(2), ending, async (rows, top, below, lineBreak) => {
      const text = (top + FORMS[form](rows) + "\n".repeat(below)).replaceAll("\n", lineBreak);
      expect(await read(text)).toMatchObject({ rows, lines: tetris(rows.map((row) => [...row])) });
    }),
  );
});

test("any text gives a grid or a ValueError", async () => {
  const unit = fc.constantFrom(..."x. \n,\t|+[]\"'#q=\\", "v115@", "vh", "%");
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), fc.boolean(), async (text, pad) => {
      await read(text, { pad }).catch((error) => expect(error).toBeInstanceOf(ValueError));
    }),
    { numRuns: 3000 },
  );
});

test("a CRLF is one line break wherever it falls in a long text", async () => {
  expect((await read("x\r\n".repeat(100_000))).lines).toBe(100_000);
});

test.each([
  ["spaces as wide as the grid are a row", " \n  \nxx\n  \n   \n", ["  ", "xx", "  "]],
  ["# starts no comment in a picture", "#..\n###", ["x  ", "xxx"]],
  ["one column of marks is not spaced", " x\n .", [" x", "  "]],
  ["a frame may be spaced", "| x . x |\n| x x x |", ["x x", "xxx"]],
  ["a title may have brackets", "[Week 3]\nx.", ["x "]],
  ["JSON may escape its marks", '["\\u2588\\u25a1"]', ["x "]],
  ["a code fence is no row", "```text\nx.\n```\n", ["x "]],
  ["a table may have one column", '"x"\n""', ["x", " "]],
  ["a row may be empty", "[[]]", [""]],
])("%s", async (_, text, rows) => {
  expect((await read(text)).rows).toEqual(rows);
});

test.each([
  ["Board;;\n;;\nA;B;C\nx;x;x", 1, [/line 1 .*"Board;;"/, /line 3 .*"A;B;C"/]],
  ["x x x\nx   x", 0, [/only separate the cells, the count is 1/]],
  ["x   x\n  x x", 0, []],
  ["x,x,\nx,,", 0, [/last column is blank/]],
  ["  xx\n  x.", 0, [/first column is blank/]],
  ["xx.\nxx.", 0, []],
  ["# a comment\n[[1, 1]]", 1, []],
  ["\u001b[2J title\nxx", 1, [/"\\u001b\[2J title"/]],
])("%j has %i lines, and notes on what was unsure", async (text, lines, notes) => {
  expect(await read(text)).toMatchObject({
    lines,
    notes: notes.map((note) => expect.stringMatching(note)),
  });
});

test.each([
  ["xq\nxx", 1, 2, '"q" is not a cell'],
  ["    \n  q \nxxxx", 2, 3, '"q" is not a cell'],
  ["My board\r\n\r\nxxх", 3, 3, "U+0445"],
  ["xx,x\nxxxx\nxxxx", 1, 3, '"," is not a cell'],
  ["x,x\nx,xx", 2, 4, "second mark"],
  ["|xx|\n|xx", 2, 4, "right side"],
  ['[["x",\n "o"]]', 2, 3, '"o" is not a cell'],
  ['[["x" "x"]]', 1, 7, "a comma"],
  ['[["x"]', 1, 7, "the end of the text"],
  ['[["x"]]\n[["x"]]', 2, 1, "nothing after"],
  ["[[true,false]]", 1, 3, 'not "true"'],
  ["[[1, None]]", 1, 6, 'not "None"'],
  ["[[[[1]]]]", 1, 3, "a cell such as"],
  ['{"grid": []}', 1, 1, "a list of rows"],
  ["v115@", 1, 6, "cut short"],
])("%j is refused at line %i, column %i", async (text, line, column, cause) => {
  const error = await readGrid(text).catch((thrown) => thrown);
  expect(error.place).toEqual({ line, column });
  expect(error.message).toContain(`line ${line}, column ${column}`);
  expect(error.message).toContain(cause);
});

test("a ragged grid points at the missing cell, and padding fills it", async () => {
  const text = "Title\nxx\nxxx\n\nx";
  const error = await readGrid(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RaggedError);
  expect(error).toMatchObject({
    message: "non-rectangle grid is invalid: line 2 has 2 cells, line 3 has 3.",
    place: { line: 2, column: 3 },
  });
  expect(await read(text, { pad: true })).toMatchObject({
    rows: ["xx ", "xxx", "   ", "x  "],
    lines: 1,
  });
});

describe("a fumen", () => {
  const field = Field.create("T_________IIIIXXXXOO");
  const rows = ["x         ", "xxxxxxxxxx"];

  test.each([
    (code) => code,
    (code) => `https://example.com/?${code}#english.js`,
    (code) => `https://example.com/#?d=${encodeURIComponent(code)}&lng=en`,
  ])("is read as a code or a link (%#)", async (written) => {
    const code = encoder.encode([{ field, comment: "A long comment? ".repeat(9) }]);
    expect(await read(written(code))).toEqual({ rows, lines: 1, notes: [] });
  });

  test("gives its first page, and says what it left out", async () => {
    const operation = { type: "O", rotation: "spawn", x: 4, y: 1 };
    const code = encoder.encode([{ field, operation }, { field: Field.create() }]);
    const notes = [/first page/, /piece in play/].map((note) => expect.stringMatching(note));
    expect(await read(code)).toEqual({ rows, lines: 1, notes });
  });
});
