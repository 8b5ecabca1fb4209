import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arena, commandFor, eachTurn, startArena } from "../support/arena.ts";
import { gridcade } from "../support/command.ts";

const FIRST = "export default async ({ moves }) => moves[0];";
const SPY = eachTurn(`
  fs.appendFileSync("turns.txt", JSON.stringify({ pid: process.pid, ...turn }) + "\\n");
  console.log(turn.moves[0]);`);
const turnsIn = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("the results are the same on any number of cores, and differ with the seed", async () => {
  const run = async (flags: string) => {
    const all = `--games 60 --csv all.csv ${flags}`;
    const { bots, differences, read } = await arena("bubbles", ["greedy", "random"], all);
    return { bots, differences, csv: read("all.csv") };
  };
  const one = await run("--jobs 1");
  expect(await run("--jobs 3")).toEqual(one);
  expect((await run("--seed other")).bots).not.toEqual(one.bots);
  expect(one.differences).toMatchObject([{ bots: ["greedy", "random"], real: true }]);
  expect(one.bots[0].histogram.reduce((sum, { count }) => sum + count, 0)).toBe(60);
});

test("more than ten lanes draw no warning from Node", async () => {
  const { stderr, bots } = await arena("tinselmoth", ["random"], "--games 12 --jobs 12");
  expect([stderr, bots[0].games]).toEqual(["", 12]);
});

test("a lane that has run far ahead of a slow game waits for it, and then goes on", async () => {
  // The first game to start is held until the other lane has played as far ahead as it may.
  const bot = eachTurn(`
    fs.appendFileSync("games.txt", ".");
    try {
      fs.mkdirSync("held");
      while (fs.statSync("games.txt").size < 384);
    } catch {}
    console.log(turn.moves[0]);`);
  const flags = "--games 1000 --max-turns 1 --jobs 2";
  const { bots } = await arena("tinselmoth", [commandFor("bot.cjs")], flags, { "bot.cjs": bot });
  expect(bots).toMatchObject([{ games: 1000, faults: 0 }]);
});

test("the table compares bots on the same seeds", async () => {
  const { stdout } = await startArena("bubbles", ["random", "greedy", "greedy"], "--games 40")
    .ended;
  expect(stdout).toMatch(/^greedy +[\d.]+ +[\d.]+ to [\d.]+ +[\d.]+ ms +0 +[·▁-█]+$/m);
  expect(stdout).toMatch(/greedy leads random by .*: the difference is real\./);
  expect(stdout).toContain("greedy and greedy are level.");
});

test("a drawn seed is printed at the end, and plays the same games again", async () => {
  const args = ["arena", "tinselmoth", "--bot", "random", "--games", "20", "--json"];
  const first = await gridcade(args);
  const [, seed] = /--seed (\w+)\n$/.exec(first.stderr);
  expect(await gridcade([...args, "--seed", seed])).toEqual({ ...first, stderr: "" });
});

test("one process plays many games, and is told nothing of their seeds", async () => {
  const flags = "--games 3 --max-turns 2 --jobs 1 --outcomes --csv all.csv";
  const { read } = await arena("drystone", [commandFor("spy.cjs")], flags, { "spy.cjs": SPY });
  const turns = turnsIn(read("turns.txt"));
  expect(turns.map(({ turn }) => turn)).toEqual([0, 1, 0, 1, 0, 1]);
  expect(new Set(turns.map(({ pid }) => pid)).size).toBe(1);
  expect(new Set(turns.map(({ salt }) => salt)).size).toBe(3);
  const [{ game, mode, moves, placements, outcomes }] = turns;
  expect([game, mode]).toEqual(["drystone", "seasons"]);
  expect(placements[0].moves.join(" ")).toBe(moves[0]);
  expect(outcomes).toHaveLength(moves.length);
  const [, seed] = /\n1,s(\w+),/.exec(read("all.csv"));
  expect(read("turns.txt")).not.toContain(seed);
});

test("best, worst and faulted games are saved as replays, and names stay text in CSV", async () => {
  const files = {
    "=1,2.mjs": FIRST,
    "quits.mjs": "export default (t) => t.turn < 3 && t.moves[0]",
  };
  const flags = "--games 2 --replays saved --csv all.csv";
  const { cwd, read } = await arena("bubbles", Object.keys(files), flags, files);
  expect(readdirSync(join(cwd, "saved")).sort()).toEqual([
    "1-1-2-mjs-best.json",
    "1-1-2-mjs-worst.json",
    ...["best", "fault-1", "fault-2", "worst"].map((label) => `2-quits-mjs-${label}.json`),
  ]);
  const scores = [...read("all.csv").matchAll(/,"'=1,2\.mjs",(\d+),/g)].map(([, n]) => Number(n));
  const verified = await gridcade(["verify", join(cwd, "saved/1-1-2-mjs-best.json")]);
  expect(Number(verified.stdout)).toBe(Math.max(...scores));
  expect(read("all.csv")).toMatch(/"quits\.mjs",0,3,illegal,false,classic\r\n$/);
});

test("--watch draws one game, with no timeout and the bot's log in sight", async () => {
  const slow = `export default ({ moves, turn }) => {
    console.log("thinking on", turn);
    return new Promise((resolve) => setTimeout(resolve, 50, moves[0]));
  };`;
  const flags = "--watch --timeout 1 --max-turns 2";
  const { stdout, stderr } = await startArena("bubbles", ["slow.mjs"], flags, { "slow.mjs": slow })
    .ended;
  expect(stderr).toBe("thinking on 0\nthinking on 1\n");
  expect(stdout).toMatch(/a +b +c +d.*Turn 0: a1\..*Turn 1: .*Classic: 1 game/s);
});

test("--watch --game shows the game that had that number", async () => {
  const files = {
    "bot.mjs": "export default (t) => t.turn < 2 && (console.log(t.salt), t.moves[0])",
  };
  const { read } = await arena("bubbles", ["random"], "--games 3 --csv all.csv");
  const [, score] = /\n3,\w+,"random",(\d+)/.exec(read("all.csv"));
  expect((await arena("bubbles", ["random"], "--watch --game 3")).bots[0].mean).toBe(Number(score));
  const { stderr } = await arena("bubbles", ["bot.mjs"], "--watch --game 3", files);
  expect(stderr).toContain("faulted in game 3 at turn 2");
});

test("--option sets every game, and a module's finish is told the last view", async () => {
  const bot = `import { appendFileSync } from "node:fs";
    ${FIRST}
    export const finish = ({ view, moves }) => appendFileSync("ends.txt", \`\${view.level} \${moves.length};\`);`;
  const flags = "--games 2 --max-turns 1 --option level=5 --csv all.csv";
  const { read } = await arena("drystone", ["bot.mjs"], flags, { "bot.mjs": bot });
  expect(read("ends.txt")).toBe("5 0;5 0;");
  expect(read("all.csv")).toMatch(/,mode,options\r\n.*,seasons,"\{""level"":5\}"\r\n/);
});

test.each([
  ["bubbles --bot greedy --game 3", 2, "--game goes with --watch"],
  ["bubbles --bot greedy --watch --game 3", 2, "needs the --seed"],
  ["drystone --bot greedy --option levle=2", 1, 'Did you mean "level"?'],
  ["drystone --bot greedy --option mode=race", 2, "seasons or calm"],
  ["bubbles --bot gredy", 2, 'Did you mean "greedy"?'],
  ["bubbles", 2, "Name a bot"],
  ["bubbles --bot greedy --games 0", 2, "--games takes a whole number"],
  ["drystone --bot greedy --mode race", 2, "seasons or calm"],
  ["bubbles --bot greedy --csv nowhere/all.csv", 1, "its folder does not exist"],
])("arena %s is refused", async (line, status, sentence) => {
  expect(await gridcade(["arena", ...line.split(" ")])).toEqual({
    status,
    stdout: "",
    stderr: expect.stringContaining(sentence),
  });
});

test("--outcomes is not passed over in silence in a game without them", async () => {
  const { stderr } = await arena("tinselmoth", ["random"], "--games 1 --outcomes");
  expect(stderr).toContain("has no outcomes");
});
