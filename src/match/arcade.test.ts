import { describe, expect, test, vi } from "vitest";
import { device, FailingStore, finish, localMatch, playOn } from "../../tests/support/arcade.ts";
import { catalogue } from "../games/catalogue.ts";
import { exportAll } from "./export.ts";
import { MemoryStore } from "./memory-store.ts";
import { challengeTo } from "./request.ts";
import { isRecord } from "./result.ts";

const BUBBLES = { game: "bubbles" };
const DAILY = { game: "bubbles", daily: "2026-12-25" };
const reopenedFlow = async (phone, request = BUBBLES) => (await phone.start()).open(request);
const reopened = async (phone, request) => (await reopenedFlow(phone, request)).match;

describe("saves", () => {
  test.each(catalogue)("a reload goes on with $title at the same position", async ({ id }) => {
    const phone = device();
    const match = playOn(await reopened(phone, { game: id }), 3);
    match.save();
    const again = await reopened(phone, { game: id });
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
    expect(seen).toEqual([[expect.stringMatching(`^\n\\d+\n\\["${move}"\\]$`)]]);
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
    const { replay } = playOn(await arcade.open(BUBBLES), 5).match;
    await arcade.open({ ...BUBBLES, isNew: true });
    const fresh = await arcade.open({ ...BUBBLES, isNew: true });
    expect(await arcade.unfinished()).toEqual([]);
    expect((await arcade.open(fresh.arrival.lastGame)).match.replay).toEqual(replay);
    expect(await arcade.unfinished()).toMatchObject([{ view: { turn: 5 } }]);
  });

  test("a clock that is put back hides no game", async () => {
    const phone = device();
    playOn(await reopened(phone), 2);
    phone.time = 5;
    playOn(await reopened(phone, { ...BUBBLES, options: { mode: "foresight" } }), 1);
    expect(await (await phone.start()).unfinished()).toMatchObject([
      { view: { mode: "foresight" } },
      { view: { mode: "classic" } },
    ]);
  });

  test("two tabs on one game mix no moves, and both their results are kept", async () => {
    const phone = device();
    const tabs = [await phone.start(), await phone.start()];
    const first = playOn(await tabs[0].open(BUBBLES), 2);
    const second = await tabs[1].open(BUBBLES);
    second.match.send(second.match.moves.at(-1));
    playOn(first, 1);
    await playOn(second).ended();
    expect(await (await phone.start()).unfinished()).toMatchObject([{ view: first.match.view }]);
    await playOn(first).ended();
    const { records } = await phone.start();
    const replays = await Promise.all(
      (await records.results()).map(({ id }) => records.replay(id)),
    );
    expect(replays).toEqual([second.match.replay, first.match.replay]);
  });

  test("two tabs that cannot save keep both ends of one game, and count one daily", async () => {
    const phone = device(new FailingStore());
    const flows = [await reopenedFlow(phone, DAILY), await reopenedFlow(phone, DAILY)];
    phone.store.isFailing = true;
    flows[1].match.send("a1");
    const endings = [await playOn(flows[0]).ended(), await playOn(flows[1]).ended()];
    phone.store.isFailing = false;
    for (const ending of endings) await ending.skipName();
    expect(await (await phone.start()).records.results()).toMatchObject([
      { practice: null },
      { practice: "second-try" },
    ]);
  });

  test("a game that ended just before a crash reaches the records, once", async () => {
    const phone = device();
    const arcade = await phone.start();
    const flow = await arcade.open(DAILY);
    vi.spyOn(phone.store, "remove").mockResolvedValueOnce();
    await playOn(flow).ended();
    expect(await phone.store.readAll("saves")).toHaveLength(1);
    const later = await phone.start();
    expect(await later.unfinished()).toEqual([]);
    expect(await later.records.results()).toMatchObject([
      { score: flow.match.view.score, practice: null },
    ]);
  });
});

describe("the game that opens", () => {
  test("is the one last moved in, and the other can be reached", async () => {
    const phone = device();
    const first = playOn(await reopened(phone), 1);
    const second = playOn(await reopened(phone, { ...BUBBLES, isNew: true }), 1);
    playOn(first, 1);
    const flow = await reopenedFlow(phone);
    expect(flow.match.replay).toEqual(first.replay);
    expect((await reopened(phone, flow.arrival.lastGame)).replay).toEqual(second.replay);
  });

  test("offers the way back only when a game was left for it", async () => {
    const phone = device();
    const easy = { game: "tinselmoth", options: { mode: "easy" }, isNew: true };
    playOn(await reopened(phone, easy), 1);
    const flow = await reopenedFlow(phone, easy);
    await playOn(flow).ended();
    const next = await reopenedFlow(phone, easy);
    expect([flow.arrival.hasLeftGame, Boolean(next.arrival.hasLeftGame)]).toEqual([true, false]);
  });

  test("is asked for by its mode, unless one is in progress", async () => {
    const arcade = await device().start();
    expect((await arcade.request({ game: "tinselmoth" })).phase).toBe("choosing");
    playOn(await arcade.open({ game: "tinselmoth", options: { mode: "hard" } }), 1);
    expect((await arcade.request({ game: "tinselmoth" })).match.mode.id).toBe("hard");
    expect((await arcade.request({ game: "tinselmoth", isNew: true })).phase).toBe("choosing");
  });

  test("starts a challenge at move 0 after its replay was taken over, and keeps its score", async () => {
    const arcade = await device().start();
    await arcade.open(await arcade.takeOver(playOn(localMatch("bubbles", "abc"), 6).replay));
    const challenge = await arcade.open({ ...BUBBLES, seed: "abc", beat: 120 });
    expect(challenge.match.view.turn).toBe(0);
    playOn(challenge, 1);
    const [{ request }] = await arcade.unfinished();
    expect((await finish(arcade, request)).result.beat).toBe(120);
  });

  test("is its result, for a tab that reloads after another has finished it", async () => {
    const phone = device();
    const { bookmark } = playOn(await reopenedFlow(phone), 1);
    const { result } = await finish(await phone.start(), BUBBLES);
    expect((await reopenedFlow(phone, { ...BUBBLES, bookmark })).ending.result).toEqual(result);
  });

  test("waits, paused, if its stones would fall", async () => {
    const phone = device();
    const flow = await reopenedFlow(phone, { game: "drystone" });
    expect(flow.phase).toBe("playing");
    flow.match.send("wait:5");
    flow.pause();
    const again = await reopenedFlow(phone, { game: "drystone" });
    expect([again.phase, again.match.view.frame]).toEqual(["paused", 5]);
  });

  test("waits, paused, if it is taken over before its first move", async () => {
    const arcade = await device().start();
    const request = await arcade.takeOver(localMatch("drystone", "a").replay);
    expect((await arcade.open(request)).phase).toBe("paused");
  });

  test("is the daily challenge, for a friend's challenge on its deal", () => {
    const challenge = (options) =>
      challengeTo(localMatch("bubbles", "daily-2026-12-25", options).replay, 9);
    expect(challenge({})).toMatchObject({ daily: "2026-12-25", beat: 9 });
    expect(challenge({ mode: "foresight" })).toMatchObject({ seed: "daily-2026-12-25" });
  });
});

describe("the name for a high score", () => {
  const HARD = { game: "tinselmoth", options: { mode: "hard" } };
  async function atRecord(phone) {
    const arcade = await phone.start();
    for (;;) {
      const flow = playOn(await arcade.open(HARD));
      if ((await flow.ended()).phase === "naming") return { arcade, flow };
    }
  }
  const holder = async (phone) =>
    (await phone.start()).records.highScore("tinselmoth", "hard").name;

  test("is still asked for after a reload, with what was typed", async () => {
    const phone = device();
    const { flow } = await atRecord(phone);
    flow.ending.type("Be");
    await new Promise(setImmediate);
    const { phase, ending, match } = await reopenedFlow(phone, {
      ...HARD,
      bookmark: flow.bookmark,
    });
    expect([phase, ending.draft, match.view]).toEqual(["naming", "Be", flow.match.view]);
    expect(ending.result).toEqual(flow.ending.result);
  });

  test.each([
    ["Play again", ({ arcade, flow }) => arcade.open(flow.again)],
    ["closing the tab", async (_, phone) => (await phone.start()).settle()],
  ])("is taken from the box on %s", async (_, leave) => {
    const phone = device();
    const at = await atRecord(phone);
    at.flow.ending.type(" Ben ");
    await new Promise(setImmediate);
    await leave(at, phone);
    expect(await holder(phone)).toBe("Ben");
  });

  test("is not asked for twice, and can be given later", async () => {
    const phone = device();
    const { flow } = await atRecord(phone);
    await flow.ending.giveName();
    expect([flow.phase, flow.ending.nameRefusal]).toEqual(["naming", "Type a name first."]);
    await flow.ending.skipName();
    const { phase, ending } = await reopenedFlow(phone, { ...HARD, bookmark: flow.bookmark });
    expect([phase, await holder(phone)]).toEqual(["done", null]);
    ending.askForName();
    ending.type("Ann");
    await ending.giveName();
    expect(await holder(phone)).toBe("Ann");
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
    ["damaged in line 3", (text) => text.replace("\n[", "\n")],
    ["cut short", (text) => text.slice(0, 30)],
    ["not a square", (text) => `${text}\n["z9"]`],
  ])("a save is set aside, and the rest opens: %s", async (cause, change) => {
    const phone = await changed(change);
    expect(await (await phone.start()).unfinished()).toMatchObject([
      { request: { game: "tinselmoth" } },
    ]);
    expect(phone.notices).toEqual([expect.stringContaining(cause)]);
    expect(await phone.store.readAll("set-aside")).toHaveLength(1);
  });

  test.each([
    ["format", (text) => text.replace('"version":2', '"version":3')],
    ["rules", (text) => text.replace('"rules":1', '"rules":2')],
    ["game", (text) => text.replace("bubbles", "marbles")],
  ])("a save of a newer %s is left as it is, and no export leaves it out", async (_, change) => {
    const phone = await changed(change);
    const before = await phone.store.readAll("saves");
    const arcade = await phone.start();
    expect(await arcade.unfinished()).toHaveLength(1);
    await expect(exportAll(arcade)).rejects.toThrow("Update gridcade");
    expect([await phone.store.readAll("saves"), phone.notices]).toEqual([before, []]);
  });

  test("a result of an unknown game, and an unknown setting or value, are left as they are", async () => {
    const phone = device();
    await finish(await phone.start(), BUBBLES);
    const [stored] = await phone.store.readAll("results");
    const newer = { ...stored, text: stored.text.replace("bubbles", "marbles") };
    const text = '{"format":"gridcade-settings","version":1,"music":3,"theme":"sepia","delay":90}';
    await phone.store.write([newer, { shelf: "notes", key: "settings", text }]);
    const arcade = await phone.start();
    expect([await arcade.records.results(), arcade.settings]).toEqual([[], { delay: 90 }]);
    arcade.changeSettings({ sound: false });
    expect(await phone.store.readAll("results")).toEqual([newer]);
    expect(await phone.store.read("notes", "settings")).toBe(text.replace("}", ',"sound":false}'));
  });

  test("what was set aside and can now be read comes back, and the rest stays aside", async () => {
    const old = device();
    const { result } = await finish(await old.start(), BUBBLES);
    playOn(await reopened(old), 3);
    const items = [...(await old.store.readAll("results")), ...(await old.store.readAll("saves"))];
    const phone = device();
    await phone.start();
    await phone.store.write(
      [...items, { shelf: "saves", key: "torn", text: "{" }].map(({ shelf, key, text }) => ({
        shelf: "set-aside",
        key: `${shelf}-${key}-1`,
        text,
      })),
    );
    const arcade = await phone.start();
    expect(arcade.records.highScore("bubbles").figure).toBe(result.score);
    expect(await arcade.unfinished()).toMatchObject([{ view: { turn: 3 } }]);
    expect(await phone.store.readAll("set-aside")).toMatchObject([{ key: "saves-torn-1" }]);
  });

  test("reading the results never drops one that is finished meanwhile", async () => {
    const phone = device();
    const [reader, player] = [await phone.start(), await phone.start()];
    vi.spyOn(phone.store, "readAll").mockImplementationOnce(async () => {
      await finish(player, DAILY);
      return [];
    });
    await reader.records.results();
    expect((await phone.start()).records.streak("bubbles")).toBe(1);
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
    expect(isRecord((await finish(arcade, BUBBLES)).result)).toBe(true);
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
    const flow = playOn(await reopenedFlow(phone), 2);
    const { view } = flow.match;
    playOn(flow, 1).undo();
    expect([flow.match.view, flow.practice]).toEqual([view, "undo"]);
    const again = await reopenedFlow(phone);
    again.undo();
    expect(again.match.replay.moves).toEqual(flow.match.replay.moves.slice(0, 1));
    const { result } = await playOn(again).ended();
    expect([isRecord(result), result.practice]).toEqual([false, "undo"]);
  });

  test("in Drystone undo takes back a stone, and only in calm", async () => {
    const arcade = await device().start();
    expect((await arcade.open({ game: "drystone" })).hasUndo).toBe(false);
    const calm = await arcade.open({ game: "drystone", options: { mode: "calm" } });
    for (const move of "hard left hard right".split(" ")) calm.match.send(move);
    calm.undo();
    expect(calm.match.replay.moves).toEqual(["hard"]);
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
    const { replay } = playOn(await arcade.open(BUBBLES), 4).match;
    const flow = await arcade.open(
      await arcade.takeOver({ ...replay, moves: replay.moves.slice(0, 2) }),
    );
    expect(flow.match.view.turn).toBe(2);
    expect((await playOn(flow).ended()).result.practice).toBe("takeover");
  });
});

describe("the daily challenge", () => {
  test("has the date's seed, and one counted try", async () => {
    const arcade = await device().start();
    expect((await arcade.open(DAILY)).match.replay.seed).toBe("daily-2026-12-25");
    expect((await finish(arcade, DAILY)).result.practice).toBeNull();
    expect((await finish(arcade, DAILY)).result.practice).toBe("second-try");
  });

  test("a try that was made practice by undo is spent all the same", async () => {
    const arcade = await device().start();
    const flow = playOn(await arcade.open(DAILY), 1);
    expect(flow.costOfHelp).toBe("daily");
    flow.undo();
    expect([flow.practice, flow.costOfHelp]).toEqual(["undo", null]);
    await playOn(flow).ended();
    expect((await finish(arcade, DAILY)).result.practice).toBe("second-try");
  });

  test.each([
    ["its seed as practice", (arcade) => finish(arcade, { ...BUBBLES, seed: "daily-2026-12-25" })],
    [
      "its seed in Foresight, without a move",
      (arcade) =>
        arcade.open({ ...BUBBLES, seed: "daily-2026-12-25", options: { mode: "foresight" } }),
    ],
    ["a replay", (arcade) => arcade.noteSeen({ game: "bubbles", seed: "daily-2026-12-25" })],
    ["a hint in another terminal", async (arcade) => (await arcade.open(DAILY)).noteHint()],
    [
      "a try whose records are cleared",
      (arcade) => finish(arcade, DAILY).then(() => arcade.records.clear()),
    ],
  ])("seeing its deal spends the try: %s", async (_, see) => {
    const phone = device();
    const waiting = await reopenedFlow(phone, DAILY);
    await see(await phone.start());
    expect((await playOn(waiting).ended()).result.practice).toBe("second-try");
    expect((await reopenedFlow(phone, { ...DAILY, isNew: true })).practice).toBe("second-try");
  });

  test("a request is warned of only if it would show a deal that is still to be tried", async () => {
    const arcade = await device().start();
    const spoils = (request) => arcade.dailySpoiledBy({ ...BUBBLES, ...request });
    expect([spoils(DAILY), spoils({ seed: "daily-2026-12-24" })]).toEqual([undefined, undefined]);
    expect(spoils({ seed: "daily-2026-12-25" })).toBe("2026-12-25");
    expect(spoils({ daily: "2026-12-26" })).toBe("2026-12-26");
    await finish(arcade, DAILY);
    expect(spoils({ seed: "daily-2026-12-25" })).toBeUndefined();
  });

  test("a friend's date that is a day ahead opens as practice, and only playing spends it", async () => {
    const tomorrow = { ...DAILY, daily: "2026-12-26" };
    for (const moves of [0, 1]) {
      const phone = device();
      const flow = playOn(await reopenedFlow(phone, tomorrow), moves);
      expect([flow.practice, flow.match.replay.seed]).toEqual(["past-day", "daily-2026-12-26"]);
      phone.today = tomorrow.daily;
      expect((await reopenedFlow(phone, tomorrow)).practice === null).toBe(moves === 0);
    }
  });

  test("finishing yesterday's spoilt try does not give back today's", async () => {
    const phone = device();
    const today = { ...DAILY, daily: "2026-12-26" };
    playOn(await reopenedFlow(phone, DAILY), 1).undo();
    phone.today = today.daily;
    const spoilt = playOn(await reopenedFlow(phone, today), 1);
    spoilt.undo();
    await playOn(spoilt).ended();
    await finish(await phone.start(), DAILY);
    expect((await reopenedFlow(phone, today)).practice).toBe("second-try");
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
    [{ daily: "2026-12-28" }, "not out yet"],
    [{ daily: "2026-02-30" }, "is not a date"],
    [{ options: { mode: "foresight" } }, "the same for everyone"],
  ])("%j is refused: %s", async (more, reason) => {
    await expect(reopened(device(), { ...DAILY, ...more })).rejects.toThrow(reason);
  });
});
