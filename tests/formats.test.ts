// The fixtures are what players already have. Never write one again to make a test pass: a change
// of rules or of a format takes a new version, and new fixtures beside these.

import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FileStore } from "../src/cli/file-store.ts";
import { readReplay } from "../src/cli/read-replay.ts";
import { parseReplay } from "../src/engine/replay.ts";
import { entries } from "../src/games/entries.ts";
import { allDrafts } from "../src/match/drafts.ts";
import { importAll } from "../src/match/import.ts";
import { INDEX } from "../src/match/records.ts";
import { readNote } from "../src/match/store.ts";
import { verify } from "../src/match/verify.ts";
import { device } from "./support/arcade.ts";
import { fixture, fixtureText, sampleHome } from "./support/fixtures.ts";
import { pretendServer } from "./support/pretend-server.ts";

describe("fixed replays", () => {
  const names = readdirSync(fixture("replays"))
    .filter((file) => !file.endsWith(".view.json"))
    .map((file) => file.replace(".json", ""));

  test("every game and mode has one", () => {
    const wanted = entries.flatMap(({ game, modes }) => modes.map(({ id }) => `${game.id}-${id}`));
    expect(names).toEqual(expect.arrayContaining(wanted));
  });

  test.for(names)("%s ends as it always has", async (name) => {
    const view = await verify(parseReplay(fixtureText(`replays/${name}.json`)));
    // A view may gain fields, but none may change.
    expect(view).toMatchObject(JSON.parse(fixtureText(`replays/${name}.view.json`)));
    expect(view.over).toBe(true);
  });
});

describe("version 1", () => {
  async function expectSample(arcade) {
    expect(arcade.settings).toEqual({
      name: "雪 Zoë",
      theme: "dark",
      sound: false,
      delay: 120,
      keys: { hard: ["Enter"] },
    });
    expect(arcade.records.highScore("tinselmoth", "hard")).toEqual({ figure: 340, name: "雪 Zoë" });
    expect(arcade.records.streak("bubbles")).toBe(1);
    const results = await arcade.records.results();
    expect(results.map(({ game }) => game)).toEqual(["tinselmoth", "bubbles"]);
    for (const { id, score } of results) {
      expect((await verify(await arcade.records.replay(id))).score).toBe(score);
    }
    expect((await arcade.open({ game: "bubbles" })).match.replay.moves).toEqual(["d4", "e4"]);
  }

  test("a replay and its link hold the same game", async () => {
    const replay = await readReplay(fixture("version-1/replay.json"));
    expect((await verify(replay)).score).toBe(340);
    expect(await readReplay(fixture("version-1/link.txt"))).toEqual(replay);
  });

  test("a data folder opens: its save, results, replays and settings", async () => {
    const player = device(new FileStore(sampleHome()));
    await expectSample(await player.start());
    expect(player.notices).toEqual([]);
  });

  test("its index opens, and is built again the same when it is missing", async () => {
    const index = await readNote(new FileStore(sampleHome()), INDEX);
    expect(index.best).toHaveLength(2);
    const home = sampleHome();
    rmSync(join(home, "notes/index.json"));
    const store = new FileStore(home);
    await device(store).start();
    expect(await readNote(store, INDEX)).toEqual(index);
  });

  test("its ticket leads to a ranked game, on its own server only", async () => {
    const id = "5f0c2a9e7b1d4c38a6e0f4b2d8c17a93";
    const ranked = { game: "bubbles", isRanked: true };
    for (const [port, turn] of [
      [8080, 1],
      [8081, 0],
    ]) {
      const server = pretendServer(`http://127.0.0.1:${port}/`);
      server.games.set(id, { id, game: "bubbles", mode: "classic", seed: "a", moves: ["d4"] });
      const arcade = await device(new FileStore(sampleHome()), server).start();
      expect((await arcade.open(ranked)).match.view.turn).toBe(turn);
    }
  });

  test("an export opens", async () => {
    const player = device();
    const arcade = await player.start();
    await importAll(arcade, player.store, fixtureText("version-1/export.json"));
    await expectSample(arcade);
  });
});

describe("version 2", () => {
  async function started(store) {
    const server = pretendServer("http://127.0.0.1:8080/");
    const [served, seeded] = ["1", "2"].map((n) => n.padStart(32, "a"));
    server.games.set(served, {
      id: served,
      game: "bubbles",
      mode: "classic",
      seed: "a",
      moves: [],
    });
    server.games.set(seeded, { id: seeded, game: "drystone", mode: "seasons", seed: "secret 2" });
    const player = device(store, server);
    return { server, player, arcade: await player.start() };
  }

  async function expectSample(arcade) {
    expect(await arcade.unfinished()).toMatchObject([
      { request: { game: "bubbles", isRanked: true }, view: null },
      { request: { seed: "abc", beat: 120 }, view: { turn: 2 }, practice: "seed" },
      { request: { game: "tinselmoth", daily: "2026-12-25" }, practice: null },
    ]);
    expect(arcade.tries.isOpen("tinselmoth", "2026-12-25")).toBe(false);
    expect(await arcade.records.results()).toMatchObject([{ ranked: { isHandedIn: false } }]);
  }

  test("a data folder opens, and its waiting game is handed in under the name in the box", async () => {
    const { server, player, arcade } = await started(new FileStore(sampleHome("version-2/home")));
    await expectSample(arcade);
    for (const ending of await arcade.settle()) await ending.sent(1);
    expect([[...server.board.values()], player.notices]).toEqual([["Zoë"], []]);
  });

  test("an export opens", async () => {
    const { player, arcade } = await started();
    await importAll(arcade, player.store, fixtureText("version-2/export.json"));
    await expectSample(arcade);
  });
});

describe("version 3", () => {
  const DRAFTS = [
    {
      id: "lines",
      text: "# Zoë\ndef tetris(grid):\n    return 0\n",
      savedAt: 1798200000002,
      earlier: [{ text: "def tetris(grid):\n    pass\n", savedAt: 1798200000001 }],
    },
  ];

  test("a data folder's draft opens", async () => {
    const arcade = await device(new FileStore(sampleHome("version-3/home"))).start();
    expect(await allDrafts(arcade.strictEnvironment)).toEqual(DRAFTS);
  });

  test("an export opens", async () => {
    const player = device();
    const arcade = await player.start();
    await importAll(arcade, player.store, fixtureText("version-3/export.json"));
    expect(await allDrafts(arcade.strictEnvironment)).toEqual(DRAFTS);
  });

  test("an export with games of Tag opens, with who sat where", async () => {
    const player = device();
    const arcade = await player.start();
    await importAll(arcade, player.store, fixtureText("version-3/tag.json"));
    expect(await arcade.records.results()).toMatchObject([
      { seating: { rival: "friend", seat: 0, tally: [0, 0] }, hasHeadStart: true },
    ]);
    const [{ request }] = await arcade.unfinished();
    const { match } = await arcade.open(request);
    expect(match.seating).toEqual({ rival: "friend", seat: 1, tally: [1, 0] });
    expect([match.view.scores, match.view.trail.length]).toEqual([[0, 5], 1]);
    expect(arcade.settings.warnsOfCross).toBe(false);
  });

  test.each(["data folder", "export"])(
    "the %s with puzzles and a stopped game opens",
    async (kind) => {
      const isExport = kind === "export";
      const player = device(isExport ? undefined : new FileStore(sampleHome("version-3/puzzles")));
      const arcade = await player.start();
      if (isExport) await importAll(arcade, player.store, fixtureText("version-3/puzzles.json"));
      expect((await arcade.ladder("trails")).solved).toEqual(
        new Map([[1, { tries: 1, hints: 2 }]]),
      );
      expect(await arcade.unfinished()).toMatchObject([
        { request: { seed: "abc" }, view: { last: "b1" } },
      ]);
      const flow = await arcade.open({ game: "trails", seed: "abc" });
      expect([flow.tries, flow.hints, player.notices]).toEqual([2, 1, []]);
      expect(await arcade.records.results()).toMatchObject([{ game: "drystone", isStopped: true }]);
    },
  );
});
