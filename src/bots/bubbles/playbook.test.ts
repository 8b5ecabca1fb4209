import fc from "fast-check";
import { expect, test } from "vitest";
import { draws, pick } from "../../engine/draws.ts";
import { parseBoard } from "../../games/bubbles/board.ts";
import { bubbles } from "../../games/bubbles/game.ts";
import { canStillCross, popsOnOffer } from "../../games/bubbles/outlook.ts";
import { NAMES } from "../../games/bubbles/squares.ts";
import { hintFor } from "../coach.ts";
import { writeTable } from "./network.ts";
import { bubblesPlaybook } from "./playbook.ts";
import { HOLDS_BUBBLE, Prospects, prospectsIn, READY } from "./prospects.ts";
import { train } from "./training.ts";

const { explain, outcomes } = bubblesPlaybook;

function viewOf(picture, rest = ".") {
  const rows = picture.trim().replaceAll(" ", "").split("\n");
  const board = Array.from({ length: 8 }, (_, y) => (rows[y] ?? "").padEnd(8, rest));
  return bubbles.view(bubbles.start("a", { board }));
}

const CROSS = `
  . . . o
  . . . o
  . . . o
  o o o .`;

test("training is seeded", () => {
  expect(writeTable(train(3))).toBe(writeTable(train(3)));
});

test("a square is ready in as many directions as a bubble there would pop lines", () => {
  const prospects = new Prospects();
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), (seed) => {
      const draw = draws(seed, "player");
      let state = bubbles.start(seed);
      for (let turn = 0; turn < 25; turn++)
        state = bubbles.play(state, pick(bubbles.moves(state), draw));
      const view = bubbles.view(state);
      prospects.update(parseBoard(view.board));
      const ready = [...prospects.codes].map((code) =>
        code < HOLDS_BUBBLE ? prospectsIn(code).filter((prospect) => prospect >= READY).length : 0,
      );
      const pops = popsOnOffer(view);
      expect(ready).toEqual(NAMES.map((name) => pops.get(name)?.lines ?? 0));
    }),
  );
});

test.each([
  [CROSS, "d4", "Pops a cross for 21 points"],
  [CROSS.replace("o", "."), "d1", "Builds a cross at d4"],
  [CROSS, "e4", "Lengthens a cross at d4"],
  ["o o . . \n# # # # \n# # # # \n# # # #", "c1", "Readies a line at d1"],
  [". . . . # .", "f1", "Waits a move, out of the way of every line"],
])("a reason tells what a move does: %#", (picture, move, reason) => {
  const rest = picture.includes("#") ? "#" : ".";
  expect(explain(viewOf(picture, rest), move, []).reason).toBe(reason);
});

test("a hint takes a cross that nothing can better, and rates every empty square", async () => {
  const hint = await hintFor("bubbles", viewOf(CROSS.replace(".", "#"), "#"));
  expect(hint).toMatchObject({ move: "d4", places: ["d4"], heat: { d4: 1 } });
  expect(Object.keys(hint.heat)).toHaveLength(9);
});

test("an outcome is the board before the blocker", () => {
  const [outcome] = outcomes(bubbles.suppose(viewOf(CROSS), "a"), ["d4"]);
  expect(outcome).toEqual({ board: Array(8).fill("........"), points: 21, lines: 2 });
});

test("a cross needs open runs in two directions through one square", () => {
  expect(canStillCross(viewOf(". . . .\n.\n.\n.", "#"))).toBe(true);
  expect(canStillCross(viewOf(". . . . .\n. . . .\n.", "#"))).toBe(false);
});
