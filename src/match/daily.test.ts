import { describe, expect, test } from "vitest";
import {
  BUBBLES,
  DAILY,
  device,
  finish,
  playOn,
  reopened,
  reopenedFlow,
} from "../../tests/support/arcade.ts";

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
