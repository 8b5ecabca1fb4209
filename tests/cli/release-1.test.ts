// The data folder and the links that release 1 wrote. Never write them again to make a test pass.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridcade, scratchFolder, startGridcade } from "../support/command.ts";
import { filesIn, fixture, fixtureText } from "../support/fixtures.ts";
import {
  FOLDER_GAMES,
  LINKED_SCORES,
  LINKS,
  oldHome,
  PLAYER,
  thatEveningIn,
} from "../support/release-1.ts";

async function run(home: string, args: string[], input = "") {
  const env = thatEveningIn(home);
  const { status, stdout, stderr } = await startGridcade(args, { input, env }).ended;
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(existsSync(join(home, "set-aside"))).toBe(false);
  return stdout;
}

const statsOf = async (home: string) => JSON.parse(await run(home, ["stats", "--json"]));

const stored = (folder: string) =>
  Object.values(filesIn(fixture(`release-1/home/${folder}`))).map((text) => JSON.parse(text));

test("stats finds every result, with its name, date and reason for practice", async () => {
  const { played, games } = await statsOf(oldHome());
  const modeOf = (game, mode) =>
    games.find((each) => each.game === game).modes.find((each) => each.mode === mode);
  expect(played).toBe(5);
  for (const { format, version, ...result } of stored("results"))
    expect(modeOf(result.game, result.mode).recent).toMatchObject([result]);
  expect(modeOf("tinselmoth", "hard").best[0]).toMatchObject({ figure: 520, name: PLAYER });
  expect(modeOf("bubbles", "foresight")).toMatchObject({ played: 1, counted: 0, best: [] });
  expect(games.find(({ game }) => game === "bubbles").streak).toBe(1);
});

test("an export has every replay and setting, and gives another folder the same records", async () => {
  const [home, elsewhere] = [oldHome(), scratchFolder()];
  const text = await run(home, ["export", "-"]);
  const { settings, finished, unfinished } = JSON.parse(text);
  const { format, version, ...fields } = JSON.parse(
    fixtureText("release-1/home/notes/settings.json"),
  );
  expect(settings).toMatchObject(fields);
  expect(finished.map(({ replay }) => replay)).toEqual(expect.arrayContaining(stored("replays")));
  // The ranked game of Bubbles had only a ticket, and no save.
  expect(unfinished).toHaveLength(readdirSync(fixture("release-1/home/saves")).length + 1);
  expect(text).toContain(FOLDER_GAMES.left.seed);

  await startGridcade(["import", "-"], { input: text, env: thatEveningIn(elsewhere) }).ended;
  expect(await statsOf(elsewhere)).toEqual(await statsOf(home));
});

test.for(Object.entries(LINKED_SCORES))("the link %s earns its score", async ([name, score]) => {
  expect(await gridcade(["verify", LINKS[name]])).toMatchObject({
    status: 0,
    stdout: `${score}\n`,
  });
});
