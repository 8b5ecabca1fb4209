import { expect, test } from "vitest";
import { openTerminal } from "../support/terminal.ts";

test("a terminal shows progress, and Ctrl-C reports the games so far", async () => {
  const terminal = openTerminal(["arena", "bubbles", "--bot", "random", "--games", "100000000"]);
  await terminal.sees(/░ [1-9][\d,]* of 100,000,000/);
  terminal.type("\x03");
  expect((await terminal.exited).exitCode).toBe(130);
  expect(terminal.text()).toMatch(/95% interval.*--seed \w+/s);
  expect(terminal.text()).not.toContain("░");
});
