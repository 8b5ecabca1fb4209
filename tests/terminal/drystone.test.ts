import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { COMMAND, KEYS, openTerminal } from "../support/terminal.ts";

const play = (mode: string, ...options: string[]) => [
  ...["play", "drystone", "--mode", mode, "--seed", "wall"],
  ...options.flatMap((option) => ["--option", option]),
];

test("three Lintels make a line, and the game is played on to its result", async () => {
  const terminal = openTerminal(play("calm", "queue=LLLS"));
  await terminal.sees("lands snug");
  terminal.type(KEYS.left.repeat(3), " ", KEYS.right.repeat(3), " ");
  await terminal.sees("||======......======||");
  terminal.type(" ");
  await terminal.sees(/SCORE +26\b/);
  expect(terminal.text()).toMatch(/LINES +1\b/);
  expect(terminal.text()).toContain("1 row sinks.");

  terminal.type(KEYS.up);
  await expect
    .poll(() =>
      terminal
        .lines()
        .slice(2, 5)
        .map((line) => line.slice(37, 43)),
    )
    .toEqual(["%%%%  ", "%%%%  ", "%%%%__"]);
  terminal.type(" ".repeat(15));
  await terminal.sees("The wall has outgrown");
  expect(terminal.text()).toMatch(/Longest run +\d/);
  await terminal.sees("play again");
});

test("a stone falls by itself, and a pause ends with a countdown", async () => {
  const terminal = openTerminal(play("seasons", "queue=P", "level=4"));
  await terminal.sees("Summer, level 4");
  await terminal.sees(/\|\| +\(\)\(\) +\|\|/);
  terminal.type("p");
  await terminal.sees("PAUSED");
  terminal.type("p");
  await terminal.sees(/\| {2}\d {2}\|/);
  await terminal.loses(/PAUSED|\| {2}\d {2}\|/);
  terminal.type(KEYS.focusLost);
  await terminal.sees("PAUSED");
});

test("the mouse slides, drops and swaps a stone, which shows without colour", async () => {
  const terminal = openTerminal(play("calm", "queue=PAC"), { env: { NO_COLOR: "1" } });
  await terminal.sees("lands snug");
  terminal.click(31, 10);
  await terminal.sees("||....  ");
  terminal.clickOn("....");
  await terminal.sees("||()()  ");
  await terminal.sees("over a gap");
  expect(terminal.text()).toContain("!!  !!");
  terminal.clickOn("BARROW");
  await terminal.sees("BARROW  used");
});

test("the gaps that mortar would fill are marked, and filled", async () => {
  const grid = JSON.stringify(["    ", "    ", "xxx ", "x x "].map((row) => [...row]));
  const terminal = openTerminal(play("repair", `grid=${grid}`));
  await terminal.sees(/\|\|XX<>XX..\|\|/);
  await terminal.loses(/\| {2}\d {2}\|/);
  terminal.type("m");
  await terminal.sees("Mortar fills 1 gap.");
  expect(terminal.text()).toMatch(/\|\|XX::XX/);
  expect(terminal.text()).toContain("MORTAR  0 of 3");
});

test("the largest wall says what size it needs, and fits in that", async () => {
  const terminal = openTerminal(play("calm", "rows=40", "columns=20"));
  await terminal.sees("100 x 48");
  terminal.resize(100, 48);
  await terminal.sees("MORTAR");
  expect(terminal.lines().filter((line) => /\|\|.{40}\|\|/.test(line))).toHaveLength(40);
});

test("the line dialogue shows the wall, the landing place and what is at hand", () => {
  const args = [COMMAND, ...play("calm", "rows=4", "columns=5", "queue=PSACLW")];
  const output = execFileSync(process.execPath, args, { input: "hard\nswap\n", encoding: "utf8" });
  expect(output).toContain(String.raw`
    ^^^^^^
/\  ^^  ^^  /\
||          ||
||  !!!!!!  ||
||  !!  !!  ||
||  ()()    ||
""""""""""""""
Stone: Arch ^^, landing over a gap at !!
Next: Corner ##, Lintel ==, Wedge //   Barrow: Slab %% (used)
Run 1   Buckets 0 of 3
`);
});
