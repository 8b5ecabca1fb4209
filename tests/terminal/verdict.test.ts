import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { entries } from "../../src/games/entries.ts";
import { exportAll } from "../../src/match/export.ts";
import { device } from "../support/arcade.ts";
import { scratchFolder } from "../support/command.ts";
import { dataFolder, KEYS, openTerminal } from "../support/terminal.ts";
import { firstSquaresGame, place } from "../support/terminal-bubbles.ts";
import { expertOn, solveAndStop } from "../support/verdicts.ts";

test("the full screen shows the marks first, and then the stars and the expert's score", async () => {
  const terminal = openTerminal(["play", "bubbles", "--seed", "a"]);
  await terminal.sees("* at 80");
  terminal.type("?", KEYS.left);
  await terminal.sees("Classic. One star for 80 points");
  terminal.type("q");
  await terminal.sees("H hint");
  place(terminal, firstSquaresGame("a").moves);
  const { score } = await expertOn("bubbles", "a", "classic");
  await terminal.sees(`[...] No stars. One at 80. The expert scored ${score} on this deal.`);
});

test("the line dialogue tells the marks, and judges the Tinselmoth by accuracy", async () => {
  const terminal = openTerminal(["play", "tinselmoth", "--mode", "hard", "--seed", "a", "--plain"]);
  await terminal.sees("One star for 75% accuracy, two for 92%, three for 100%.");
  terminal.type((await expertOn("tinselmoth", "a", "hard")).moves.join(" "), KEYS.enter);
  await terminal.sees("Three stars for 100% accuracy. You tied with the expert on this deal.");
});

test('in the line dialogue "finish" plays the rest, but only once no cross is left', async () => {
  const terminal = openTerminal(["play", "bubbles", "--seed", "dull", "--plain"]);
  await terminal.sees("Your move:");
  terminal.type("finish", KEYS.enter);
  await terminal.sees("Not yet");
  terminal.type(firstSquaresGame("dull").moves.slice(0, -2).join(" "), KEYS.enter);
  await terminal.sees('"finish" plays the rest');
  terminal.type("finish", KEYS.enter);
  await terminal.sees("Final score");
});

test("the records and stats tell of a puzzle's solves, and of a stopped game", async () => {
  const [home, file] = [dataFolder(), join(scratchFolder(), "all.json")];
  writeFileSync(file, await exportAll(await solveAndStop(await device().start())));
  expect((await openTerminal(["import", file], { home }).exited).exitCode).toBe(0);
  const stats = openTerminal(["stats"], { home, rows: 60 });
  await stats.sees(
    /2 of 60 steps climbed, with 6 of their 6 stars\.\n.*Solved.*\n +Easy +1 +1\.0 +0\.0/,
  );
  await stats.sees("Calm: 1 game played.");

  const terminal = openTerminal([], { home });
  await terminal.sees("Q quit");
  terminal.type("s");
  await terminal.sees("RECORDS");
  terminal.type(String(entries.findIndex(({ id }) => id === "trails") + 1));
  await terminal.sees(/2 of 60 steps climbed[\s\S]*\[\*\*\*\].*Step 2 +first try, no hints/);
});
