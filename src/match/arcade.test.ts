import { describe, expect, test, vi } from "vitest";
import { device, finish, playOn } from "../../tests/support/arcade.ts";
import { catalogue } from "../games/catalogue.ts";
import { MemoryStore } from "./memory-store.ts";

const BUBBLES = { game: "bubbles" };
const DAILY = { game: "bubbles", daily: "2026-12-25" };
const reopened = async (phone, request = BUBBLES) => (await phone.start()).open(request);

describe("saves", () => {
  test.each(catalogue)("a reload goes on with $title at the same position", async ({ game }) => {
    const phone = device();
    const match = playOn(await reopened(phone, { game: game.id }), 3);
    match.save();
    const again = await reopened(phone, { game: game.id });
    expect([again.view, again.replay]).toEqual([match.view, match.replay]);
    expect(await phone.store.readAll("saves")).toHaveLength(1);
  });

  test("a reload before the first move brings no new luck", async () => {
    const phone = device();
    expect((await reopened(phone)).replay).toEqual((await reopened(phone)).replay);
  });

  test("a move is one small append, made before anyone sees the move", async () => {
    const phone = device();
    const match = playOn(await reopened(phone), 20);
    const append = vi.spyOn(phone.store, "append");
    const [move] = match.moves;
    const seen = [];
    match.watch(() => seen.push(append.mock.calls.map(([, text]) => text)));
    match.send(move);
    expect(seen).toEqual([[`\n["${move}"]`]]);
  });

  test("Drystone is saved with each stone", async () => {
    const phone = device();
    const match = await reopened(phone, { game: "drystone" });
    for (const move of ["wait:1", "wait:1", "hard", "left"]) match.send(move);
    expect((await reopened(phone, { game: "drystone" })).replay.moves).toEqual(["wait:2", "hard"]);
  });

  test("a seeded or daily game, or another mode, replaces no unfinished one", async () => {
    const phone = device();
    const requests = [
      BUBBLES,
      DAILY,
      { ...BUBBLES, seed: "a" },
      { ...BUBBLES, options: { mode: "foresight" } },
    ];
    const replays = [];
    for (const request of requests) replays.push(playOn(await reopened(phone, request), 2).replay);
    for (const request of requests)
      expect((await reopened(phone, request)).replay).toEqual(replays.shift());
  });

  test("the game left by New game comes back, even after a second New game", async () => {
    const arcade = await device().start();
    const { replay } = playOn(await arcade.open(BUBBLES), 5);
    await arcade.open({ ...BUBBLES, isNew: true });
    const fresh = await arcade.open({ ...BUBBLES, isNew: true });
    expect(await arcade.unfinished()).toEqual([]);
    expect((await arcade.open(await arcade.lastGame(fresh))).replay).toEqual(replay);
    expect(await arcade.unfinished()).toMatchObject([{ view: { turn: 5 } }]);
  });

  test("a clock that is put back hides no game", async () => {
    const phone = device();
    playOn(await reopened(phone), 2);
    phone.time = 5;
    playOn(await reopened(phone, { ...BUBBLES, options: { mode: "foresight" } }), 1);
    expect(await (await phone.start()).unfinished()).toMatchObject([
      { view: { mode: "foresight" } },
    ]);
  });

  test("two tabs on one game mix no moves, and both their results are kept", async () => {
    const phone = device();
    const tabs = [await phone.start(), await phone.start()];
    const first = playOn(await tabs[0].open(BUBBLES), 2);
    const second = await tabs[1].open(BUBBLES);
    second.send(second.moves.at(-1));
    playOn(first, 1);
    await tabs[1].standing(playOn(second));
    expect(await (await phone.start()).unfinished()).toMatchObject([{ view: first.view }]);
    await tabs[0].standing(playOn(first));
    const { records } = await phone.start();
    const replays = await Promise.all(
      (await records.results()).map(({ id }) => records.replay(id)),
    );
    expect(replays).toEqual([second.replay, first.replay]);
  });

  test("a game that ended just before a crash reaches the records, once", async () => {
    const phone = device();
    const arcade = await phone.start();
    const match = await arcade.open(DAILY);
    vi.spyOn(phone.store, "remove").mockResolvedValueOnce();
    await arcade.standing(playOn(match));
    expect(await phone.store.readAll("saves")).toHaveLength(1);
    const later = await phone.start();
    expect(await later.unfinished()).toEqual([]);
    expect(await later.records.results()).toMatchObject([
      { score: match.view.score, practice: null },
    ]);
  });
});

describe("trouble with stored data", () => {
  async function changed(change) {
    const phone = device();
    playOn(await reopened(phone, { game: "tinselmoth" }), 1);
    playOn(await reopened(phone), 3);
    const save = (await phone.store.readAll("saves")).find(({ text }) => text.includes("bubbles"));
    await phone.store.write([{ ...save, text: change(save.text) }]);
    return phone;
  }

  test("a torn last line is dropped", async () => {
    const phone = await changed((text) => text.slice(0, -3));
    expect([(await reopened(phone)).view.turn, phone.notices]).toEqual([2, []]);
  });

  test.each([
    ["damaged in line 2", (text) => text.replace("\n[", "\n")],
    ["cut short", (text) => text.slice(0, 30)],
    ["newer version", (text) => text.replace('"version":1', '"version":2')],
    ["newer version", (text) => text.replace('"rules":1', '"rules":2')],
    ["not a square", (text) => `${text}\n["z9"]`],
  ])("a save is set aside, and the rest opens: %s", async (cause, change) => {
    const phone = await changed(change);
    expect(await (await phone.start()).unfinished()).toMatchObject([
      { request: { game: "tinselmoth" } },
    ]);
    expect(phone.notices).toEqual([expect.stringContaining(cause)]);
    expect(await phone.store.readAll("set-aside")).toHaveLength(1);
  });

  test("a damaged index is built again from the games", async () => {
    const phone = device();
    const { result } = await finish(await phone.start(), BUBBLES);
    await phone.store.write([{ shelf: "notes", key: "index", text: "{" }]);
    expect((await phone.start()).records.highScore("bubbles").figure).toBe(result.score);
  });

  test("where nothing can be stored the game plays, and says so once", async () => {
    const full = new MemoryStore();
    for (const method of ["write", "update", "append"])
      vi.spyOn(full, method).mockRejectedValue(new Error("Full."));
    const phone = device(full);
    const arcade = await phone.start();
    expect((await finish(arcade, BUBBLES)).isRecord).toBe(true);
    expect(await arcade.records.results()).toHaveLength(1);
    expect(phone.notices).toEqual(["You can play, but nothing can be saved. Full."]);
  });

  test("settings last, and two tabs keep each other's", async () => {
    const phone = device();
    const tabs = [await phone.start(), await phone.start()];
    tabs[0].changeSettings({ sound: false, delay: 90 });
    tabs[1].changeSettings({ theme: "dark" });
    tabs[0].changeSettings({ delay: undefined });
    expect((await phone.start()).settings).toEqual({ sound: false, theme: "dark" });
  });
});

describe("practice", () => {
  test("undo takes back a move, lasts over a reload, and makes the game practice", async () => {
    const phone = device();
    const match = playOn(await reopened(phone), 2);
    const { view } = match;
    playOn(match, 1).undo();
    expect(match.view).toEqual(view);
    const arcade = await phone.start();
    const again = await arcade.open(BUBBLES);
    again.undo();
    expect(again.replay.moves).toEqual(match.replay.moves.slice(0, 1));
    expect(await arcade.standing(playOn(again))).toMatchObject({
      isRecord: false,
      practice: expect.stringContaining("taken back"),
    });
  });

  test("in Drystone undo takes back a stone, and only in calm", async () => {
    const arcade = await device().start();
    expect((await arcade.open({ game: "drystone" })).undoing).toBe("never");
    const calm = await arcade.open({ game: "drystone", options: { mode: "calm" } });
    for (const move of "hard left hard right".split(" ")) calm.send(move);
    calm.undo();
    expect(calm.replay.moves).toEqual(["hard"]);
  });

  test.each([
    [{ game: "bubbles", seed: "a" }, "seed"],
    [{ game: "bubbles", options: { blockerFirst: true } }, "option"],
    [{ game: "drystone", options: { mode: "race", level: 2 } }, "option"],
    [{ game: "drystone", options: { level: 2 } }, null],
    [{ game: "bubbles", options: { mode: "foresight", rules: 1 } }, null],
    [{ game: "bubbles", daily: "2026-12-24" }, "past-day"],
  ])("%j is practice for the reason: %s", async (request, practice) => {
    expect((await finish(await device().start(), request)).result.practice).toBe(practice);
  });

  test("a replay can be taken over", async () => {
    const arcade = await device().start();
    const { replay } = playOn(await arcade.open(BUBBLES), 4);
    const match = await arcade.open(
      await arcade.takeOver({ ...replay, moves: replay.moves.slice(0, 2) }),
    );
    expect(match.view.turn).toBe(2);
    expect((await arcade.standing(playOn(match))).result.practice).toBe("takeover");
  });
});

describe("the daily challenge", () => {
  test("has the date's seed, and one counted try", async () => {
    const arcade = await device().start();
    expect((await arcade.open(DAILY)).replay.seed).toBe("daily-2026-12-25");
    expect((await finish(arcade, DAILY)).practice).toBeNull();
    expect((await finish(arcade, DAILY)).result.practice).toBe("second-try");
  });

  test("a try that was made practice by undo is spent all the same", async () => {
    const arcade = await device().start();
    const match = playOn(await arcade.open(DAILY), 1);
    match.undo();
    await arcade.standing(playOn(match));
    expect((await finish(arcade, DAILY)).result.practice).toBe("second-try");
  });

  test("starting it anew is a second try", async () => {
    const arcade = await device().start();
    playOn(await arcade.open(DAILY), 1);
    expect((await finish(arcade, { ...DAILY, isNew: true })).result.practice).toBe("second-try");
  });

  test("keeps its date over midnight, and the streak counts calendar days", async () => {
    const phone = device();
    playOn(await reopened(phone, DAILY), 1);
    phone.today = "2026-12-26";
    const arcade = await phone.start();
    expect((await finish(arcade, DAILY)).result).toMatchObject({
      daily: "2026-12-25",
      practice: null,
    });
    await finish(arcade, { ...DAILY, daily: "2026-12-26" });
    const streaks = ["2026-12-25", "2026-12-26", "2026-12-27", "2026-12-28"].map((date) => {
      phone.today = date;
      return arcade.records.streak("bubbles");
    });
    expect(streaks).toEqual([2, 2, 2, 0]);
  });

  test.each([
    [{ daily: "2026-12-26" }, "not out yet"],
    [{ daily: "2026-02-30" }, "is not a date"],
    [{ options: { mode: "foresight" } }, "the same for everyone"],
  ])("%j is refused: %s", async (more, reason) => {
    await expect(reopened(device(), { ...DAILY, ...more })).rejects.toThrow(reason);
  });
});
