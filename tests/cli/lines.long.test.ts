import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const LIMIT = 16 * 2 ** 20;
// The small heap fails any reader that keeps an object for each row or cell.
const COMMAND = ["--max-old-space-size=200", "dist/cli/main.js", "lines", "--pad"];

test.each([
  ["one long row", () => "x".repeat(LIMIT), 1],
  ["millions of rows", () => "x\n".repeat(LIMIT / 2), LIMIT / 2],
  ["millions of rows from Windows", () => "xx\r\n".repeat(LIMIT / 4), LIMIT / 4],
  ["a long row above short ones", () => "x".repeat(LIMIT / 2) + "\nx".repeat(LIMIT / 4), 1],
  ["a list", () => `[${"[1],".repeat(LIMIT / 4 - 1)}]`, LIMIT / 4 - 1],
])("16 MiB of %s is counted", (_, make, count) => {
  const result = spawnSync(process.execPath, COMMAND, { input: make(), encoding: "utf8" });
  expect(result).toMatchObject({ stdout: `${count}\n`, stderr: "" });
});
