import { expect, test, vi } from "vitest";
import { localMatch } from "../../tests/support/arcade.ts";
import { cornerOf } from "../../tests/support/walls.ts";
import { Hands } from "./hands.ts";
import { Pilot } from "./pilot.ts";

/** The hands join a game with a Pebble at column 9, and no countdown. */
function game(hands) {
  const options = { mode: "calm", queue: "PPPP", columns: 20 };
  const match = localMatch("drystone", "a", options);
  const onRestart = vi.fn();
  const pilot = new Pilot(match, 0, { onRestart });
  hands.join(pilot, 0);
  const columnAt = (time) => {
    pilot.advance(time);
    return cornerOf(match.view)[0];
  };
  return { match, onRestart, columnAt };
}

test("two controls of one action each count, and it is held until both are up", () => {
  const hands = new Hands();
  const { columnAt } = game(hands);
  hands.press("one", "left", 0);
  hands.press("two", "left", 10);
  hands.release("one", 20);
  expect([columnAt(100), columnAt(170)]).toEqual([7, 6]);
  hands.release("two", 180);
  expect(columnAt(400)).toBe(6);
});

test("what is pressed after a restart goes to the new game, in order", () => {
  const hands = new Hands();
  const old = game(hands);
  for (const action of ["restart", "restart", "hard", "right"]) {
    hands.press("key", action, 0);
    hands.release("key", 0);
  }
  const { match, columnAt } = game(hands);
  expect(old.onRestart).toHaveBeenCalledTimes(1);
  expect([old.match.view.stones, match.view.stones, columnAt(200)]).toEqual([0, 1, 10]);
});

test("a held direction carries over a restart, and a held drop does not", () => {
  const hands = new Hands();
  game(hands);
  for (const action of ["left", "hard", "restart"]) hands.press(action, action, 0);
  const { match, columnAt } = game(hands);
  expect([match.view.stones, columnAt(170)]).toEqual([0, 7]);
});
