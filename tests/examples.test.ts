import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" });
const sample = (name) => readFileSync(`tests/fixtures/grids/${name}`, "utf8");

test("check-tetris.js passes on both of its grids", () => {
  expect(node("examples/check-tetris.js")).toBe(
    "passed: the wall has 4 complete lines\npassed: the ragged grid throws a ValueError\n",
  );
});

test("check_tetris is true only for the right count, or the expected error", () => {
  const program = `
    import { check_tetris } from "./examples/check-tetris.js";
    const wall = ${sample("python-list.txt").split("=")[1]};
    const ragged = ${sample("ragged.json")};
    console.log(JSON.stringify({
      right: [check_tetris(wall, 4, false), check_tetris(ragged, null, true)],
      wrong: [check_tetris(wall, 3, false), check_tetris(wall, 4, true), check_tetris(ragged, 1)],
    }));`;
  const lastLine = node("--input-type=module", "--eval", program).trim().split("\n").at(-1);
  expect(JSON.parse(lastLine)).toEqual({ right: [true, true], wrong: [false, false, false] });
});
