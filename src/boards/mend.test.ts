import { expect, test } from "vitest";
import { mend } from "../games/mend/game.ts";
import { mendNarrator } from "../narration/mend.ts";
import { mendPresenter } from "./mend.ts";

const KNOWN = { heights: [2, 2, 0, 0, 5, 3], line: 6, stones: "WPLSAC" };
const view = mend.view(mend.start("a", KNOWN));

function picking(targets, shown = view) {
  let picked = { selection: [] };
  for (const target of targets) picked = mendPresenter.pick(shown, picked.selection, target);
  return picked;
}

test.each([
  ["left", "1:0"],
  ["left,left,left", "1:0"],
  ["right,right,right,right", "4:0"],
  ["turn,turn", "2:2"],
  ["tap 2 7", "2:1"],
  ["tap 0 2", "1:3"],
  ["drag 40", "4:0"],
  ["next", "1:3"],
])("picking %s aims at %s", (targets, aim) => {
  expect(picking(targets.split(","))).toEqual({ selection: [aim] });
});

test("Down goes round every place, and each is marked", () => {
  const moves = mend.moves(mend.start("a", KNOWN));
  const visited = moves.map((_, index) => picking([...Array(index + 1).fill("next"), "lay"]).move);
  expect(visited.toSorted()).toEqual(moves.toSorted());
  expect(mendPresenter.present(view, []).marks.places).toHaveLength(moves.length);
});

test("a refused place says why, and shows the gap", () => {
  const { refusal, selection } = picking(["lay"]);
  expect(refusal).toBe("The Wedge would not be snug: it leaves a gap in column 3.");
  expect(mendPresenter.present(view, selection).marks.gaps.join(" ")).toBe("2,0 2,1 3,0 3,1");
});

test("a hint names its place, and its targets play it", () => {
  expect(mendNarrator.pointTo(view, "1:3").advice).toBe(
    "Lay the Wedge in columns 1 to 2, upright, notch top left",
  );
  expect(picking(mendPresenter.targetsOf(view, "1:3"))).toEqual({ move: "1:3" });
});
