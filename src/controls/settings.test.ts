import fc from "fast-check";
import { expect, test } from "vitest";
import { ACTIONS, actionOf, DEFAULT_BINDINGS, keyName } from "./actions.ts";
import { handlingOf } from "./repeat.ts";
import { rebound } from "./settings.ts";

test("handling starts at 167 and 33 ms, and 0 is a choice like any other", () => {
  expect(handlingOf({ softDrop: 0 })).toEqual({ delay: 167, repeat: 33, softDrop: 0 });
});

test("however keys are rebound, every action has one and no key has two actions", () => {
  const codes = fc.constantFrom("KeyA", "KeyD", ...Object.values(DEFAULT_BINDINGS).flat());
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...ACTIONS), codes)), (changes) => {
      let bindings = DEFAULT_BINDINGS;
      for (const [action, code] of changes) {
        bindings = rebound(bindings, action, code);
        expect(actionOf(bindings, code)).toBe(action);
        const keys = Object.values(bindings);
        expect(keys.every((each) => each.length > 0)).toBe(true);
        expect(new Set(keys.flat()).size).toBe(keys.flat().length);
      }
    }),
  );
});

test("keys have names that people know", () => {
  expect(["KeyZ", "ArrowUp", "ShiftLeft", "Numpad4"].map(keyName)).toEqual([
    "Z",
    "Up",
    "Shift Left",
    "Numpad 4",
  ]);
});
