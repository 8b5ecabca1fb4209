import { expect, test } from "vitest";
import { giftOf } from "../games/tinselmoth/street.ts";
import { giftSentence } from "./tinselmoth.ts";

test("a Tailwind is not said to move a frozen Tinselmoth", () => {
  const die = [1, 2, 3, 4, 5, 6].find((face) => giftOf(face) === "tailwind");
  expect(giftSentence({ die, clue: { house: 2, answer: "lower" } })).toContain("any house");
  expect(giftSentence({ die, clue: { house: 2, answer: "here" } })).toContain("no use");
});
