// The line dialogue and --record, where they need a real terminal.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tinselmoth } from "../../src/index.ts";
import { scratchFolder } from "../support/command.ts";
import { KEYS, needSignals, openTerminal, preloading } from "../support/terminal.ts";

const dialogue = (home: string, ...args: string[]) =>
  openTerminal(["play", ...args, "--plain"], { rows: 90, env: { GRIDCADE_HOME: home } });

const replayAt = (file: string) => JSON.parse(readFileSync(file, "utf8"));

/** A whole game on Hard that always takes the first move on offer. */
function firstMovesGame(seed: string) {
  let state = tinselmoth.start(seed, { mode: "hard" });
  const moves = [];
  for (let [move] = tinselmoth.moves(state); move; [move] = tinselmoth.moves(state)) {
    state = tinselmoth.play(state, move);
    moves.push(move);
  }
  return { moves, score: tinselmoth.view(state).score };
}

test("at a terminal, --plain asks for the difficulty, and Ctrl-D ends it quietly", async () => {
  const terminal = openTerminal(["play", "tinselmoth", "--plain"], { rows: 60 });
  await terminal.sees(/1\. Easy.*High score: 480[\s\S]*Difficulty/);
  terminal.type("hrad", KEYS.enter);
  await terminal.sees('Did you mean "hard"?');
  terminal.type("3", KEYS.enter);
  await terminal.sees(/Mode: Hard[\s\S]*Your move:/);
  terminal.type("\x04");
  expect((await terminal.exited).exitCode).toBe(0);
});

test("at a terminal, --plain asks who set a record, until the name will do", async () => {
  // A game with --seed is practice, so the command's own luck is fixed instead.
  const seeds = Array.from({ length: 500 }, (_, index) => `lucky${index}`);
  const seed = seeds.find((each) => firstMovesGame(each).score > 280);
  const env = preloading(`crypto.randomUUID = () => "${seed}"`);
  const terminal = openTerminal(["play", "tinselmoth", "--mode", "hard", "--plain"], { env });
  await terminal.sees("Your move:");
  terminal.type(firstMovesGame(seed).moves.join(" "), KEYS.enter);
  await terminal.sees(/% accuracy\..*\n(A new record!|You beat 280\.)\nYour name/);
  terminal.type("x".repeat(21), KEYS.enter);
  await terminal.sees("A name has at most 20 characters.");
  terminal.type("Zoë", KEYS.enter);
  await terminal.sees(/High score: \d+, by Zoë\./);
  expect((await terminal.exited).exitCode).toBe(0);
});

test("the dialogue resumes a killed game without asking, and takes undo", async (context) => {
  needSignals(context);
  const home = scratchFolder();
  const first = dialogue(home, "tinselmoth", "--mode", "hard");
  await first.sees("Your move:");
  first.type("clue:2", KEYS.enter);
  await first.sees(/Your move: clue:2[\s\S]*Your move:/);
  process.kill(first.pid, "SIGKILL");
  await first.exited;

  const second = dialogue(home, "tinselmoth");
  await second.sees(/Resumed your unfinished game[\s\S]*Mode: Hard[\s\S]*Your move:/);
  second.type("undo undo", KEYS.enter);
  await second.sees(
    "Took back a turn.\nThis game is practice now: a move was taken back.\nThere is no move to take back.",
  );
});

test("--record keeps the full-screen game on Ctrl-C", async () => {
  const home = scratchFolder();
  const file = join(home, "a.json");
  const terminal = openTerminal(["play", "bubbles", "--record", file], {
    env: { GRIDCADE_HOME: home },
  });
  await terminal.sees("Enter");
  terminal.type(KEYS.enter, KEYS.controlC);
  await terminal.exited;
  expect(replayAt(file).moves).toHaveLength(1);
});

test("--record goes on in its file with a resumed game, but not with a new one", async () => {
  const env = { GRIDCADE_HOME: scratchFolder() };
  const file = join(scratchFolder(), "a.json");
  const args = ["play", "drystone", "--plain", "--record", file];
  for (const move of ["left", "right"]) {
    const terminal = openTerminal(args, { env, rows: 90 });
    await terminal.sees("Your move:");
    terminal.type(`${move} hard wait:2 quit`, KEYS.enter);
    await terminal.exited;
  }
  expect((await openTerminal([...args, "--new"], { env }).exited).exitCode).toBe(1);
  expect(replayAt(file).moves.join(" ")).toMatch(/^left hard .*right hard/);
});
