import { expect, test } from "vitest";
import { dataFolder, KEYS, openTerminal } from "../support/terminal.ts";
import { afterMoves, place } from "../support/terminal-bubbles.ts";

test("the menu teaches a first-timer a line and a cross, which count for nothing", async () => {
  const terminal = openTerminal();
  await terminal.sees("Q quit");
  terminal.type(KEYS.enter);
  await terminal.sees(/>@< +play here.*Make four in a line/s);
  terminal.type(KEYS.enter);
  await terminal.sees("Try f4.");
  terminal.type(KEYS.up, KEYS.up, KEYS.enter);
  await terminal.sees("a blocker lands");
  terminal.type(KEYS.enter);
  await terminal.sees("two lines at once");
  place(terminal, ["e5"]);
  await terminal.sees(/21 points.*Enter start the game/s);
  terminal.type(KEYS.enter);
  await terminal.sees("H hint");
  expect(terminal.text()).toMatch(afterMoves(0));
  expect(terminal.text()).not.toContain("Best");
});

test("a lesson that was skipped is not offered again", async () => {
  const home = dataFolder();
  const first = openTerminal([], { home });
  await first.sees("Q quit");
  first.type(KEYS.enter);
  await first.sees("Lesson 1 of 2");
  first.type(KEYS.escape);
  await first.sees("H hint");
  first.type("qq");
  await first.exited;
  const second = openTerminal([], { home });
  await second.sees("Q quit");
  second.type(KEYS.enter);
  await second.sees("H hint");
});

test.for([
  ["tinselmoth", "easy", "Each round you guard a house", KEYS.enter],
  ["drystone", "calm", "no gap under it is snug", " "],
])("the first tip of %s lasts one move, and is given once", async ([game, mode, tip, key]) => {
  const [home, args] = [dataFolder(), ["play", game, "--mode", mode, "--new"]];
  const first = openTerminal(args, { home });
  await first.sees(tip);
  first.type(key);
  await first.loses(tip);
  first.type("qq");
  await first.exited;
  const second = openTerminal([...args, "--seed", "again"], { home });
  await second.sees("? help");
  expect(second.text()).not.toContain(tip);
});

test("the Tinselmoth explains the Clue in the first round that has nothing newer", async () => {
  const terminal = openTerminal(["play", "tinselmoth", "--mode", "hard", "--seed", "tips"]);
  await terminal.sees("Each round you guard a house");
  terminal.type(KEYS.enter.repeat(2));
  await terminal.sees(/Round 2.*A Clue tells which way he aims/s);
});

test("the footer keeps to one row, and the help has the rest of the keys", async () => {
  const terminal = openTerminal(["play", "drystone"]);
  await terminal.sees("? help");
  expect(terminal.lines()[23]).toMatch(/move .* turn .* drop .* \? help/);
  expect(terminal.text()).not.toContain("turn back");
  terminal.type("?");
  await terminal.sees(/Z +turn back.*H +hint.*Tab +settings/s);
});
