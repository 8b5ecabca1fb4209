import { expect, test } from "vitest";
import { KEYS, openTerminal } from "../support/terminal.ts";

const PLAY = [
  "play",
  "mend",
  ...["heights=[0,1,3,3]", "line=3", "stones=PL"].flatMap((each) => ["--option", each]),
];

test("keys are refused a gap, meet a dead end, undo it and mend the wall", async () => {
  const terminal = openTerminal(PLAY);
  await terminal.sees("The Pebble has 2 places.");
  terminal.type(KEYS.enter);
  await terminal.sees("leaves a gap in column 2");
  expect(terminal.text()).toContain("<><>");
  terminal.type(KEYS.up, KEYS.left, KEYS.enter);
  await terminal.sees("The Lintel has no place");
  terminal.type("u");
  await terminal.sees("The Pebble has 2 places.");
  terminal.type(KEYS.up, KEYS.enter);
  await terminal.sees("The Lintel has 1 place.");
  terminal.type(KEYS.down, KEYS.enter);
  await terminal.sees("The wall is mended!");
});

test("the mouse picks a place, and lays the stone", async () => {
  const terminal = openTerminal(PLAY);
  await terminal.sees("[ Lay ]");
  const row = terminal.lines().findIndex((line) => line.includes("[ Lay ]"));
  terminal.click(23, 15);
  terminal.click(terminal.lines()[row].indexOf("Lay"), row);
  await terminal.sees("Pebble laid from column 2.");
});

test("the line dialogue shows the wall and every stone, and takes typed moves", async () => {
  const terminal = openTerminal([...PLAY, "--plain"], { rows: 90 });
  await terminal.sees(/1 \(\)\(\) +2 ======/);
  terminal.type("2:1", KEYS.enter, "1:1", KEYS.enter);
  await terminal.sees("The wall is mended!");
});
