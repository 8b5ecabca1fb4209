import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openDatabase } from "../../src/server/database.ts";
import { gridcade, scratchFolder, startGridcade, urlOf } from "../support/command.ts";

const post = (url, body) => fetch(url, { method: "POST", body: JSON.stringify(body) });

/** Plays a whole ranked game. Gives the address at which its score is entered. */
async function finishedGame(url) {
  let game = await (await post(`${url}api/games`, { game: "tinselmoth", mode: "easy" })).json();
  const address = `${url}api/games/${game.id}`;
  while (!game.view.over)
    game = await (await post(`${address}/moves`, { turn: game.turn, move: game.moves[0] })).json();
  return `${address}/score`;
}

test("an entry is removed while its server runs, and cannot be sent again", async () => {
  const env = { GRIDCADE_HOME: scratchFolder() };
  const owner = (...args) => startGridcade(["leaderboard", ...args], { env }).ended;
  const url = await urlOf(startGridcade(["serve", "--port", "0"], { env }));
  await post(await finishedGame(url), { name: "Kept" });
  const entering = await finishedGame(url);
  const { replayId, score } = await (await post(entering, { name: "Rude" })).json();

  expect((await owner("list", "tinselmoth")).stdout).toContain(`${replayId}  Rude\n`);
  expect(await owner("remove", replayId)).toEqual({
    status: 0,
    stdout: `Removed from Stop the Tinselmoth, Easy: ${score} by Rude\n`,
    stderr: "",
  });

  const holding = (name) =>
    readdirSync(env.GRIDCADE_HOME).filter((file) =>
      readFileSync(join(env.GRIDCADE_HOME, file)).includes(name),
    );
  expect(holding("Rude")).toEqual([]);
  expect(holding("Kept")).toEqual(["leaderboard.sqlite"]);
  expect((await post(entering, { name: "Rude" })).status).toBe(404);
  expect((await fetch(`${url}api/replays/${replayId}`)).status).toBe(404);
  const { entries } = await (await fetch(`${url}api/leaderboard/tinselmoth/easy`)).json();
  expect(entries).toMatchObject([{ rank: 1, name: "Kept" }]);
  expect(await owner("remove", replayId)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`There is no entry "${replayId}"`),
  });
});

test("a list is in columns, shows a race by its time, and keeps names as text", async () => {
  const path = join(scratchFolder(), "class.sqlite");
  const database = await openDatabase(path);
  const rows = [
    ["雪 Zoë 👩‍🚀", 3_600],
    ["\x1b[2J\nx", 36_030],
  ].map(([name, frames], n) => ({
    ...{ replay_id: String(n).repeat(32), game: "drystone", mode: "race", name, score: 5, frames },
    ...{ standing: frames, day: "", week: "", entered_at: new Date(2026, 11, 24, 12).getTime() },
  }));
  await database.insertInto("scores").values(rows).execute();
  await database.destroy();

  const list = ["leaderboard", "list", "drystone", "--db", path];
  expect((await gridcade([...list, "--mode", "race"])).stdout.split("\n")).toEqual([
    "Drystone, Race",
    "Rank      Time        Date                                Id  Name",
    "   1   1:00.00  2026-12-24  00000000000000000000000000000000  雪 Zoë 👩‍🚀",
    "   2  10:00.50  2026-12-24  11111111111111111111111111111111  \\u{1b}[2J\\u{a}x",
    "",
  ]);
  const { stdout } = await gridcade(list);
  expect(stdout).toContain("Drystone, Seasons: no entries");
  expect(stdout).not.toContain("Calm");
});

test.for(["missing/typo.sqlite", "empty.txt"])(
  "--db %s is refused, and left as it is",
  async (file) => {
    const folder = scratchFolder({ "empty.txt": "" });
    expect(await gridcade(["leaderboard", "remove", "1", "--db", join(folder, file)])).toEqual({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/^There is no leaderboard at .*--db.*\n$/),
    });
    expect(readdirSync(folder)).toEqual(["empty.txt"]);
    expect(statSync(join(folder, "empty.txt")).size).toBe(0);
  },
);

test.for([
  ["list bubles", /Did you mean "bubbles"/],
  ["list drystone --mode calm", /calm is not ranked/],
  ["remove", /Name an entry/],
] as const)("%s is wrong usage", async ([line, why]) => {
  const result = await gridcade(["leaderboard", ...line.split(" ")]);
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(why) });
});
