import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { gridcade, scratchFolder, startGridcade } from "../support/command.ts";
import { filesIn, fixture, fixtureText, sampleHome } from "../support/fixtures.ts";

const run = (home: string, args: string[], input = "") =>
  startGridcade(args, { input, env: { GRIDCADE_HOME: home } }).ended;

const statsOf = async (home: string) => JSON.parse((await run(home, ["stats", "--json"])).stdout);

test("piped play neither resumes nor stores", async () => {
  const home = sampleHome();
  const before = filesIn(home);
  const { stdout } = await run(home, ["play", "bubbles", "--json"], "a1");
  expect(stdout.match(/"turn":\d+/g)).toEqual(['"turn":0', '"turn":1']);
  expect(filesIn(home)).toEqual(before);
});

test("--daily plays the day's seed in the day's mode", async () => {
  const file = join(scratchFolder(), "a.json");
  const { stdout } = await gridcade(["play", "tinselmoth", "--daily", "--record", file]);
  const [, date] = /The daily challenge of (\d{4}-\d\d-\d\d)\./.exec(stdout);
  const { seed, options } = JSON.parse(readFileSync(file, "utf8"));
  expect([seed, options]).toEqual([`daily-${date}`, { mode: "medium" }]);
});

test("stats lists the records, with a wide name as it was typed", async () => {
  const { stdout, stderr } = await run(sampleHome(), ["stats"]);
  expect(stdout).toMatch(/340.*雪 Zoë/);
  expect(Math.max(...stdout.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
  expect(stderr).toBe("");
});

test("stats --reset clears only after a yes, and keeps the unfinished games", async () => {
  const home = sampleHome();
  expect(await run(home, ["stats", "--reset"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--yes"),
  });
  expect((await run(home, ["stats", "--reset"], "no\n")).stdout).toBe("Nothing was cleared.\n");
  expect((await statsOf(home)).played).toBe(2);
  expect((await run(home, ["stats", "--reset"], "Yes\n")).stdout).toBe(
    "Cleared 2 finished games.\n",
  );
  const { finished, unfinished } = JSON.parse((await run(home, ["export", "-"])).stdout);
  expect([finished.length, unfinished.length]).toEqual([0, 2]);
});

test("an export moves everything to another folder, once", async () => {
  const [from, to] = [sampleHome(), scratchFolder()];
  const file = join(scratchFolder(), "all.json");
  await run(from, ["export", file]);
  expect((await run(to, ["import", file])).stdout).toBe(
    "Added 2 finished games and 2 unfinished games. 1 ranked game goes on only with the server where it began.\n",
  );
  expect((await run(to, ["import", file])).stdout).toContain("4 games were here already.");
  // Each folder names its own copy of an unfinished game.
  const withoutKeys = (text: string) => text.replace(/"id":"\w+","save"/g, '"save"');
  const { stdout } = await run(to, ["export", "-"]);
  expect(withoutKeys(stdout)).toBe(withoutKeys(readFileSync(file, "utf8")));
});

test("an export with a false score changes nothing", async () => {
  const home = sampleHome();
  // The first command brings an old folder up to date.
  await statsOf(home);
  const before = filesIn(home);
  const forged = fixtureText("version-1/export.json").replaceAll("340", "999");
  const stderr = expect.stringMatching(/^Nothing was imported.*finished game 1/);
  expect(await run(home, ["import", "-"], forged)).toEqual({ status: 1, stdout: "", stderr });
  expect(filesIn(home)).toEqual(before);
});

test("a data folder that cannot be read gives no empty export", async () => {
  const result = await run(fixture("version-1/replay.json"), ["export", "-"]);
  const stderr = expect.stringMatching(/^The data folder .* cannot be used/);
  expect(result).toEqual({ status: 1, stdout: "", stderr });
});

const BACKUP = fixtureText("version-1/export.json");

test.for([
  ["a backup, on a new machine", BACKUP, /holds 3 games that this export lacks.*--force/],
  ["a replay", fixtureText("version-1/replay.json"), /not an export.*--force/],
  ["a letter", "Dear Ann,", /not an export.*--force/],
] as const)("export replaces %s only by force", async ([, held, why]) => {
  const file = join(scratchFolder({ "a.json": held }), "a.json");
  const stderr = expect.stringMatching(why);
  expect(await gridcade(["export", file])).toEqual({ status: 1, stdout: "", stderr });
  expect(readFileSync(file, "utf8")).toBe(held);
  await gridcade(["export", file, "--force"]);
  expect(JSON.parse(readFileSync(file, "utf8")).finished).toEqual([]);
});

test.for([
  ["has gone further", "saves", (text: string) => `${text.trimEnd()}\n"hint"`, 0],
  ["has lost a turn", "saves", (text: string) => text.trimEnd().replace(/\n.*$/, ""), 1],
  ["has lost its replay", "replays", (text: string) => text.slice(0, 50), 1],
] as const)("an export over a backup, where a game %s", async ([, shelf, change, status]) => {
  const home = sampleHome();
  const file = join(scratchFolder({ "a.json": BACKUP }), "a.json");
  const [[path, text]] = Object.entries(filesIn(join(home, shelf)));
  writeFileSync(path, change(text));
  expect((await run(home, ["export", file])).status).toBe(status);
  expect(readFileSync(file, "utf8") === BACKUP).toBe(status === 1);
});

test("in stats --json, every game has modes with the fields that release 1.0 gave", async () => {
  const { games } = await statsOf(scratchFolder());
  expect(games).toHaveLength(7);
  for (const { modes } of games)
    expect(modes[0]).toMatchObject({
      played: 0,
      mean: null,
      best: expect.any(Array),
      histogram: [],
    });
});
