import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dailyGames } from "../../src/games/catalogue.ts";
import { dailySeed, localDate } from "../../src/match/daily.ts";
import { dataFolder, KEYS, openTerminal, preloading } from "../support/terminal.ts";
import { afterMoves, firstSquaresGame, place } from "../support/terminal-bubbles.ts";

const RESUMED = "Resumed where you left off";

async function playBubbles(home: string, flags: string[] = [], env?: Record<string, string>) {
  const terminal = openTerminal(["play", "bubbles", ...flags], { home, env });
  await terminal.sees("Enter place");
  return terminal;
}

/** Leaves a game of one move in the folder, and returns the path of its save. */
async function leaveGame(home: string) {
  const terminal = await playBubbles(home);
  terminal.type(KEYS.enter);
  await terminal.sees(afterMoves(1));
  await terminal.kill();
  return join(home, "saves", readdirSync(join(home, "saves"))[0] ?? "");
}

test("a killed game goes on from the menu with the same luck, and undo takes a move back", async () => {
  const home = dataFolder();
  const first = await playBubbles(home, ["--mode", "foresight"]);
  first.type(KEYS.enter);
  await first.sees(/A blocker .* [a-h][1-8]/);
  await first.kill();

  const second = openTerminal([], { home });
  await second.sees(/\[foresight\].*\n.*Continue foresight/);
  second.type(KEYS.enter);
  await second.sees(RESUMED);
  expect(second.text()).toMatch(afterMoves(1));
  expect(second.lines()[20]).toBe(first.lines()[20]);
  expect(second.text()).not.toContain("Practice");
  second.type("u");
  await second.sees(afterMoves(0));
  await second.sees("This game is practice now: a move was taken back.");
  expect(second.text()).not.toContain(RESUMED);
  second.type(KEYS.left);
  await second.sees("foresight  Practice");
});

test("after New game, B goes back to the game that was left", async () => {
  const home = dataFolder();
  await leaveGame(home);
  const terminal = await playBubbles(home);
  terminal.type("n", KEYS.enter);
  await terminal.sees("Back to my last game");
  expect(terminal.text()).toMatch(afterMoves(0));
  terminal.type("b");
  await terminal.sees(afterMoves(1));
});

test("a wall that was restarted by mistake comes back, and lasts through Ctrl-C", async () => {
  const home = dataFolder();
  const first = openTerminal(["play", "drystone", "--mode", "calm"], { home });
  await first.sees("Space drop");
  first.type(" ");
  await first.sees("U undo");
  first.type("r");
  await first.sees("Back to my last game");
  first.type("b");
  await first.sees(RESUMED);
  first.type(KEYS.left, KEYS.left, KEYS.controlC);
  await first.exited;

  const saves = readdirSync(join(home, "saves")).map((name) =>
    readFileSync(join(home, "saves", name), "utf8"),
  );
  expect(saves).toContainEqual(expect.stringMatching(/"hard".*"left".*"left"/s));
});

test("an unfinished Tinselmoth game goes on without asking for the difficulty", async () => {
  const home = dataFolder();
  const first = openTerminal(["play", "tinselmoth", "--mode", "hard"], { home });
  await first.sees("Enter guard");
  first.type(KEYS.enter);
  await first.sees("U undo");
  await first.kill();
  await openTerminal(["play", "tinselmoth"], { home }).sees(/ {2}hard .*Resumed/s);
});

test("two terminals on one game each finish their own, and both are in the records", async () => {
  const home = dataFolder();
  const { moves } = firstSquaresGame("two");
  const one = await playBubbles(home, ["--seed", "two"]);
  place(one, moves.slice(0, 3));
  await one.sees(afterMoves(3));
  const other = await playBubbles(home, ["--seed", "two"]);
  await other.sees(RESUMED);
  place(one, moves.slice(3));
  place(other, firstSquaresGame("two", [...moves.slice(0, 3), "h8"]).moves.slice(3));
  for (const terminal of [one, other]) await terminal.sees("W watch");
  one.type("qs");
  await one.sees("2 games played");
});

test("where nothing can be saved, the game says so once, and plays to its end", async () => {
  const file = join(dataFolder(), "a-file");
  writeFileSync(file, "");
  const { moves } = firstSquaresGame("unsaved");
  const terminal = await playBubbles(file, ["--seed", "unsaved"]);
  await terminal.sees(/nothing can be saved.*not\s+a\s+folder/s);
  const pressAndLook = () => {
    terminal.type(KEYS.left);
    return terminal.text();
  };
  await expect.poll(pressAndLook).not.toContain("can be saved");
  const told = terminal.output().length;
  place(terminal, moves);
  await terminal.sees("W watch");
  terminal.type("qs");
  await terminal.sees("1 game played");
  terminal.type(KEYS.controlC);
  await terminal.exited;
  expect(terminal.output().slice(told)).not.toContain("saved");
});

test("a damaged save is set aside whole, a newer version's is left alone, and the rest opens", async () => {
  const home = dataFolder();
  const text = readFileSync(await leaveGame(home), "utf8");
  const [damaged, newer] = [
    text.replace("\n", "\n[oops\n"),
    text.replace(/"version":\d+/, '"version":99'),
  ];
  const pathOf = (digit: string) => join(home, "saves", `${digit.repeat(32)}.jsonl`);
  writeFileSync(pathOf("e"), damaged);
  writeFileSync(pathOf("f"), newer);

  const terminal = await playBubbles(home);
  await terminal.sees(/set aside.*damaged\s+in\s+line\s+2/s);
  expect(terminal.text()).toContain(RESUMED);
  const kept = readdirSync(join(home, "set-aside"));
  expect(kept.map((name) => readFileSync(join(home, "set-aside", name), "utf8"))).toEqual([
    damaged,
  ]);
  expect(readFileSync(pathOf("f"), "utf8")).toBe(newer);
});

test("a save whose last line was torn by a power cut opens without it", async () => {
  const home = dataFolder();
  appendFileSync(await leaveGame(home), '\n["e');
  const terminal = await playBubbles(home);
  expect(terminal.text()).toMatch(afterMoves(1));
  expect(terminal.text()).not.toContain("set aside");
});

/** Starts the command's calendar at noon on a date. It stands still there. */
function onDate(date: string) {
  const noon = new Date(`${date}T12:00`).getTime();
  expect(localDate(noon)).toBe(date);
  return preloading(`Date.now = () => ${noon}`);
}

test("a daily game keeps its date past midnight, and calendar days make a streak", async () => {
  const home = dataFolder();
  const [monday, tuesday] = ["2026-03-02", "2026-03-03"];
  const [early, late] = [firstSquaresGame(dailySeed(monday)), firstSquaresGame(dailySeed(tuesday))];
  const first = openTerminal([], { home, env: onDate(monday) });
  await first.sees("D daily");
  first.type("d", KEYS.enter);
  await first.sees("Daily, 2 Mar");
  place(first, early.moves.slice(0, 2));
  await first.sees(afterMoves(2));
  await first.kill();

  const terminal = openTerminal([], { home, env: onDate(tuesday) });
  await terminal.sees("C: continue daily");
  terminal.type("c");
  await terminal.sees("Daily, 2 Mar");
  place(terminal, early.moves.slice(2));
  await terminal.sees("Enter streak and share");
  terminal.type(KEYS.enter);
  await terminal.sees(`gridcade daily ${monday}`);
  terminal.type(KEYS.right, KEYS.right, KEYS.enter);
  await terminal.sees("Daily, 3 Mar");
  place(terminal, late.moves);
  await terminal.sees("Enter streak and share");
  terminal.type(KEYS.enter, "c");
  await terminal.sees("Copied");
  const rest = dailyGames
    .slice(1)
    .map(({ title }) => `··· ${title}\n`)
    .join("");
  const report = `gridcade daily ${tuesday}\n☆☆☆ Bubbles ${late.scores.at(-1)}\n${rest}2 days in a row`;
  expect(terminal.output()).toContain(`\x1b]52;c;${Buffer.from(report).toString("base64")}\x07`);

  terminal.type(KEYS.left, KEYS.left, "1");
  await terminal.sees("Practice  Daily, 1 Mar");
  place(terminal, firstSquaresGame(dailySeed("2026-03-01")).moves);
  await terminal.sees(/challenge\s+of\s+another\s+day/);
});
