import { expect, test, vi } from "vitest";
import { localMatch } from "../../../tests/support/arcade.ts";
import { Canvas } from "../shell/canvas.ts";
import { tap } from "../shell/input.ts";
import { tinselmothUi } from "../tinselmoth/ui.ts";

/** With this seed, a guard at house 1 misses him. */
function opened({ isWatched = false } = {}) {
  const match = localMatch("tinselmoth", "a", { mode: "hard" });
  Object.assign(match, { isWatched });
  const screen = tinselmothUi.screen({ match, restart: () => {}, redraw: () => {} }, 0);
  const text = () => {
    const canvas = new Canvas({ width: 80, height: 24 });
    screen.draw(canvas, 1_000);
    return canvas.lines().join(" ");
  };
  return { match, screen, text };
}

test("no second move is sent before the answer, and a late refusal is shown", async () => {
  const { match, screen, text } = opened();
  const send = vi.spyOn(match, "send").mockResolvedValue("The server is busy.");
  screen.press(tap("Enter"));
  screen.press(tap("Enter"));
  expect(send).toHaveBeenCalledTimes(1);
  await expect.poll(text).toContain("The server is busy.");
  screen.press(tap("Enter"));
  expect(send).toHaveBeenCalledTimes(2);
});

test("a jump goes straight to the round in play, with no flight", async () => {
  const { match, screen, text } = opened();
  await match.send("1");
  screen.show(match.view, "jump", 0);
  expect(screen.isMoving(0)).toBe(false);
  expect(text()).toMatch(/Round 2 of 5.*Guard house/);
});

test("someone who watches sees the outcome, and is asked for nothing", async () => {
  const { match, screen, text } = opened({ isWatched: true });
  expect(text()).not.toContain("Guard house");
  await match.send("1");
  screen.show(match.view, "move", 0);
  expect(text()).toContain("He robbed house");
  expect(text()).not.toContain("Next round");
});

test("a double click spends a Clue on a house, and does not guard it as well", () => {
  const { match, screen } = opened();
  match.watch((view, change) => screen.show(view, change, 0));
  screen.press(tap("KeyC"));
  const doorOfHouse4 = { x: 39, y: 16 };
  for (const _click of [1, 2]) {
    const canvas = new Canvas({ width: 80, height: 24 });
    screen.draw(canvas, 1_000);
    canvas.targetAt(doorOfHouse4).click();
  }
  expect(match.replay.moves).toEqual(["clue:4"]);
});

test("Escape puts a power-up back, and is left to the shell when nothing is held", () => {
  const { screen, text } = opened();
  screen.press(tap("KeyC"));
  expect(text()).toContain("Use the Clue at house 4?");
  expect(screen.press(tap("Escape"))).toBe(true);
  expect(text()).toContain("Guard house 4?");
  expect(screen.press(tap("Escape"))).toBe(false);
});
