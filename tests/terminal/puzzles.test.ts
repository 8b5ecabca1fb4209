import { expect, test } from "vitest";
import { dataFolder, KEYS, openTerminal } from "../support/terminal.ts";

const ROWS = ["oo......", ...Array(7).fill("........")];
const DRAWN = [
  "play",
  "trails",
  "--option",
  `board=${JSON.stringify(ROWS)}`,
  "--option",
  "bubbles=2",
];

test("a step is solved with hints, leads to the next, and is lit on the ladder", async () => {
  const terminal = openTerminal(["play", "trails", "--option", "step=1"]);
  await terminal.sees("Step 1 of 60");
  terminal.type("h");
  await terminal.sees("It can still be solved");
  terminal.type("h");
  await terminal.sees(/Play [a-h][1-8]\./);
  terminal.type(KEYS.enter);
  await terminal.sees("Enter next");
  expect(terminal.text()).toContain("2 hints");
  expect(terminal.text()).not.toContain("Practice");
  terminal.type(KEYS.enter);
  await terminal.sees("Step 2 of 60");
  terminal.type("l");
  await terminal.sees("1 of 60 steps solved");
  expect(terminal.text()).toContain(">02<");
  terminal.type(KEYS.up, KEYS.enter);
  await terminal.sees("Step 19 of 60");
  terminal.type("l3");
  await terminal.sees("TRAILS  hard");
});

test("a failed puzzle is taken up in the dialogue, and offers Undo and Again on the full screen", async () => {
  const home = dataFolder();
  const dialogue = openTerminal([...DRAWN, "--plain"], { home });
  await dialogue.sees("Your move:");
  dialogue.type("a8 b8\r");
  await dialogue.sees('Type "undo", "again" or "hint"');
  dialogue.type("quit\r");
  await dialogue.exited;

  const terminal = openTerminal(DRAWN, { home });
  await terminal.sees(/U undo +H hint +R again/);
  terminal.type("r");
  await terminal.sees("Try 2");
  await terminal.kill();

  const last = openTerminal([...DRAWN, "--plain"], { home, rows: 60 });
  await last.sees("Your move:");
  last.type("d1 c1\r");
  await last.sees("Play the next puzzle?");
  expect(last.text()).toContain("2 tries");
});

test("a calm game ends at the second E, and is in the records", async () => {
  const home = dataFolder();
  const terminal = openTerminal(["play", "drystone", "--mode", "calm"], { home });
  await terminal.sees("DRYSTONE");
  terminal.type(" e");
  await terminal.sees("E again to go on");
  terminal.type("e");
  await terminal.sees("Enter play again");
  await openTerminal(["stats"], { home, rows: 60 }).sees("Calm: 1 game played");
});

test("a first Drystone daily shows its keys, and waits for Enter", async () => {
  const terminal = openTerminal(["play", "drystone", "--daily"]);
  await terminal.sees(/Space +drop[\s\S]*start the clock/);
  terminal.type("p", KEYS.left, "?");
  await terminal.sees("How to play");
  terminal.type(KEYS.enter);
  await terminal.sees("The keys");
  expect(terminal.text()).toContain("2:30");
  terminal.type(KEYS.enter);
  await terminal.sees("2:29");
});
