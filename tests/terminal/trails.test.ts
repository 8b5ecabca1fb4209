import { expect, test } from "vitest";
import { KEYS, openTerminal, placeOf } from "../support/terminal.ts";

const STEP_7 = ["play", "trails", "--option", "step=7"];

test("a step teaches its idea, marks what may come next, and refuses the rest", async () => {
  const terminal = openTerminal(STEP_7);
  await terminal.sees("Let a ready line wait");
  expect(terminal.text()).not.toContain("SCORE");
  terminal.type(KEYS.up, KEYS.right, KEYS.enter);
  await terminal.sees("The next must touch e3.");
  await terminal.sees(/TO PLACE.*\n +1 /);
  const [x, y] = placeOf("f3");
  expect(terminal.lines()[y]?.slice(x, x + 3)).toBe(" : ");
  terminal.click(...placeOf("h8"));
  await terminal.sees("h8 does not touch e3");
  terminal.click(...placeOf("e4"));
  await terminal.sees("Enter next");
});

test("the line dialogue shows the trail and what is left to place", async () => {
  const terminal = openTerminal([...STEP_7, "--plain"]);
  await terminal.sees("To place 2");
  await terminal.sees("Let a ready line wait");
  terminal.type("e3\r");
  await terminal.sees("To place 1   Trail e3");
  terminal.type("e4\r");
  await terminal.sees("Every bubble popped");
});
