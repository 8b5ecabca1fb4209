import { expect, test } from "vitest";
import { device, finish, playOn } from "../../tests/support/arcade.ts";
import { exportAll, importAll } from "./moving-house.ts";

const BUBBLES = { game: "bubbles" };

async function lived(settings) {
  const home = device();
  const arcade = await home.start();
  arcade.changeSettings(settings);
  await finish(arcade, BUBBLES);
  await finish(arcade, { game: "tinselmoth", daily: "2026-12-25" });
  const { replay } = playOn(await arcade.open(BUBBLES), 3);
  return { ...home, arcade, replay };
}

const everything = (store) =>
  Promise.all(["saves", "results", "replays", "notes"].map((shelf) => store.readAll(shelf)));

test("an export brings everything to a new device", async () => {
  const old = await lived({ sound: false });
  const home = device();
  const arcade = await home.start();
  await importAll(arcade, home.store, await exportAll(old.arcade));
  expect(await exportAll(arcade)).toBe(await exportAll(old.arcade));
  expect(arcade.records.streak("tinselmoth")).toBe(1);
  expect((await arcade.open(BUBBLES)).replay).toEqual(old.replay);
});

test("importing merges, and neither overwrites nor duplicates", async () => {
  const file = await exportAll((await lived({ sound: false, theme: "dark" })).arcade);
  const { arcade, store, replay } = await lived({ theme: "light" });
  expect(await importAll(arcade, store, file)).toEqual({ finished: 2, unfinished: 1, known: 0 });
  expect(arcade.settings).toEqual({ sound: false, theme: "light" });
  const match = await arcade.open(BUBBLES);
  expect(match.replay).toEqual(replay);
  await arcade.open(await arcade.lastGame(match));
  expect(await importAll(arcade, store, file)).toEqual({ finished: 0, unfinished: 0, known: 3 });
});

test.each([
  ["cut short", (text) => text.slice(0, -50)],
  ["newer version", (text) => text.replace('"version":1', '"version":2')],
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

test("clearing the records keeps the settings and the game in progress", async () => {
  const { arcade, start, replay } = await lived({ sound: false });
  await arcade.records.clear();
  const later = await start();
  expect([await later.records.results(), later.records.highScore("bubbles")]).toEqual([[], null]);
  expect([later.settings, (await later.open(BUBBLES)).replay]).toEqual([{ sound: false }, replay]);
});
