import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { bubblesEntry } from "../../src/games/bubbles/entry.ts";
import { bubbles } from "../../src/index.ts";
import { KEYS, openTerminal, placeOf } from "../support/terminal.ts";
import { afterMoves, firstSquaresGame, place } from "../support/terminal-bubbles.ts";

const PLAIN = { env: { NO_COLOR: "1" } };

test("a Bubbles hint marks its square, has a heat map, and goes with the move", async () => {
  const terminal = openTerminal(["play", "bubbles"], PLAIN);
  await terminal.sees("H hint");
  terminal.type("h", "m");
  await terminal.sees("best, 0 worst");
  const [x, y] = placeOf(/Play (\w\d)\./.exec(terminal.text())[1]);
  expect(terminal.lines()[y].slice(x, x + 3)).toBe(">@<");
  expect(terminal.lines()[y]).toMatch(/\| +\d +\d /);
  terminal.type(KEYS.enter);
  await terminal.sees(afterMoves(1));
  expect(terminal.text()).not.toContain(">@<");
});

test("a Tinselmoth hint shows the odds, and the game is then practice", async () => {
  const terminal = openTerminal(["play", "tinselmoth", "--mode", "hard"], PLAIN);
  await terminal.sees("H hint");
  terminal.type("h");
  await terminal.sees(/\[\[\d+\/\d+\]\]/);
  expect(
    terminal
      .lines()
      .slice(0, 20)
      .join()
      .match(/\d+\/\d+/g),
  ).toHaveLength(7);
  expect(terminal.lines()[21]).toContain("Bag:");
  terminal.type(KEYS.enter.repeat(15));
  await terminal.sees("This game was practice: it had a hint.");
});

test("a Tinselmoth hint has its reason with a card picked, and Enter makes its move", async () => {
  const terminal = openTerminal(["play", "tinselmoth", "--mode", "hard", "--seed", "tips"], PLAIN);
  await terminal.sees("H hint");
  terminal.type("c", "h");
  await terminal.sees("chance goes from");
  await terminal.sees(/Use the Clue at house (\d)\?.*Use a Clue on house \1/s);
  terminal.type(KEYS.enter);
  await terminal.sees("Clue at");
});

test("a Drystone hint stops the clock and outlines a place", async () => {
  const terminal = openTerminal(["play", "drystone", "--option", "queue=SSSSS"], PLAIN);
  await terminal.sees("Space drop");
  terminal.type("h");
  await terminal.sees("the Slab");
  expect(terminal.text()).toContain("PAUSED");
  expect(terminal.text().match(/\[\]/g)).toHaveLength(6);
});

test("a swap that a Drystone hint did not ask for ends the hint", async () => {
  const options = ["--mode", "calm", "--option", "queue=SSSSS"];
  const terminal = openTerminal(["play", "drystone", ...options], PLAIN);
  await terminal.sees("Space drop");
  terminal.type("h");
  await terminal.sees("the Slab");
  terminal.type("c");
  await expect.poll(() => terminal.text()).not.toContain("the Slab");
});

test("a replay has no hint, but a review that leads back into the game", async () => {
  const file = new URL("../fixtures/replays/tinselmoth-medium.json", import.meta.url);
  const terminal = openTerminal(["replay", fileURLToPath(file)], PLAIN);
  await terminal.sees("V review");
  expect(terminal.text()).not.toContain("H hint");
  terminal.type("v");
  await terminal.sees(/Accuracy \d+% \(exact\).*Esc back/s);
  const [, heading, yours, better] = /> (Round.*)\n +You: +(.*)\n +Better: (.*)/.exec(
    terminal.text(),
  );
  terminal.type(KEYS.enter);
  await terminal.sees(`BETTER  ${heading}`);
  expect(terminal.lines()[0]).toMatch(/(Round \d): a move cost .* \1 of 5/);
  await terminal.sees(better.split(".")[0]);
  terminal.type(" ");
  await terminal.sees(yours.split(".")[0]);
  terminal.type("t");
  await terminal.sees("You play on from here");
  terminal.type("h");
  await terminal.sees(better.split(".")[0]);
});

test("How to play has a page on the points", async () => {
  const terminal = openTerminal(["play", "bubbles"], PLAIN);
  await terminal.sees("H hint");
  terminal.type("?", KEYS.right);
  await terminal.sees(/How points are counted.*7 x 5 = 35/s);
});

test("a wall's review names its last chance, shows it, and leads back to it", async () => {
  const file = new URL("../fixtures/replays/one-over-two-endless.json", import.meta.url);
  const terminal = openTerminal(["replay", fileURLToPath(file)], PLAIN);
  await terminal.sees("V review");
  terminal.type("v");
  await terminal.sees(/was your last chance to save the wall.*Esc back/s);
  expect(terminal.text()).not.toContain("Accuracy");
  terminal.type(KEYS.enter);
  await terminal.sees(/BETTER +Stone \d+: the last chance.*there is a way past/s);
  terminal.type("t");
  await terminal.sees("H hint");
});

test("a dull ending is finished for the player, and reviewed from the records", async () => {
  const { moves } = firstSquaresGame("dull");
  let state = bubbles.start("dull");
  const dullAfter = moves.findIndex((move) => {
    state = bubbles.play(state, move);
    return bubblesEntry.isDullFromHere(bubbles.view(state));
  });
  const terminal = openTerminal(["play", "bubbles", "--seed", "dull"]);
  await terminal.sees("H hint");
  terminal.type("f");
  place(terminal, moves.slice(0, dullAfter + 1));
  await terminal.sees("F: Finish for me");
  await terminal.sees(afterMoves(dullAfter + 1));
  terminal.type("f");
  await terminal.sees("V review");
  expect(terminal.text()).toContain("This game was practice: its seed was chosen.");
  terminal.type("q", "s", "v");
  await terminal.sees(/Accuracy \d+% \(estimated\)/);
});

test.for([0, 1, 2])("the menu shows the bot playing game %i", async (place) => {
  const terminal = openTerminal();
  await terminal.sees("Q quit");
  terminal.type(KEYS.right.repeat(place), "w");
  await terminal.sees(/Playing.*Turn +[1-9]/);
});
