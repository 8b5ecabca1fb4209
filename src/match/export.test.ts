import { describe, expect, test } from "vitest";
import { device, finish, playOn } from "../../tests/support/arcade.ts";
import { pretendServer } from "../../tests/support/pretend-server.ts";
import { exportAll } from "./export.ts";
import { importAll } from "./import.ts";

const BUBBLES = { game: "bubbles" };

const nested = (depth) => (depth ? [nested(depth - 1)] : []);

async function lived(settings) {
  const home = device();
  const arcade = await home.start();
  arcade.changeSettings(settings);
  await finish(arcade, BUBBLES);
  await finish(arcade, { game: "tinselmoth", daily: "2026-12-25" });
  const { replay } = playOn(await arcade.open(BUBBLES), 3).match;
  return { ...home, arcade, replay };
}

const everything = (store) =>
  Promise.all(["saves", "results", "replays", "notes"].map((shelf) => store.readAll(shelf)));

test("an export brings everything to a new device", async () => {
  const old = await lived({ sound: false });
  const home = device();
  const arcade = await home.start();
  await importAll(arcade, home.store, await exportAll(old.arcade));
  const withoutKeys = async (from) => (await exportAll(from)).replace(/"id":"\w+","save"/g, "");
  expect(await withoutKeys(arcade)).toBe(await withoutKeys(old.arcade));
  expect(arcade.records.streak("tinselmoth")).toBe(1);
  expect((await arcade.open(BUBBLES)).match.replay).toEqual(old.replay);
});

test("importing merges, and neither overwrites nor duplicates", async () => {
  const file = await exportAll((await lived({ sound: false, theme: "dark" })).arcade);
  const { arcade, store, replay } = await lived({ theme: "light" });
  expect(await importAll(arcade, store, file)).toEqual({
    finished: 2,
    unfinished: 1,
    known: 0,
    elsewhere: 0,
    drafts: 0,
  });
  expect(arcade.settings).toEqual({ sound: false, theme: "light" });
  const { match, arrival } = await arcade.open(BUBBLES);
  expect(match.replay).toEqual(replay);
  await arcade.open(arrival.lastGame);
  expect(await importAll(arcade, store, file)).toEqual({
    finished: 0,
    unfinished: 0,
    known: 3,
    elsewhere: 0,
    drafts: 0,
  });
});

test.each([
  ["cut short", (text) => text.slice(0, -50)],
  ["newer version", (text) => text.replace('"version":3', '"version":4')],
  ["finished game 2", (text) => text.replace('"seed":"daily', '"seed":"","was":"')],
  ["does not follow from its replay", (text) => text.replace('"figure":', '"figure":9')],
  ["is not valid", (text) => text.replace('"id":"', '"id":"../')],
  ["unfinished game 1", (text) => text.replace('\\n[\\"', '\\n[\\"z')],
])("a bad export changes nothing: %s", async (cause, change) => {
  const file = change(await exportAll((await lived({})).arcade));
  const { arcade, store } = await lived({});
  const before = await everything(store);
  await expect(importAll(arcade, store, file)).rejects.toThrow(cause);
  expect(await everything(store)).toEqual(before);
});

const exportWith = (finished) =>
  JSON.stringify({ format: "gridcade-export", version: 1, settings: {}, finished, unfinished: [] });

test.each([
  ["not a finished game", (game) => ({ ...game.replay, moves: [], score: 0 })],
  ["limit for a replay is 8 MiB", (game) => ({ ...game.replay, moves: ["a".repeat(12e6)] })],
  ["nested more than 32", (game) => ({ ...game.replay, more: nested(40) })],
])("a finished game is refused: %s", async (cause, changed) => {
  const [game] = JSON.parse(await exportAll((await lived({})).arcade)).finished;
  const replay = changed(game);
  const result = { ...game.result, score: replay.score, figure: replay.score };
  const { arcade, store } = await lived({});
  await expect(importAll(arcade, store, exportWith([{ result, replay }]))).rejects.toThrow(cause);
});

test.each([
  ["cut short", (text) => text.slice(0, 40)],
  ["changed", (text) => text.replace('"score":', '"score":9')],
])("a result whose replay is %s is in every export, and is imported", async (_, damage) => {
  const old = await lived({});
  const [stored] = await old.store.readAll("replays");
  await old.store.write([{ ...stored, text: damage(stored.text) }]);
  await exportAll(old.arcade);
  const home = device();
  const arcade = await home.start();
  await importAll(arcade, home.store, await exportAll(old.arcade));
  expect(await arcade.records.results()).toEqual(await old.arcade.records.results());
  expect([(await arcade.records.results()).length, old.notices[0]]).toEqual([
    2,
    expect.stringContaining("without their replays"),
  ]);
});

test.each(["results", "replays", "saves"])("no export is made without its %s", async (shelf) => {
  const { arcade, store } = await lived({});
  const readAll = store.readAll.bind(store);
  store.readAll = (each) => (each === shelf ? Promise.reject(new Error("Gone.")) : readAll(each));
  await expect(exportAll(arcade)).rejects.toThrow("Gone.");
});

test("a long replay is packed, and comes back whole", async () => {
  const arcade = await device().start();
  const flow = await arcade.open({ game: "drystone", options: { mode: "calm" } });
  const { match } = flow;
  for (let n = 0; n < 20_000; n++) match.send(n % 2 ? "left" : "right");
  const { result } = await playOn(flow).ended();
  const file = await exportAll(arcade);
  expect(file.length).toBeLessThan(10_000);
  const home = device();
  const elsewhere = await home.start();
  await importAll(elsewhere, home.store, file);
  expect(await elsewhere.records.replay(result.id)).toEqual(match.replay);
});

test("clearing the records keeps the settings and the game in progress", async () => {
  const { arcade, start, replay } = await lived({ sound: false });
  await arcade.records.clear();
  const later = await start();
  expect([await later.records.results(), later.records.highScore("bubbles")]).toEqual([[], null]);
  expect([later.settings, (await later.open(BUBBLES)).match.replay]).toEqual([
    { sound: false },
    replay,
  ]);
});

describe("between two devices", () => {
  const DAILY = { game: "bubbles", daily: "2026-12-25" };
  async function pair(server) {
    const homes = [device(undefined, server), device()];
    const [first, second] = await Promise.all(homes.map((home) => home.start()));
    const carry = async () => importAll(second, homes[1].store, await exportAll(first));
    return { first, second, carry };
  }

  test("a game that was opened without a move hides no imported one", async () => {
    const { first, second, carry } = await pair();
    const { match } = playOn(await first.open(DAILY), 4);
    const { bookmark } = await second.open(DAILY);
    await carry();
    const flow = await second.open({ ...DAILY, bookmark });
    expect([flow.match.replay, flow.practice]).toEqual([match.replay, null]);
  });

  test("the later state replaces the earlier, and a result replaces its save", async () => {
    const { first, second, carry } = await pair();
    const flow = playOn(await first.open(DAILY), 2);
    await carry();
    playOn(flow, 3);
    await carry();
    expect(await second.unfinished()).toMatchObject([{ view: { turn: 5 } }]);
    await playOn(flow).ended();
    await carry();
    expect([await second.unfinished(), await second.saves.all()]).toEqual([[], []]);
    expect(await second.records.results()).toMatchObject([{ practice: null }]);
  });

  test("of two counted tries on one date, the later becomes practice", async () => {
    const { first, second, carry } = await pair();
    await finish(first, DAILY);
    await finish(second, DAILY);
    await carry();
    const results = await second.records.results();
    expect(results.map(({ practice }) => practice)).toEqual([null, "second-try"]);
    expect(second.records.dailies("bubbles")[DAILY.daily].id).toBe(results[0].id);
  });

  test("the tips that either has had stay had", async () => {
    const { first, second, carry } = await pair();
    first.noteTaught("clue");
    second.noteTaught("snug");
    await carry();
    expect((await second.load()).settings.taught.toSorted()).toEqual(["clue", "snug"]);
  });

  test("a ranked game is said to need its server, and goes on where that is", async () => {
    const server = pretendServer();
    const { first, second, carry } = await pair(server);
    const { match } = await first.open({ ...BUBBLES, isRanked: true });
    await match.send("d4");
    expect([await carry(), await second.unfinished()]).toMatchObject([{ elsewhere: 1 }, []]);
    const home = device(undefined, server);
    const third = await home.start();
    await importAll(third, home.store, await exportAll(second));
    expect((await third.open({ ...BUBBLES, isRanked: true })).match.view).toEqual(match.view);
  });
});
