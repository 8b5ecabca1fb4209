import fc from "fast-check";
import { encoder, Field } from "tetris-fumen";
import { describe, expect, test } from "vitest";
import { ValueError } from "../engine/errors.ts";
import { BlanksError, RaggedError } from "./errors.ts";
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
  "an indented picture": each((row) => `\t${marked(row, "1", "0").join("  ")} `),
  "a padded frame": each((row) => `| ${marked(row, "x", ".").join("")} |`),
  "a numbered frame": each((row, y) => `${String(y + 1).padStart(2)} |${row}|`),
  pandas: (rows) =>
    `,${[...rows[0]].map((_, x) => x)}\n${each((row, y) => `${y},${marked(row, "1", "0")}`)(rows)}`,
  "NumPy's savetxt": each((row) => marked(row, "1.000e+00", "0.000e+00").join(" ")),
  "a printed NumPy array": (rows) =>
    `[${each((row) => `[${marked(row, "1.", "0.").join(" ")}]`)(rows)}]`,
  "decimal commas": each((row) => marked(row, "1,0", "0,0").join(";")),
  "TRUE and FALSE": each((row) => marked(row, "TRUE", "FALSE").join("\t")),
  "JSON booleans": (rows) => JSON.stringify(rows.map((row) => marked(row, true, false))),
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
      const lines = tetris(rows.map((row) => [...row]));
      expect(await read(text, { blanks: "cells" })).toMatchObject({ rows, lines });
      // Left to itself, the reader gives the right count or none.
      const unaided = await read(text).catch((error) => error);
      if (!(unaided instanceof BlanksError)) expect(unaided.lines).toBe(lines);
    }),
  );
});

test("any text gives a grid, or a ValueError that shows no escape", async () => {
  const unit = fc.constantFrom(..."x. \n,\t|+[]\"'#q=\\", "v115@", "vh", "%");
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), fc.boolean(), async (text, pad) => {
      await read(text, { pad }).catch((error) => {
        expect(error).toBeInstanceOf(ValueError);
        expect(error.message).not.toMatch(/\\[tn]/);
      });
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
  ["1  0  1\n1  1  1", 1],
  ["| x..x |\n| xxxx |", 1],
  ["  x..x\n  xxxx", 1],
  ["x..x\nxxxx \nxxxx", 2],
  ["x..x\t\nxxxx\t", 1],
  ["1,0,1,\n1,1,1,", 1],
  ["xx .x\nxx xx", 1],
  ["x. x\nxxxx", 1],
  ["xx xx\nxx xx", 0],
  ['[["x", " "], ["x", " "]]', 0],
  [",,\nMy board,,\nx,,x\nx,x,x", 1],
  ["    \nMine\nx  x\nxxxx", 1],
  ["Board\nx...x\nxxxxx", 1],
  ["Board\n=====\nx...x\nxxxxx", 1],
  ["2024-05-06\nx.\nxx", 1],
  ["\ufffd\ufffd\ufffd\ufffd\ufffd 3\nx.\nxx", 1],
  ["abcd\nx..x\nxxxx", 1],
  ['"X1","X2"\n1,1\n0,1', 1],
  ['"","V1","V2"\n"1",1,1\n"2",0,1', 1],
  ["left,right\n0,1.0\n1,1.0", 1],
  ["0,1,2\n1,1,1\n1,0,1", 1],
  ["   0  1\n0  1  0\n1  1  1", 1],
  ["10 xxx\n9 x.x\n8 xxx", 2],
  ["9  xxx\n10 x x\n11 xxx", 2],
  ["xxx 3\nx.x 2\nxxx 1", 2],
  ["0,1,1\n1,1,1", 1],
  ["0 1 1\n1 1 1", 1],
  ["0. 1. 1.\n1. 1. 1.", 1],
  ["0 101\n1 111", 1],
  ["0. 111\n1. 111", 2],
  ["1. 111", 1],
  ["0: 1 1\n1: 0 1", 1],
  ["0 |111|\n1 |111|", 2],
  ["1) xx\n0) xx", 2],
  ['"X1"\n1\n0\n1', 2],
  [",Board,\n0,1,1\n1,1,1", 1],
  [",p,q\n0,1,1\n1,1,0", 1],
  ["1,1\n\n1,0\n \n1,1", 2],
  ["10 01\n11 11", 1],
  ["x\n\nx", 2],
  ["TRUE\n\nFALSE\nTRUE", 2],
  ["1.0\n0.0\n1.0", 2],
  ["1.0,0.0\n1.0,1.0", 1],
  ["1,1\r\r\n1,0\r\r\n", 1],
])("%j has %i complete lines, with or without padding", async (text, lines) => {
  expect((await read(text)).lines).toBe(lines);
  expect((await read(text, { pad: true })).lines).toBe(lines);
});

test.each([
  ["x,x,x,\nx,,x,", 1],
  ["1 1 1\n1 1 1", 2],
  ["  x  x\n  xxxx", 1],
  ["| x  x |\n| xxxx |", 1],
  ["xxxx \nxxxx", 2],
])("%j is refused with 0 and %i, until its blanks are settled", async (text, asLayout) => {
  await expect(read(text, { pad: true })).rejects.toThrow(new BlanksError(0, asLayout));
  expect((await read(text, { pad: true, blanks: "cells" })).lines).toBe(0);
  expect((await read(text, { blanks: "layout" })).lines).toBe(asLayout);
});

test.each([
  ["-.-\n---", 'Both "-" and "." mark an empty cell'],
  ['["00", "0."]', 'Both "0" and "." mark an empty cell'],
  ["x\tx\tx\nx\nx", "line 1 has 3 cells, line 2 has 1."],
  ["x,x,x\nx\nx", "line 1 has 3 cells, line 2 has 1."],
  ["https://example.com/?m110@7eEfYk", "old version 110"],
])("%j is refused with the cause", async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test.each([
  ["Board;;\n;;\nA;B;C\nx;x;x", 1, [/line 1 .*"Board;;"/, /line 3 .*"A;B;C"/]],
  ["x   x\n  x x", 0, []],
  ["xx.\nxx.", 0, []],
  ["# a comment\n[[1, 1]]", 1, []],
  ["\u001b[2J title\nxx", 1, [/: "\[2J title"/]],
  ['"A"\t"B"\n1\t1', 1, [/: ""A" "B""/]],
  ["1 xx\n2 x.", 1, [/row numbers/]],
])("%j has %i lines, and notes on what was skipped", async (text, lines, notes) => {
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
  ["x,x\nx,xx", 2, 3, '"xx" is not a cell'],
  ["IIIILLLJJJ\nxxxxxxxxxx", 1, 1, '"I" is not a cell'],
  ["ooxoo\nxxxxx", 1, 1, '"o" is not a cell'],
  ["o,o,x\nx,x,x", 1, 1, '"o" is not a cell'],
  ["..abc..\nxxxxxxx", 1, 3, '"a" is not a cell'],
  ["xabc\nxxxx", 1, 2, '"a" is not a cell'],
  ["RRGGBB\nxxxxxx", 1, 1, '"R" is not a cell'],
  ["****\nxxxx", 1, 1, '"*" is not a cell'],
  ["yes,yes\nx,x", 1, 1, '"yes" is not a cell'],
  ["0 111\n1 111", 1, 1, "the number of its row"],
  ["0  1 1\n1  1 0", 1, 1, "the number of its row"],
  ["111 1\n111 0", 2, 5, "the number of its row"],
  ["1 xx\n0 xx", 2, 1, "the number of its row"],
  ["1,1\n2,1", 2, 1, '"2" is not a cell'],
  ["1.0,0.5", 1, 5, '"0.5" is not a cell'],
  ["\ufffd\ufffd\ufffd\nx.x", 1, 1, "Save the file as UTF-8"],
  ["xx\u200bx", 1, 3, "an invisible character (U+200B)"],
  ["|xx|\n|xx", 2, 4, "right side"],
  ['[["x",\n "o"]]', 2, 3, '"o" is not a cell'],
  ['[["x" "x"]]', 1, 7, "a comma"],
  ['[["x"]', 1, 7, "the end of the text"],
  ['[["x"]]\n[["x"]]', 2, 1, "nothing after"],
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

test("a ragged grid names two lines that differ, and padding fills it", async () => {
  const text = "Title\nxx\nxxx\n\nx";
  const error = await readGrid(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RaggedError);
  expect(error).toMatchObject({
    message: "non-rectangle grid is invalid: line 2 has 2 cells, line 3 has 3.",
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
