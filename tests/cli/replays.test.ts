import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridcade, scratchFolder, startGridcade } from "../support/command.ts";
import { fixture, fixtureText } from "../support/fixtures.ts";
import { needSignals } from "../support/terminal.ts";

const text = fixtureText("version-1/replay.json");
const link = fixtureText("version-1/link.txt").trim();
const replay = JSON.parse(text);
const changed = (fields: object) => JSON.stringify({ ...replay, ...fields });
const replayAt = (file: string) => JSON.parse(readFileSync(file, "utf8"));
const resaved = `\ufeff${JSON.stringify(replay, null, 2).replaceAll("\n", "\r\n")}`;

test.for([
  ["a file", fixture("version-1/replay.json"), ""],
  ["a link", link, ""],
  ["a link without its scheme", link.replace("http://", ""), ""],
  ["a link that was broken into lines", "-", link.replace(/.{60}/g, "$&\r\n")],
  ["a replay saved again as indented UTF-16", "-", Buffer.from(resaved, "utf16le")],
] as const)("verify prints the score of %s", async ([, source, input]) => {
  const result = await gridcade(["verify", source], input);
  expect(result).toEqual({
    status: 0,
    stdout: "340\n",
    stderr: expect.stringContaining(`seed "${replay.seed}".\n`),
  });
});

test("verify goes through many files, and --seed passes only whole, plain games of that seed", async () => {
  const unfinished = { moves: [], score: 0 };
  const files = {
    "cut.json": text.slice(0, 90),
    "early.json": changed(unfinished),
    "eased.json": changed({ ...unfinished, game: "drystone", options: { level: 5 } }),
    "other.json": changed({ ...unfinished, seed: "other" }),
    "whole.json": text,
  };
  const verify = (...flags: string[]) =>
    startGridcade(["verify", ...Object.keys(files), ...flags], { cwd: scratchFolder(files) }).ended;
  expect(await verify()).toEqual({
    status: 1,
    stdout: "0\tearly.json\n0\teased.json\n0\tother.json\n340\twhole.json\n",
    stderr: expect.stringMatching(/^cut.json: .*cut short.*\n.*unfinished.*\n.*Options: level=5/),
  });
  expect(await verify("--seed", replay.seed)).toEqual({
    status: 1,
    stdout: "340\twhole.json\n",
    stderr: expect.stringMatching(/it is unfinished.\n.*it has options.\n.*its seed is not/),
  });
});

test.for([
  [/score of 999, but its moves score 340/, changed({ score: 999 })],
  [/Move 1 of the replay, "9", is illegal/, changed({ moves: ["9"] })],
  [/newer version/, changed({ version: 2 })],
  [/replay is cut short/, text.slice(0, 90)],
  [/link is damaged or cut short/, link.slice(0, -9)],
  [/link holds no replay/, "#/bubbles?seed=1.5"],
  [/limit for a replay is 8 MiB/, " ".repeat(9e6)],
] as const)("verify refuses with %s", async ([why, input]) => {
  const result = await gridcade(["verify", "-"], input);
  expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(why) });
});

test("without a terminal, replay prints every turn", async () => {
  const { stdout, status } = await gridcade(["replay", link]);
  expect(stdout.match(/^Turn \d of 8\. \S/gm)).toHaveLength(8);
  expect(stdout).toMatch(/Final score: 340\..*\n$/);
  expect(status).toBe(0);
});

test("a replay's seed stays text", async () => {
  const input = changed({ seed: "\x1b[2J", moves: [], score: 0 });
  const { stdout } = await gridcade(["replay", "-"], input);
  expect(stdout).toMatch(/Seed: \\u\{1b\}\[2J[\s\S]*unfinished/);
});

test("--record writes a finished game, and nothing else is stored", async () => {
  const home = scratchFolder();
  const args = [
    "play",
    "tinselmoth",
    "--mode",
    "hard",
    "--seed",
    replay.seed,
    "--record",
    "a.json",
  ];
  const settings = { cwd: home, env: { GRIDCADE_HOME: home }, input: replay.moves.join("\n") };
  await startGridcade(args, settings).ended;
  expect(readdirSync(home)).toEqual(["a.json"]);
  expect(replayAt(join(home, "a.json"))).toEqual(replay);
});

test.for(["SIGINT", "SIGTERM", "SIGHUP"] as const)(
  "--record keeps an unfinished game on %s",
  async (signal, context) => {
    needSignals(context);
    const file = join(scratchFolder(), "a.json");
    const { child, output, ended } = startGridcade([
      "play",
      "drystone",
      "--json",
      "--record",
      file,
    ]);
    child.stdin.write("hard wait:2 wait:3\n");
    await expect.poll(() => output.stdout).toContain('"frame":5');
    child.kill(signal);
    await ended;
    expect(replayAt(file).moves).toEqual(["hard", "wait:5"]);
  },
);

test.for([
  ["nowhere/a.json", /its folder does not exist/],
  [".", /it is a folder/],
] as const)("--record %s is refused before play", async ([file, why]) => {
  const result = await gridcade(["play", "bubbles", "--record", file], "d4");
  expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(why) });
});

test("--record --force keeps the game in its file until a move is made", async () => {
  const file = join(scratchFolder({ "game.json": text }), "game.json");
  const args = ["play", "bubbles", "--record", file, "--force"];
  expect((await gridcade(args, "z9\n")).status).toBe(0);
  expect(readFileSync(file, "utf8")).toBe(text);
  await gridcade(args, "d4\n");
  expect(replayAt(file).moves).toEqual(["d4"]);
});

test.for([
  [fixtureText("version-1/export.json"), /not a replay.*--force/],
  [text, /the replay of another game.*--force/],
] as const)("--record leaves a file that holds something else: %#", async ([held, why]) => {
  const file = join(scratchFolder({ "a.json": held }), "a.json");
  const result = await gridcade(["play", "bubbles", "--record", file], "d4");
  expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(why) });
  expect(readFileSync(file, "utf8")).toBe(held);
});
