import { describe, expect, test, vi } from "vitest";
import {
  BUBBLES,
  DAILY,
  device,
  FailingStore,
  playOn,
  reopened,
  reopenedFlow,
} from "../../tests/support/arcade.ts";
import { catalogue } from "../games/catalogue.ts";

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
