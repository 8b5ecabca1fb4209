import { expect, test } from "vitest";
import { tinselmoth } from "../games/tinselmoth/game.ts";
import { giftOf } from "../games/tinselmoth/street.ts";
import { told } from "./narrator.ts";
import { giftSentence, rewardWarning, tinselmothNarrator } from "./tinselmoth.ts";
import { tipsFor } from "./tinselmoth-tips.ts";

test("a Tailwind is not said to move a Tinselmoth who is frozen, or has one house left", () => {
  const die = [1, 2, 3, 4, 5, 6].find((face) => giftOf(face) === "tailwind");
  const view = { ...viewAfter("a", []), die };
  expect(giftSentence({ ...view, clue: { house: 2, answer: "lower" } })).toContain(
    "any open house",
  );
  expect(giftSentence({ ...view, clue: { house: 2, answer: "here" } })).toContain("no use");
  expect(giftSentence({ ...view, houses: view.houses.slice(0, 1) })).toContain("no use");
});

const viewAfter = (seed, moves) =>
  tinselmoth.view(moves.reduce(tinselmoth.play, tinselmoth.start(seed)));

test("a game that ends on a catch tells whether Christmas was saved, and by how many catches", () => {
  expect(told(tinselmothNarrator, viewAfter("s3", [..."12312"]))).toMatch(
    /Caught! House 2 is safe. Christmas is not saved. 1 catch, 3 needed.$/,
  );
});

test("a reward that cannot be used says so", () => {
  expect(rewardWarning(viewAfter("t6", ["clue:1", "1"]))).toMatch(/^A Double Block cannot be used/);
  expect(rewardWarning(viewAfter("t6", ["clue:1", "1", "take:double", "3"]))).toMatch(/^Neither/);
  expect(rewardWarning(viewAfter("t6", []))).toBe("");
});

test("no tip tells the player to spend a power-up, and none names the Clue in a Tailwind", () => {
  const view = { ...viewAfter("a", []), bag: { clue: 1, double: 1 } };
  const tips = (tailwind) => tipsFor({ ...view, tailwind });
  expect(tips(true).map(({ subject }) => subject)).toEqual(["guard", "tailwind", "double"]);
  expect(tips(false).filter(({ text }) => text.endsWith("or keep it."))).toHaveLength(2);
});
