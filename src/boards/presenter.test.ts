import { describe, expect, test } from "vitest";
import { bubbles } from "../games/bubbles/game.ts";
import { tinselmoth } from "../games/tinselmoth/game.ts";
import { bubblesPresenter } from "./bubbles.ts";
import { pick, targetsOf } from "./presenter.ts";
import { tinselmothPresenter } from "./tinselmoth.ts";

const EMPTY = "........";

describe("Bubbles", () => {
  const board = ["...o..#.", "...o..##", "...o....", "ooo.....", EMPTY, EMPTY, EMPTY, EMPTY];
  const state = bubbles.start("marks", { board, mode: "foresight" });
  const view = bubbles.view(state);

  test("the targets are the legal moves, and picking one plays it", () => {
    expect(bubblesPresenter.present(view, []).targets).toEqual(bubbles.moves(state));
    expect(pick(bubblesPresenter, view, [], "d4")).toEqual({ move: "d4" });
  });

  test("the marks show what would pop, where no line fits and where the blocker will land", () => {
    const { marks } = bubblesPresenter.present(view, []);
    expect(Object.keys(marks.previews)).toEqual(["d4"]);
    expect(marks.previews.d4.tag).toBe("+21");
    expect(marks.dimmed).toEqual(["g1", "h1", "g2", "h2"]);
    expect(marks.threatened).toBe(view.nextBlocker);
  });

  test("the last blocker is circled, and a pop is the headline", () => {
    const after = bubblesPresenter.present(bubbles.view(bubbles.play(state, "d4")), []);
    expect(after.marks.last).toBe(view.nextBlocker);
    expect(after.headline).toBe("Two lines, 7 × 3: 21 points!");
  });
});

describe("the Tinselmoth", () => {
  const { present, selectionAfterMove } = tinselmothPresenter;
  const opening = tinselmoth.view(tinselmoth.start("s3", { mode: "medium" }));
  const rich = { ...opening, bag: { clue: 1, double: 1 } };

  function picking(view, targets, selection = []) {
    let picked = { selection };
    for (const target of targets)
      picked = pick(tinselmothPresenter, view, picked.selection, target);
    return picked;
  }

  test.each([
    ["3", { move: "3" }],
    ["clue 2", { move: "clue:2" }],
    ["clue clue", { selection: [] }],
    ["clue double 4", { selection: ["double", "4"] }],
    ["double 4 4", { selection: ["double"] }],
    ["double 4 1", { move: "4+1" }],
  ])("picking %s", (targets, picked) => {
    expect(picking(rich, targets.split(" "))).toEqual(picked);
  });

  test("a power-up that is not in the bag is refused", () => {
    const poor = { ...opening, bag: { clue: 0, double: 0 } };
    expect(picking(poor, ["double"])).toEqual({ refusal: "You have no Double Block." });
  });

  test("a Clue puts up a signpost and rules houses out, which can still be guarded", () => {
    const { marks, targets } = present({ ...rich, clue: { house: 3, answer: "higher" } }, []);
    expect(marks.signpost).toEqual({ house: 3, answer: "higher", possible: [4, 5] });
    const labels = marks.houses.map((house) => house.labels.join());
    expect(labels).toEqual(["not aimed here", "not aimed here", "not aimed here", "", ""]);
    expect(targets).toHaveLength(5);
  });

  test("in seeded games, every legal move can be picked, and each outcome waits for the player", () => {
    for (let seed = 0; seed < 20; seed++) {
      let state = tinselmoth.start(`game ${seed}`, { mode: "medium" });
      for (let moves = tinselmoth.moves(state); moves.length > 0; moves = tinselmoth.moves(state)) {
        const view = tinselmoth.view(state);
        for (const move of moves) {
          expect(picking(view, targetsOf(tinselmothPresenter, view, move))).toEqual({ move });
        }
        state = tinselmoth.play(state, moves[(seed * 7) % moves.length]);
        const after = tinselmoth.view(state);
        const selection = selectionAfterMove(after);
        const { marks, targets } = present(after, selection);
        const endsRound = after.events.some(({ type }) => type === "reveal");
        expect([Boolean(marks.visit), targets.length === 0]).toEqual([endsRound, endsRound]);
        if (selection.length > 0)
          expect(picking(after, ["1"], selection)).toEqual({ selection: [] });
      }
    }
  });
});
