import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { trailsPresenter } from "../src/boards/trails.ts";
import { firstLine, parseBoard } from "../src/games/bubbles/board.ts";
import { NEW_IDEAS } from "../src/games/trails/ladder.ts";
import { trails } from "../src/index.ts";
import { plainSolutions } from "./support/plain-trails.ts";

const deals = (mode, count) =>
  Array.from({ length: count }, (_, n) => trails.start(`seed ${n}`, { mode }));
const steps = Array.from({ length: 60 }, (_, n) => trails.start("a", { step: n + 1 }));

function fingerprintOf(states) {
  const positions = states.map(trails.view).map(({ board, left }) => [board, left]);
  return createHash("sha256").update(JSON.stringify(positions)).digest("hex").slice(0, 16);
}

function expectOneSolution(state, solutions = trails.solutions(state)) {
  expect(solutions.map(({ length }) => length)).toEqual([trails.view(state).left]);
  expect(trails.view(solutions[0].reduce(trails.play, state)).won).toBe(true);
}

test("the solver finds just what trying every trail finds", () => {
  // Marks crowd into one patch, or hardly any position would have a solution.
  const patch = fc.array(fc.constantFrom(..."......oo#"), { minLength: 10, maxLength: 10 });
  let solvable = 0;
  fc.assert(
    fc.property(
      patch,
      fc.nat(3),
      fc.nat(6),
      fc.integer({ min: 1, max: 3 }),
      (marks, x, y, bubbles) => {
        const row = (n) => (".".repeat(x) + marks.slice(5 * n, 5 * n + 5).join("")).padEnd(8, ".");
        const board = Array(8)
          .fill("........")
          .with(y, row(0))
          .with(y + 1, row(1));
        fc.pre(marks.includes("o") && !firstLine(parseBoard(board)));
        const wanted = plainSolutions(board, bubbles);
        solvable += Math.sign(wanted.length);
        expect(trails.solutions(trails.start("a", { board, bubbles }), Infinity)).toEqual(wanted);
      },
    ),
    { numRuns: 150 },
  );
  expect(solvable).toBeGreaterThan(15);
});

describe.each([
  ["easy", 3, 20, "8f4e0f6b0158a850"],
  ["medium", 4, 6, "c468d8b2aecc6069"],
  ["hard", 5, 2, "95c67df8ba8f4266"],
])("%s", (mode, left, slowChecks, fingerprint) => {
  const states = deals(mode, 30);

  test(`has ${left} bubbles, eight blockers and one solution`, () => {
    for (const state of states) {
      expect(trails.view(state).left).toBe(left);
      expect(trails.view(state).board.join("").match(/#/g)).toHaveLength(8);
      expectOneSolution(state);
    }
    for (const state of states.slice(0, slowChecks)) {
      expectOneSolution(state, plainSolutions(trails.view(state).board, left));
    }
  });

  if (mode !== "easy")
    test("often offers a first pop that must be turned down", () => {
      const pops = (state, move) => trails.view(trails.play(state, move)).events[1]?.type === "pop";
      const tempting = states.filter(
        (state) =>
          trails.moves(state).some((move) => pops(state, move)) &&
          !pops(state, trails.solutions(state)[0][0]),
      );
      expect(tempting.length).toBeGreaterThan(states.length / 2);
    });

  // Links and saves name only the seed. If this fails, the change needs a new version of the rules.
  test("deals what it always has", () => {
    expect(fingerprintOf(states)).toBe(fingerprint);
  });
});

describe("the ladder", () => {
  test("climbs from one bubble to six, through different puzzles with one solution", () => {
    const counts = steps.map((state) => trails.view(state).left);
    expect(counts).toEqual(counts.toSorted());
    expect([...new Set(counts)]).toEqual([1, 2, 3, 4, 5, 6]);
    expect(new Set(steps.map((state) => trails.view(state).board.join())).size).toBe(60);
    for (const state of steps) expectOneSolution(state);
  });

  test("is what it always was, whatever the seed", () => {
    expect(fingerprintOf(steps)).toBe("bd0e1a2cdb9ab0ce");
    expect(trails.view(trails.start("b", { step: 7 }))).toEqual(trails.view(steps[6]));
  });

  test("says each new idea in one sentence of its own", () => {
    const said = Object.keys(NEW_IDEAS).map(
      (step) => trailsPresenter.present(trails.view(steps[step - 1]), []).news,
    );
    expect(new Set(said).size).toBe(said.length);
    for (const sentence of said) expect(sentence).toMatch(/^[^.]{10,60}\.$/);
  });
});
