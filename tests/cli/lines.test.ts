import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";

const GRIDS = "tests/fixtures/grids";
const LIMIT = 16 * 2 ** 20;
// The small heap fails any reader that keeps an object for each row or cell.
const COMMAND = ["--max-old-space-size=200", "dist/cli/main.js", "lines"];

function lines(args, input = "") {
  return spawnSync(process.execPath, [...COMMAND, ...args], { input, encoding: "utf8" });
}

const [, ...samples] = readFileSync(join(GRIDS, "expected.tsv"), "utf8").trim().split("\n");

test.each(samples.map((row) => row.split("\t")))("%s %s gives %s", (file, flag, expected) => {
  const { status, stdout, stderr } = lines([join(GRIDS, file), flag].filter(Boolean));
  const [, pattern] = expected.split("error: ");
  expect({ status, stdout }).toEqual(
    pattern ? { status: 1, stdout: "" } : { status: 0, stdout: `${expected}\n` },
  );
  if (pattern) expect(stderr).toMatch(new RegExp(pattern, "i"));
});

test("--show draws the grid above the count, and notes go to standard error", () => {
  expect(lines(["--show", "--pad"], "Board\nx\nxx\n")).toMatchObject({
    stdout: "x.\nxx  < complete\n1\n",
    stderr: 'Note: Skipped line 1 as a title: "Board".\n',
  });
});

test("blanks in doubt are refused with both counts, and --blanks settles them", () => {
  const text = "x,x,x,\nx,,x,\n";
  const stderr = expect.stringMatching(/is 0 if .* and 1 if .*--blanks cells or --blanks layout/);
  expect(lines([], text)).toMatchObject({ status: 1, stdout: "", stderr });
  expect(lines(["--blanks", "cells"], text)).toMatchObject({ stdout: "0\n", stderr: "" });
  expect(lines(["--blanks", "layout"], text)).toMatchObject({ stdout: "1\n", stderr: "" });
  expect(lines(["--blanks", "both"], text).status).toBe(2);
});

test("in an old code page, a title is skipped and a cell is refused", () => {
  expect(lines([], Buffer.from("Übung 3\nx.\nxx", "latin1")).stdout).toBe("1\n");
  expect(lines([], Buffer.from("ÛÛ\nÛ.", "latin1")).stderr).toMatch(/line 1, column 1.*UTF-8/);
});

test("--json tells which rows are complete", () => {
  const summary = { lines: 2, rows: 3, columns: 2, notes: [], complete: [1, 3] };
  const json = (...flags) => JSON.parse(lines(["-", "--json", ...flags], "##\n#_\n##").stdout);
  expect(json()).toEqual(summary);
  expect(json("--show")).toEqual({ ...summary, grid: ["xx", "x.", "xx"] });
});

test.each([
  ["no-such.txt", "there is no such file"],
  [GRIDS, "it is a folder, not a file"],
])("%s is refused with the cause", (file, cause) => {
  expect(lines([file])).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});

test("16 MiB of brackets is refused at the third", () => {
  expect(lines([], "[".repeat(LIMIT)).stderr).toContain("line 1, column 3");
});

test("a file over the limit is refused", () => {
  const folder = mkdtempSync(join(tmpdir(), "gridcade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "big.txt"), "x".repeat(LIMIT + 1));
  expect(lines([join(folder, "big.txt")])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("16 MiB"),
  });
});

test("input over the limit is refused without waiting for its end", async () => {
  const child = spawn(process.execPath, COMMAND);
  child.stdin.write("x".repeat(LIMIT + 1));
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("16 MiB") });
});
