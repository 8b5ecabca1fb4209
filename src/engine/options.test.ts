import { expect, test } from "vitest";
import { noSuch, quote } from "./errors.ts";
import {
  checkOptions,
  modeOption,
  parseOptions,
  rulesOption,
  wholeNumberOption,
  writeOptions,
} from "./options.ts";

const SCHEMAS = {
  mode: modeOption(["classic", "foresight"]),
  rules: rulesOption(1),
  level: wholeNumberOption("level", 1, 12),
};

test.each([
  [{ mode: "clasic" }, 'There is no mode "clasic". Did you mean "classic"?'],
  [{ mode: "hard" }, 'There is no mode "hard". Choose classic or foresight.'],
  [{ levle: 2 }, 'There is no option "levle". Did you mean "level"?'],
  [{ constructor: 1 }, 'There is no option "constructor"'],
  [{ level: 1.5 }, "The option level takes a whole number from 1 to 12, not 1.5."],
  [{ level: "3" }, 'not "3"'],
  [{ rules: 2 }, "There is no version 2 of the rules"],
  [null, "Options are an object"],
])("%j is refused with its cause", (options, sentence) => {
  expect(() => checkOptions(SCHEMAS, options)).toThrow(sentence);
});

test("options written as text come back as they were", () => {
  const options = { mode: "foresight", level: 3 };
  expect(parseOptions(SCHEMAS, writeOptions(options))).toEqual(options);
});

test("a suggestion forgives letter case and a part of a name", () => {
  expect(noSuch("game", "Moth", ["bubbles", "tinselmoth"])).toContain('"tinselmoth"?');
});

test("a quoted value is short, and cannot steer a terminal", () => {
  expect(quote("\u001b[2J\u009b\u202e")).toBe(String.raw`"\u001b[2J\u{9b}\u{202e}"`);
  expect(quote("a".repeat(1e6))).toHaveLength(43);
});
