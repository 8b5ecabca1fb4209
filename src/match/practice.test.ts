import { describe, expect, test } from "vitest";
import { BUBBLES, device, finish, playOn, reopenedFlow } from "../../tests/support/arcade.ts";
import { isRecord } from "./result.ts";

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
