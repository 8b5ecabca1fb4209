import { expect, onTestFinished, test, vi } from "vitest";
import { device, playOn } from "../../../tests/support/arcade.ts";
import { pretendServer } from "../../../tests/support/pretend-server.ts";
import { uiOf } from "../game-uis.ts";
import { Canvas } from "./canvas.ts";
import { GameScene } from "./game-scene.ts";
import { tap } from "./input.ts";

/** A game's scene with no terminal, on a clock that moves only as keys are pressed. */
async function sceneOf(request, keys = {}) {
  let now = 1000;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const player = device(undefined, pretendServer());
  const arcade = await player.start();
  arcade.changeSettings({ keys });
  const flow = await arcade.open(request);
  const stack = { redraw: vi.fn(), waitFor: vi.fn() };
  const lobby = { arcade, stack, uiOf, hold: vi.fn(), play: vi.fn(), offerNewGame: vi.fn() };
  const scene = new GameScene(lobby, flow, {});
  return {
    player,
    flow,
    lobby,
    scene,
    press(code, after = 0) {
      now += after;
      scene.press(tap(code), now);
    },
    text() {
      const canvas = new Canvas({ width: 80, height: 24 });
      scene.draw(canvas, now);
      return canvas.lines().join("\n");
    },
  };
}

const CALM = { game: "drystone", options: { mode: "calm" } };

test.for([
  ["Enter in Bubbles", { game: "bubbles", seed: "a" }, "Enter", {}],
  ["Drop on Enter", CALM, "Enter", { hard: ["Enter"] }],
  ["Drop on N", CALM, "KeyN", { hard: ["KeyN"] }],
])(
  "%s, tapped on as the game ends, leaves the result in sight",
  async ([, request, code, keys]) => {
    const { flow, lobby, press } = await sceneOf(request, keys);
    press(code);
    await playOn(flow).ended();
    for (let taps = 0; taps < 10; taps++) press(code, 500);
    const leavings = () => lobby.play.mock.calls.length + lobby.offerNewGame.mock.calls.length;
    expect(leavings()).toBe(0);
    press(code, 1000);
    expect(leavings()).toBe(1);
  },
);

test.for(["H", "U", "N"])("%s, once given to a move, means nothing else", async (key) => {
  const { flow, lobby, press, text } = await sceneOf(CALM, { left: [`Key${key}`] });
  press("Space");
  press(`Key${key}`);
  press("KeyP");
  press(`Key${key}`);
  expect(flow.match.replay.moves).toEqual(["hard", "left"]);
  expect(lobby.stack.waitFor).not.toHaveBeenCalled();
  expect(lobby.offerNewGame).not.toHaveBeenCalled();
  expect(text()).not.toMatch(new RegExp(`${key} (hint|undo|new)`));
});

test("a ranked game against the clock tells its pause, and counts it down once a second", async () => {
  const request = { game: "drystone", options: { mode: "daylight" }, isRanked: true };
  const { player, scene, press, text } = await sceneOf(request);
  expect(text()).toContain("30 seconds of pause in all");
  press("KeyP");
  player.time += 9500;
  expect(text()).toContain("20 s of pause left");
  expect([scene.isMoving(performance.now()), scene.pollInterval]).toEqual([false, 1000]);
  player.time += 30_000;
  expect(text()).toContain("Paused too long");
});
