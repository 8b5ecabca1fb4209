import { expect, test } from "vitest";
import { pressedOn } from "./gamepad.ts";

/** The actions held at each of a stick's places in turn. */
function along(...places) {
  let controls = new Map();
  return places.map((axes) => {
    controls = pressedOn([{ index: 0, buttons: [], axes }], controls);
    return [...controls.values()].join(" ");
  });
}

test("a stick that trembles at its threshold is one press", () => {
  const places = [0.4, 0.55, 0.45, 0.55, 0.3].map((x) => [x, 0]);
  expect(along(...places)).toEqual(["", "right", "right", "right", ""]);
});

test("a slanting stick takes its main direction, and up does nothing", () => {
  expect(along([-0.8, 0.6], [0, -1], [0.6, 0.8])).toEqual(["left", "", "soft"]);
});

test("the d-pad and the stick are separate controls, and a spare button does nothing", () => {
  const buttons = Array.from({ length: 17 }, (_, n) => ({ pressed: n === 14 || n === 16 }));
  const controls = pressedOn([{ index: 0, buttons, axes: [-1, 0] }], new Map());
  expect([...controls.values()]).toEqual(["left", "left"]);
});
