import { expect, test, vi } from "vitest";
import { localMatch } from "../../tests/support/arcade.ts";
import { cornerOf } from "../../tests/support/walls.ts";
import { GameLoop } from "./game-loop.ts";
import { InputState } from "./input-state.ts";

/** The input joins a game with a Pebble at column 9, and no countdown. */
function game(input) {
  const options = { mode: "calm", queue: "PPPP", columns: 20 };
  const match = localMatch("drystone", "a", options);
  const onRestart = vi.fn();
  const loop = new GameLoop(match, 0, { onRestart });
  input.join(loop, 0);
  const columnAt = (time) => {
    loop.advance(time);
    return cornerOf(match.view)[0];
  };
  return { match, onRestart, columnAt };
}

test("two controls of one action each count, and it is held until both are up", () => {
  const input = new InputState();
  const { columnAt } = game(input);
  input.press("one", "left", 0);
  input.press("two", "left", 10);
  input.release("one", 20);
  expect([columnAt(100), columnAt(170)]).toEqual([7, 6]);
  input.release("two", 180);
  expect(columnAt(400)).toBe(6);
});

test("what is pressed after a restart goes to the new game, in order", () => {
  const input = new InputState();
  const old = game(input);
  for (const action of ["restart", "restart", "hard", "right"]) {
    input.press("key", action, 0);
    input.release("key", 0);
  }
  const { match, columnAt } = game(input);
  expect(old.onRestart).toHaveBeenCalledTimes(1);
  expect([old.match.view.stones, match.view.stones, columnAt(200)]).toEqual([0, 1, 10]);
});

test("a held direction carries over a restart, and a held drop does not", () => {
  const input = new InputState();
  game(input);
  for (const action of ["left", "hard", "restart"]) input.press(action, action, 0);
  const { match, columnAt } = game(input);
  expect([match.view.stones, columnAt(170)]).toEqual([0, 7]);
});
