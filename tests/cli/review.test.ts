import { readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tinselmoth } from "../../src/index.ts";
import { gridcade, ROOT, scratchFolder, startGridcade } from "../support/command.ts";

const fixture = (name: string) => join(ROOT, `tests/fixtures/replays/${name}.json`);

test("the Tinselmoth's review is exact, and its text has the figures of its JSON", async () => {
  const file = fixture("tinselmoth-medium");
  const [text, json] = await Promise.all([
    gridcade(["review", file]),
    gridcade(["review", file, "--json"]),
  ]);
  const { score, expected, accuracy, mistakes } = JSON.parse(json.stdout);
  expect(text.stdout).toContain(`Accuracy ${accuracy}% (exact)`);
  expect(text.stdout).toContain(`Score ${score} = ${Math.round(expected)} expected`);
  expect(text.stdout).toContain(`Better: ${mistakes[0].better.advice}.`);
  expect(text.stdout).not.toContain("about");
});

test("a Tinselmoth mistake is named by its round, though a Clue and a reward are turns too", async () => {
  const file = fixture("tinselmoth-medium");
  const { seed, options, moves } = JSON.parse(readFileSync(file, "utf8"));
  const { mistakes } = JSON.parse((await gridcade(["review", file, "--json"])).stdout);
  const rounds = mistakes.map(({ movesBefore }) => {
    const state = moves
      .slice(0, movesBefore)
      .reduce(tinselmoth.play, tinselmoth.start(seed, options));
    return tinselmoth.view(state).round;
  });
  expect(rounds).not.toEqual(mistakes.map(({ turn }) => turn + 1));
  const { stdout } = await gridcade(["review", file]);
  expect(stdout.match(/^\w+ \d+(?=: a move cost )/gm)).toEqual(
    rounds.map((round) => `Round ${round}`),
  );
});

test.for(["bubbles-classic", "drystone-calm"])("%s is reviewed by estimates", async (name) => {
  const { stdout, status } = await gridcade(["review", fixture(name)]);
  expect(status).toBe(0);
  expect(stdout).toContain("(estimated)");
  expect(stdout).toMatch(/^You[a-z ,]+ turn \d+[a-z ,]*\.\n\n/);
  expect(stdout.match(/^Turn \d+\b/gm)).toHaveLength(3);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("a replay with a false score is refused, and one with no move has nothing to review", async () => {
  const replay = JSON.parse(readFileSync(fixture("tinselmoth-easy"), "utf8"));
  const refused = await gridcade(["review", "-"], JSON.stringify({ ...replay, score: 9999 }));
  expect(refused).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/9,?999/) });
  const empty = await gridcade(["review", "-"], JSON.stringify({ ...replay, moves: [], score: 0 }));
  expect(empty.stdout).toContain("There is no turn to review.");
  expect(empty.stdout).not.toContain("100%");
});

test("in the line dialogue, a hint names a move to type and plays nothing", async () => {
  const { stdout, stderr } = await gridcade(["play", "bubbles", "--seed", "a"], "hint\n");
  expect(stdout).toMatch(/Play ([a-h][1-8])\. .+ To do so, type: \1\n$/);
  expect(stderr).toBe("");
});

test("a draft that a kill left behind is swept, but not one that is being written", async () => {
  const home = scratchFolder({ "saves/a1.jsonl.123": "", "saves/a2.jsonl.456": "" });
  utimesSync(join(home, "saves/a1.jsonl.123"), 0, 0);
  await startGridcade(["stats"], { env: { GRIDCADE_HOME: home }, input: "" }).ended;
  expect(readdirSync(join(home, "saves"))).toEqual(["a2.jsonl.456"]);
});
