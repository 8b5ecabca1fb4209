import { expect, test } from "vitest";
import { localMatch } from "../../tests/support/arcade.ts";

test("a refused move gives its reason, and changes nothing", async () => {
  const match = localMatch("bubbles", "abc");
  expect(await match.send("a1")).toBeNull();
  const { view } = match;
  expect(await match.send("a1")).toBe("a1 already holds a bubble.");
  expect(match.view).toBe(view);
  expect(match.replay).toEqual({
    format: "gridcade-replay",
    version: 1,
    game: "bubbles",
    rules: 1,
    seed: "abc",
    options: { mode: "classic" },
    moves: ["a1"],
    score: 0,
  });
});

test("each watcher is told every view in order, even if another answers with a move", () => {
  const match = localMatch("bubbles", "abc");
  const turns = [];
  match.watch((view) => view.turn === 1 && match.send("b1"));
  const stop = match.watch((view) => turns.push(view.turn));
  match.send("a1");
  stop();
  match.send("c1");
  expect(turns).toEqual([1, 2]);
});

test("the replay merges waits, up to the longest, and leaves out blocked moves", () => {
  const match = localMatch("drystone", "abc", { mode: "calm" });
  for (const move of "wait:1 mortar wait:2 swap swap wait:3600 wait:1".split(" ")) match.send(move);
  expect(match.replay.moves).toEqual(["wait:3", "swap", "wait:3600", "wait:1"]);
});
