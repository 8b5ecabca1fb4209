import { expect, onTestFinished, test } from "vitest";
import { courseOf } from "../../src/workshop/check.ts";
import { BubblesRun } from "../../src/workshop/runs/bubbles.ts";
import { ConsoleRun } from "../../src/workshop/runs/console.ts";
import { LinesRun } from "../../src/workshop/runs/lines.ts";
import { MOST_SHOWN, type Run, type RunSetup } from "../../src/workshop/runs/run.ts";
import { pythonHost } from "../support/python.ts";
import { solution } from "../support/solutions.ts";

async function started<Kind extends Run<object>>(
  RunOfKind: new (setup: RunSetup) => Kind,
  id: string,
  source: string,
) {
  const run = new RunOfKind({ course: courseOf(id), python: await pythonHost(), source, seed: 1 });
  onTestFinished(() => run.stop());
  await run.start();
  return run;
}

const IN_THE_CORNER = 'def drop_blocker(board):\n    board[7][7] = "#"\n    return 7, 7';

/** The later of two definitions counts. All the taps come at once, while Python is busy. */
async function bubbles(change: string, taps: string) {
  const source = [solution("bubbles"), IN_THE_CORNER, change].join("\n");
  const run = await started(BubblesRun, "bubbles", source);
  await Promise.all(taps.split(" ").map((square) => run.tap(square)));
  return run.state;
}

test("a cross of two fours scores 21, and a refused tap is no move", async () => {
  const state = await bubbles('print("Hello")', "a4 a4 b4 c4 h8 d1 d2 d3 d4");
  expect(state).toMatchObject({ moves: 7, score: 21, multiplier: 3, printed: "Hello\n" });
  expect(state.marks.rows.join("")).toBe(`${".".repeat(63)}#`);
  expect(state.marks.changes).toEqual([
    { type: "place", square: "d4" },
    { type: "pop", lines: ["a4 b4 c4 d4".split(" "), "d1 d2 d3 d4".split(" ")], points: 21 },
    { type: "blocker", square: "h8", hit: "blocker" },
  ]);
});

test("stubs and missing functions are left out, and a line that is only found glows", async () => {
  const change = "def pop(board, lines): pass\ndel is_valid";
  const state = await bubbles(change, "a1 a1 b1 c1 d1");
  expect(state).toMatchObject({ moves: 5, score: 0, unwritten: ["pop", "is_valid"] });
  expect(state.marks.glowing).toEqual(["a1", "b1", "c1", "d1"]);
});

test.each([
  ["def new_board(): return [1]", /`new_board` must return a list of 8 rows.*`\[1\]`/, 0],
  ['def place(b, r, c): b[r][c] = "O"', /After `place`, the board is not a list of 8 rows/, 0],
  ["def find_lines(b, r, c): print([])", /`find_lines` prints, but returns nothing/, 1],
  ["def next_multiplier(m, n): return m / n", /^Line \d+: Something is divided by zero/, 1],
])("a game ends at %s", async (change, message, moves) => {
  const state = await bubbles(change, "a1 b1");
  expect(state).toMatchObject({ phase: "over", moves });
  expect(state.trouble?.message).toMatch(message);
});

test("the pupil's is_over ends the game", async () => {
  const state = await bubbles("def is_over(board): return board[0][1] == 'o'", "a1 b1 c1");
  expect(state).toMatchObject({ phase: "over", moves: 2 });
  expect(state.trouble).toBeUndefined();
});

test("a console keeps its luck, takes answers typed ahead, and shows a pause", async () => {
  const source = `import random, time
print(random.random())
a = input("First? ")
print("Wait")
time.sleep(0.01)
print(a + input("Second? "))`;
  const run = await started(ConsoleRun, "tinselmoth", source);
  const text = () => run.state.pieces.map((piece) => piece.text).join("");
  const opening = text();
  expect(run.state.question).toBe("First?");
  const seen: string[] = [];
  run.onChange = () => seen.push(text());
  await Promise.all(["x", "y", "z"].map((answer) => run.answer(answer)));
  expect(seen).toContain(`${opening}x\nWait\n`);
  expect(text()).toBe(`${opening}x\nWait\nSecond? y\nxy\n`);
  expect(run.state.phase).toBe("over");
});

test("a console shows only the end of endless printing", async () => {
  const { state } = await started(ConsoleRun, "tinselmoth", 'while True: print("ho" * 40)');
  expect(state.trouble?.message).toMatch(/prints without end/);
  expect(state.pieces.map(({ text }) => text).join("")).toHaveLength(MOST_SHOWN + 1);
});

test("a failure on one grid is gone at the next, and a stopped run counts no more", async () => {
  const source = "oops\ndef tetris(grid):\n    return 1 // grid[0].count('x')";
  const run = await started(LinesRun, "lines", source);
  expect(run.state.skipped?.message).toMatch(/line 1 was skipped/);
  await run.count([[" "]]);
  expect(run.state.trouble?.error?.line).toBe(3);
  await run.count([["x"]]);
  expect(run.state).toMatchObject({ count: 1, trouble: undefined });
  const counting = run.count([["x", "x"]]);
  run.stop();
  await counting;
  expect(run.state).toMatchObject({ phase: "stopped", count: 1, trouble: undefined });
});
