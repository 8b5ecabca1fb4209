import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridcade, scratchFolder, startGridcade } from "../support/command.ts";

const BOTS = {
  "first.js": "export default ({ moves }) => moves[0];",
  "chance.py": 'import random\ndef choose(turn):\n    return random.choice(turn["moves"])',
  "shy.js": 'export default ({ moves, seat }) => (seat === 1 ? "z9" : moves[0]);',
  "broken.py": "def choose(turn)",
};

function folderAndArena() {
  const folder = scratchFolder(BOTS);
  const arena = (flags: string) =>
    startGridcade(["arena", "tag", "--seed", "one", ...flags.split(" ")], { cwd: folder }).ended;
  return { folder, arena };
}

test("a folder plays a round robin, alike on any number of cores", async () => {
  const { arena } = folderAndArena();
  const run = async (jobs: number) =>
    JSON.parse(
      (await arena(`--bot . greedy --games 2 --timeout 30000 --json --jobs ${jobs}`)).stdout,
    );
  const one = await run(1);
  expect(await run(3)).toEqual(one);
  const byName = Object.fromEntries(one.bots.map((bot) => [bot.bot, bot]));
  expect(byName.broken).toMatchObject({ games: 16, mean: 0, faults: 16, rank: 5 });
  expect(byName.shy).toMatchObject({ games: 16, faults: 6 });
  expect(one.bots.reduce((sum, { mean }) => sum + mean, 0)).toBeCloseTo(2.5);
});

test("the table gives the share won, and the CSV and the replays have the games", async () => {
  const { arena, folder } = folderAndArena();
  const flags = "--bot random greedy --games 20 --csv all.csv --replays saved";
  const { stdout } = await arena(flags);
  expect(stdout).toContain("40 games each, on 20 seeds");
  const [, wins] = /greedy leads random .* is real\. Head to head: (\d+) to/.exec(stdout) ?? [];
  const lines = readFileSync(join(folder, "all.csv"), "utf8").trim().split("\r\n");
  expect(lines[0]).toBe("game,seed,bot,score,turns,fault,cut,seat,rival,won,mode");
  expect(lines.filter((line) => line.includes('"random",true'))).toHaveLength(Number(wins));
  expect(readdirSync(join(folder, "saved"))).toHaveLength(4);
  expect((await gridcade(["verify", join(folder, "saved", "2-greedy-best.json")])).status).toBe(0);
  expect((await arena(flags)).status).toBe(0);
  expect((await arena("--bot random expert --csv all.csv")).stderr).toContain("--force");
});

test("a fault says how to watch it, and that shows it", async () => {
  const { arena } = folderAndArena();
  const { stderr } = await arena("--bot shy.js greedy --games 2");
  expect(stderr).toContain("shy.js faulted in game 1 against greedy at turn 0");
  expect(stderr).toContain("with it named second, on this --seed with --watch --game 1");
  const watched = await arena("--bot greedy shy.js --watch --game 1");
  expect(watched.stdout).toContain("Turn 0 of greedy");
  expect(watched.stderr).toContain('"z9" is illegal');
});

test("one bot is too few", async () => {
  const { status, stderr } = await folderAndArena().arena("--bot greedy");
  expect([status, stderr]).toEqual([2, expect.stringContaining("name another bot")]);
});
