import { expect, test } from "vitest";
import { startGridcade, urlOf } from "../support/command.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";

const play = (queue: string) => ["play", "one-over-two", "--option", `queue=${queue}`];

test("the whole wall fits, and keys are told why a stone may not lie on one other", async () => {
  const terminal = openTerminal(play("LPW"));
  await terminal.sees("The Lintel has 16 places.");
  expect(terminal.lines().filter((line) => line.includes("||"))).toHaveLength(15);
  terminal.type(KEYS.enter);
  await terminal.sees("Score 1");
  terminal.type(KEYS.right);
  await terminal.sees("would rest on one Lintel only");
  terminal.type("t");
  await terminal.sees("Pebble tossed.");
  await terminal.sees("Toss x2");
  terminal.type("u");
  await terminal.sees("Toss x3");
});

test("the line dialogue asks for a toss, and ends after the last", async () => {
  const terminal = openTerminal([...play("LLLLSSSS"), "--plain"], { rows: 300 });
  await terminal.sees("Tosses 3");
  for (const move of ["2:1", "4:1", "6:1", "8:1"]) terminal.type(move, KEYS.enter);
  await terminal.sees("The Slab has no place, so toss it.");
  for (const move of ["toss", "TOSS", "toss"]) terminal.type(move, KEYS.enter);
  await terminal.sees("no toss is left");
});

test("a ranked game is played to its end, and entered", async () => {
  const url = await urlOf(startGridcade(["serve", "--port", "0", "--rate", "0"]));
  const terminal = openTerminal(["play", "one-over-two", "--server", url]);
  await terminal.sees("[ Lay ]");
  const step = () => {
    const text = terminal.text();
    if (text.includes("no toss is left")) return text;
    terminal.type(...(text.includes("toss it") ? ["t"] : [KEYS.down, " "]));
    return text;
  };
  await expect.poll(step, { interval: 50, timeout: 60_000 }).toContain("Your name");
  terminal.type("Ann", KEYS.enter);
  await terminal.sees("You are number 1 of all time.");
  terminal.type("l");
  await terminal.sees(/> +1 .*Ann .* <you/);
  expect(terminal.text()).not.toMatch(/Trails|Mend|Tag/);
});
