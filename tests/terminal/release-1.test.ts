// The unfinished games in the data folder that release 1 wrote.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/command.ts";
import { FOLDER_GAMES, oldHome, serveOldGames, thatEveningIn } from "../support/release-1.ts";
import { KEYS, openTerminal } from "../support/terminal.ts";
import { afterMoves } from "../support/terminal-bubbles.ts";

/** Plays one more move in the line dialogue, and checks that it follows those of the old game. */
async function expectToGoOn(home: string, { game, seed, moves, nextMove }, ...flags: string[]) {
  const file = join(scratchFolder(), "a.json");
  const args = ["play", game, ...flags, "--plain", "--record", file];
  const terminal = openTerminal(args, { env: thatEveningIn(home), rows: 90 });
  await terminal.sees("Your move:");
  terminal.type(`${nextMove} quit`, KEYS.enter);
  await terminal.exited;
  expect(JSON.parse(readFileSync(file, "utf8"))).toMatchObject({
    seed,
    moves: [...moves, nextMove],
  });
}

test.for([
  ["undone", []],
  ["hinted", ["--mode", "easy"]],
  ["daily", ["--daily"]],
  ["calm", ["--mode", "calm"]],
] as const)("the %s game goes on where it stood", ([name, flags]) =>
  expectToGoOn(oldHome(), FOLDER_GAMES[name], ...flags),
);

test("the ranked games go on by their tickets", async () => {
  const url = await serveOldGames();
  const home = oldHome(url);
  await expectToGoOn(home, FOLDER_GAMES.ranked, "--mode", "seasons", "--server", url);
  const args = ["play", "bubbles", "--mode", "foresight", "--server", url];
  await openTerminal(args, { env: thatEveningIn(home) }).sees(afterMoves(1));
});

test.for([
  ["an undo", ["bubbles"]],
  ["a hint", ["tinselmoth", "--mode", "easy"]],
] as const)("a game with %s is practice", async ([, args]) => {
  await openTerminal(["play", ...args], { env: thatEveningIn(oldHome()) }).sees(/practice/i);
});

test("a daily try that was spent on practice stays spent", async () => {
  const args = ["play", "drystone", "--daily", "--plain"];
  const terminal = openTerminal(args, { env: thatEveningIn(oldHome()), rows: 90 });
  await terminal.sees("Your move:");
  terminal.type("hard wait:20 ".repeat(40), KEYS.enter);
  await terminal.sees("a daily challenge has one try");
});

test("Drystone has the keys that were chosen", async () => {
  const env = thatEveningIn(oldHome());
  await openTerminal(["play", "drystone", "--mode", "calm", "--new"], { env }).sees(
    /\bV (swap|barrow)/i,
  );
});
