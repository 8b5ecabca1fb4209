import { describe, expect, test } from "vitest";
import {
  BUBBLES,
  device,
  finish,
  localMatch,
  playOn,
  reopened,
  reopenedFlow,
} from "../../tests/support/arcade.ts";
import { challengeTo } from "./request.ts";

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
