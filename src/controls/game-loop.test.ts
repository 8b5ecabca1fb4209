import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { localMatch } from "../../tests/support/arcade.ts";
import { cornerOf } from "../../tests/support/walls.ts";
import { GameLoop } from "./game-loop.ts";
import { DEFAULT_HANDLING } from "./repeat.ts";

/** A Pebble at column 9 of a wide wall. The countdown ends at time 0. */
function game({ handling, from = -1200, ...options } = {}) {
  const match = localMatch("drystone", "a", {
    queue: "PPPP",
    columns: 20,
    ...options,
  });
  const onRestart = vi.fn();
  const loop = new GameLoop(match, from, {
    handling: () => ({ ...DEFAULT_HANDLING, ...handling }),
    onRestart,
  });
  let now = from;
  /** Draws at the screen's rate up to `time`, and gives the stone's place. */
  const until = (time, rate = 60) => {
    for (; now < time; now = Math.min(time, now + 1000 / rate)) loop.advance(now);
    loop.advance(time);
    return cornerOf(match.view);
  };
  return { match, loop, until, onRestart };
}

describe("a held key", () => {
  test("moves at once, again after 167 ms, and then every 33 ms", () => {
    const { loop, until } = game();
    loop.press("left", 0);
    expect([0, 166, 167, 199, 200, 233].map((time) => until(time)[0])).toEqual([8, 8, 7, 7, 6, 5]);
    loop.release("left", 240);
    expect(until(600)[0]).toBe(5);
  });

  test("goes straight to the post at a repeat rate of 0, and to the ground with an instant soft drop", () => {
    const { match, loop, until } = game({ handling: { repeat: 0, softDrop: 0 } });
    loop.press("right", 0);
    expect([until(166)[0], until(167)[0]]).toEqual([10, 18]);
    loop.press("soft", 170);
    expect([cornerOf(match.view), match.view.stones]).toEqual([[18, 0], 0]);
  });

  test("charges during the countdown, and carries to the next stone", () => {
    const { loop, until } = game({ handling: { repeat: 0 } });
    loop.press("left", -500);
    expect([until(-1)[0], until(0)[0]]).toEqual([9, 0]);
    loop.press("hard", 10);
    expect(until(10)).toEqual([0, 15]);
  });

  test("makes up no repeats for the countdown", () => {
    const { loop, until } = game();
    loop.press("left", -1000);
    expect([until(0)[0], until(33)[0]]).toEqual([8, 7]);
  });

  test("is not moved by the system's repeats; a held Space drops one stone", () => {
    const { match, loop, until } = game();
    for (const time of [0, 30, 60]) for (const action of ["hard", "left"]) loop.press(action, time);
    expect([match.view.stones, until(100)[0]]).toEqual([1, 8]);
  });

  test("gives way to the other direction, and resumes afterwards", () => {
    const { loop, until } = game();
    loop.press("left", 0);
    expect(until(200)[0]).toBe(6);
    loop.press("right", 210);
    expect(until(300)[0]).toBe(7);
    loop.release("right", 300);
    expect([until(332)[0], until(333)[0]]).toEqual([7, 6]);
  });
});

describe("time", () => {
  test.each([10, 60, 144])("passes at 60 frames a second on a screen of %i Hz", (rate) => {
    const { match, until } = game();
    until(5001, rate);
    expect(match.view.frame).toBe(300);
  });

  test("the same keys at the same times make the same game, whatever the screen's rate", () => {
    const key = fc.constantFrom("left", "right", "soft", "cw", "swap");
    const stroke = fc.tuple(
      fc.constantFrom("press", "release"),
      key,
      fc.integer({ min: 1, max: 200 }),
    );
    fc.assert(
      fc.property(
        fc.array(stroke, { minLength: 10, maxLength: 40 }),
        fc.constantFrom(0, 33),
        (strokes, repeat) => {
          const [slow, fast] = [20, 144].map((rate) => {
            const { match, loop, until } = game({ level: 12, handling: { repeat } });
            let time = 0;
            for (const [edge, action, pause] of strokes) {
              time += pause;
              until(time, rate);
              loop[edge](action, time);
            }
            return match.replay.moves;
          });
          expect(slow).toEqual(fast);
        },
      ),
      { numRuns: 30 },
    );
  });

  test("presses within one frame are all played, in order", () => {
    const { match, loop } = game();
    const actions = ["left", "cw", "left", "hard", "right", "hard"];
    for (const [time, action] of actions.entries()) {
      loop.press(action, time);
      loop.release(action, time);
    }
    expect(match.replay.moves).toEqual(actions);
  });

  test("a stall brings no burst of lost frames", () => {
    const { match, loop, until } = game();
    until(1001);
    loop.advance(60_000);
    expect(match.view.frame).toBeLessThanOrEqual(61);
  });

  test("a hard drop within 100 ms of a stone setting by itself is ignored", () => {
    const { match, loop, until } = game({ handling: { softDrop: 0 } });
    loop.press("soft", 0);
    loop.release("soft", 0);
    until(667);
    loop.tap("hard", 760);
    expect(match.view.stones).toBe(1);
    loop.tap("hard", 770);
    expect(match.view.stones).toBe(2);
  });
});

describe("pausing", () => {
  test("stops the game and lets go of the keys; a countdown leads back in", () => {
    const { match, loop, until } = game();
    loop.press("left", 0);
    loop.pause(101);
    loop.tap("hard", 200);
    until(5000);
    expect([loop.phase, match.view.frame, match.view.stones]).toEqual(["paused", 6, 0]);
    loop.tap("pause", 5000);
    const counts = [5000, 5400, 5800, 6200].map((time) => until(time) && loop.countdown);
    expect(counts).toEqual([3, 2, 1, 0]);
    expect(until(6800)[0]).toBe(8);
    loop.press("left", 6800);
    expect(until(6800)[0]).toBe(7);
  });

  test("calm needs no countdown", () => {
    expect(game({ mode: "calm" }).loop.phase).toBe("playing");
  });

  test("restart acts at once, in any phase", () => {
    const { loop, onRestart } = game();
    loop.press("restart", -1000);
    expect(onRestart).toHaveBeenCalledOnce();
  });
});
