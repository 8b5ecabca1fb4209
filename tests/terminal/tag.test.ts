import { expect, test } from "vitest";
import { gridcade, startGridcade } from "../support/command.ts";
import { NEAR_A_CROSS, SECOND_SEAT_WINS } from "../support/tag-games.ts";
import { dataFolder, KEYS, openTerminal, placeOf } from "../support/terminal.ts";

const BOARD = ["--option", `board=${JSON.stringify(NEAR_A_CROSS)}`];

test("two people play to a rematch, with a warning that can be turned off", async () => {
  const home = dataFolder();
  const terminal = openTerminal(["play", "tag", ...BOARD], { home });
  await terminal.sees("who will you race?");
  terminal.type(KEYS.right, KEYS.right, KEYS.enter);
  await terminal.sees(/> Sunny +2\/20/);
  terminal.click(...placeOf("f6"));
  await terminal.sees("gives a cross");
  terminal.type("\t", KEYS.enter);
  await terminal.sees("[ off ]");
  terminal.type("\t");
  await terminal.sees("Play next to f6.");
  expect(terminal.text()).not.toContain("cross");
  terminal.click(...placeOf("e5"));
  terminal.click(...placeOf("d4"));
  await terminal.sees("Enter rematch");
  await terminal.sees("Games won: Sunny 1, Dart 0.");
  terminal.type(KEYS.enter);
  await terminal.sees(/> Dart +0\/20/);
  await terminal.sees(/Sunny +2\/20.*\n.*\n +1 won/);
  const { stdout } = await startGridcade(["stats"], { env: { GRIDCADE_HOME: home } }).ended;
  expect(stdout).toContain("1 game with a friend.");
});

test("a rival opens from the first seat, and undo takes back both moves", async () => {
  const terminal = openTerminal(["play", "tag", "--option", "rival=easy", "--option", "seat=1"]);
  await terminal.sees("Your turn.");
  const opening = terminal.lines().slice(3, 19);
  terminal.type(KEYS.enter);
  await terminal.sees("`3'");
  terminal.type("u");
  await terminal.sees("This game is practice now");
  expect(terminal.lines().slice(3, 19)).toEqual(opening);
});

test("the line dialogue asks for a rival and a head start, and offers a rematch", async () => {
  const terminal = openTerminal(["play", "tag", "--plain", ...BOARD]);
  await terminal.sees("Who will you race");
  terminal.type("rapier\r");
  await terminal.sees("Head start (Enter for none):");
  terminal.type("20\r");
  await terminal.sees("a whole number from 0 to 19.");
  terminal.type("3\r");
  await terminal.sees("You 3, Rapier 0. Your turn.");
  terminal.type("e5\r");
  await terminal.sees("Rapier plays d4. A cross! Rapier scores 21. Rapier wins!");
  await terminal.sees("A rematch");
  terminal.type("y\r");
  await terminal.sees("Games won: You 0, Rapier 2.");
});

test("piped input types both seats, and so refuses a rival", async () => {
  const { stdout } = await gridcade(["play", "tag", "--seed", "a"], SECOND_SEAT_WINS.join(" "));
  expect(stdout).toContain("Dart wins!");
  expect(stdout).toContain("Sunny: 12. Dart: 20. Moves: 38.");
  const { stderr } = await gridcade(["play", "tag", "--json", "--option", "rival=easy"]);
  expect(stderr).toContain("both seats are typed");
});
