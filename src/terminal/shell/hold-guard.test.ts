import { expect, onTestFinished, test, vi } from "vitest";
import { HoldGuard } from "./hold-guard.ts";
import { tap } from "./input.ts";

test.each([
  ["a held key acts once", "A 500 A 33 A 33 A 0 A 33 A", "A"],
  ["also with a slow repeat", "A 250 A 90 A 90 A", "A"],
  ["also when the repeats stall", "A 500 A 33 A 140 A 33 A", "A"],
  ["steady presses all count", "A 300 A 300 A 130 A", "AAAA"],
  ["a quick press after another key counts", "A 10 B 10 A", "ABA"],
  ["a press in doubt keeps its place", "A 400 A 20 B", "AAB"],
  ["a press after a hold counts", "A 500 A 33 A 200 A", "AA"],
  ["keys typed ahead all count", "A 400 A 0 A 0 A", "AAAA"],
])("%s", (_, script, expected) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let delivered = "";
  const guard = new HoldGuard((input) => {
    if (input.type === "key") delivered += input.code;
  });
  for (const step of script.split(" ")) {
    if (/\d/.test(step)) vi.advanceTimersByTime(Number(step));
    else guard.feed(tap(step), Date.now(), () => true);
  }
  vi.runAllTimers();
  expect(delivered).toBe(expected);
});
