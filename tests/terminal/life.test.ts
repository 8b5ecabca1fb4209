// What lies around a game, in the full screen and in the line dialogue: names, labels and daily tries.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { replayOf, writeReplay } from "../../src/engine/replay.ts";
import { dailySeed, localDate } from "../../src/match/daily.ts";
import { startGridcade } from "../support/command.ts";
import { dataFolder, KEYS, needSignals, openTerminal, preloading } from "../support/terminal.ts";
import { afterMoves, place } from "../support/terminal-bubbles.ts";

function replayFile(seed: string, options = {}) {
  const file = join(dataFolder(), "replay.json");
  const setup = { game: "bubbles", rules: 1, seed, options: { mode: "classic", ...options } };
  writeFileSync(file, writeReplay(replayOf(setup, ["d4"], 0)));
  return file;
}

describe("a record holder's name", () => {
  const catalogue = new URL("../../dist/games/catalogue.js", import.meta.url);
  // Every game beats this high score, so the name is asked for whatever the luck.
  const env = preloading(
    `(await import("${catalogue}")).infoOf("tinselmoth").modes[0].presetScore = -1`,
  );
  const PLAY = ["play", "tinselmoth", "--mode", "easy"];

  async function atNameBox(home: string) {
    const terminal = openTerminal(PLAY, { home, env });
    await terminal.sees("Enter guard");
    terminal.type(KEYS.enter.repeat(15));
    await terminal.sees("Your name:");
    return terminal;
  }

  test.for(["Ctrl-C", "a closed terminal"])("in the box outlasts %s", async (way, context) => {
    needSignals(context);
    const home = dataFolder();
    const terminal = await atNameBox(home);
    terminal.type("Ben");
    await terminal.sees("[ Ben_");
    if (way === "Ctrl-C") terminal.type(KEYS.controlC);
    else process.kill(terminal.pid, "SIGHUP");
    await terminal.exited;
    await openTerminal([], { home, env }).sees(/Best \d+ by Ben/);
  });

  test("is not asked for again after a replay, and can be added from the records", async () => {
    const terminal = await atNameBox(dataFolder());
    terminal.type(KEYS.escape);
    await terminal.sees("J add name");
    terminal.type("w");
    await terminal.sees("T take over");
    terminal.type("q");
    await terminal.sees(/ESCAPE REPORT.*J add name/s);
    terminal.type("qs");
    await terminal.sees(/RECORDS.*J add name/s);
    terminal.type("j", "Ann", KEYS.enter);
    await terminal.sees(/by Ann.*Esc back/s);
    terminal.type(KEYS.escape);
    await terminal.sees(/RECORDS.*> +1 +\d+ +[\d-]+ +Ann/s);
  });

  test("can be added later in the line dialogue", async () => {
    const home = dataFolder();
    const first = openTerminal([...PLAY, "--plain"], { home, env });
    await first.sees("Your move:");
    const moves = ["1", "2", "3", "take:clue"];
    const prompts = () => first.output().split(/Your (?:move|name)/).length;
    for (let n = 0; !first.output().includes("Your name"); n++) {
      const before = prompts();
      first.type(moves[n % moves.length], KEYS.enter);
      await expect.poll(prompts).toBeGreaterThan(before);
    }
    first.type(KEYS.enter);
    await first.sees('To add your name later, type "name"');

    const second = openTerminal([...PLAY, "--plain"], { home, env });
    await second.sees("Your move:");
    second.type("name\r");
    await second.sees(/You scored \d+.*\nYour name/);
    second.type("Cy\r", "name\r");
    await second.sees("No result of this game lacks a name.");
    const { stdout } = await startGridcade(["stats"], { env: { ...env, GRIDCADE_HOME: home } })
      .ended;
    expect(stdout).toMatch(/\d {2}Cy\n/);
  });
});

describe("a daily challenge's try", () => {
  const NOON = new Date("2026-03-02T12:00").getTime();
  const SEED = dailySeed(localDate(NOON));
  const WARNING = /This shows the daily challenge of 2 Mar/;
  const env = preloading(`Date.now = () => ${NOON}`);

  /** The daily page, which stays open while other terminals come and go. */
  async function dailyPage(home: string) {
    const terminal = openTerminal([], { home, env });
    await terminal.sees("D daily");
    terminal.type("d");
    await terminal.sees(/Bubbles +Not played/);
    return terminal;
  }

  test.for([
    ["a replay", ["replay", "FILE"], "T take over"],
    ["a practice game", ["play", "bubbles", "--seed", SEED], "Practice  Daily, 2 Mar"],
    ["a transcript", ["replay", "FILE", "--plain"], "The game is unfinished."],
    ["a printed review", ["review", "FILE"], "Accuracy"],
    ["a practice dialogue", ["play", "bubbles", "--seed", SEED, "--plain"], "Your move:"],
  ] as const)("is spent by %s, only after a yes", async ([, words, sight]) => {
    const home = dataFolder();
    const args = words.map((word) => (word === "FILE" ? replayFile(SEED) : word));
    const page = await dailyPage(home);
    const declining = openTerminal(args, { home, env, rows: 60 });
    await declining.sees(WARNING);
    const isFullScreen = declining.emulator.buffer.active.type === "alternate";
    declining.type(KEYS.enter, isFullScreen ? "q" : "");
    await declining.exited;
    expect(declining.output()).not.toContain(sight);

    const agreeing = openTerminal(args, { home, env, rows: 60 });
    await agreeing.sees(WARNING);
    agreeing.type(isFullScreen ? "2" : "y\r");
    await agreeing.sees(sight);
    await page.sees(/Bubbles +Tried, as practice/);
  });

  test("is spent by help after a warning, in each terminal that has it open", async () => {
    const home = dataFolder();
    const first = openTerminal(["play", "bubbles", "--daily"], { home, env });
    await first.sees("classic  Daily, 2 Mar");
    first.type(KEYS.enter, "h");
    await first.sees(/With help, the challenge becomes practice.*H again/);

    const second = openTerminal(["play", "bubbles", "--daily", "--plain"], {
      home,
      env,
      columns: 160,
    });
    await second.sees("Your move:");
    second.type("hint\r", "n\r");
    await second.sees("The challenge still counts.");
    second.type("hint\r", "y\r");
    await second.sees("This game is practice now: it had a hint.");
    await first.sees("This game is practice now: a daily challenge has one try.");
  });
});

test("a hint says that the game is practice now, and the heading from then on", async () => {
  const terminal = openTerminal(["play", "bubbles"]);
  await terminal.sees("H hint");
  terminal.type("h");
  await terminal.sees(/This game is practice now: it had a hint\..*Play \w\d\./s);
  terminal.type(KEYS.enter);
  await terminal.sees("classic  Practice");
});

test("a challenge shows its seed and the score to beat, also once it is continued", async () => {
  const home = dataFolder();
  const code = "#/tinselmoth?mode=medium&seed=class-7b&beat=480";
  const labels = /medium {2}Practice .*\n To beat: 480 .*\n Seed class-7b /;
  const first = openTerminal(["play", code], { home });
  await first.sees(labels);
  first.type(KEYS.enter, KEYS.controlC);
  await first.exited;
  const second = openTerminal([], { home });
  await second.sees("C: continue practice");
  second.type(KEYS.right, "c");
  await second.sees(labels);
});

test("a replay and its review show the seed and the options", async () => {
  const terminal = openTerminal(["replay", replayFile("class-7b", { blockerFirst: false })]);
  await terminal.sees("Replay  Practice  Seed class-7b  Own blockerFirst");
  terminal.type("v");
  await terminal.sees(/Score 0 {2}Practice {2}Seed class-7b .*Own blockerFirst/s);
});

test("the menu lists every game in progress", async () => {
  const home = dataFolder();
  for (const [flags, moves] of [
    [["--daily"], "d4"],
    [["--seed", "a"], "d4 a1"],
    [[], "d4"],
  ] as const) {
    const terminal = openTerminal(["play", "bubbles", ...flags, "--plain"], { home });
    await terminal.sees("Your move:");
    terminal.type(`${moves}\r`, "quit\r");
    await terminal.exited;
  }
  const terminal = openTerminal([], { home });
  await terminal.sees(/C: continue \(3\).*Enter continue/s);
  terminal.type("c");
  await terminal.sees(/1 {2}Classic, 0 points.*2 {2}Classic, practice.*3 {2}Daily of/s);
  terminal.type("2");
  await terminal.sees(/Seed a.*MOVES.*\n +2 /s);
});

test("of two terminals' games, the one last moved in opens, and the other can be reached", async () => {
  const home = dataFolder();
  const first = openTerminal(["play", "bubbles"], { home });
  await first.sees("Enter place");
  place(first, ["d4"]);
  await first.sees(afterMoves(1));
  const second = openTerminal(["play", "bubbles", "--new", "--plain"], { home });
  await second.sees('"back" goes back to your last game.');
  second.type("h8 quit\r");
  await second.exited;
  place(first, ["a1"]);
  await first.sees(afterMoves(2));
  await first.kill();

  const third = openTerminal(["play", "bubbles", "--plain"], { home, rows: 60 });
  await third.sees(/Resumed.*Moves 2/s);
  third.type("back\r");
  await third.sees(/Your move: back\nResumed.*Moves 1/s);
});
