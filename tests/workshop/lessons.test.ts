import { describe, expect, test } from "vitest";
import { answerAt, isCaught } from "../../src/games/tinselmoth/street.ts";
import { tetris } from "../../src/grid/tetris.ts";
import { courseOf, courses } from "../../src/workshop/check.ts";
import { linesAt, pointOf, squareAt } from "../../src/workshop/courses/bubbles-boards.ts";
import { lessonsOf, starterOf } from "../../src/workshop/lessons/index.ts";

const exampleOf = (course: string, step: string) =>
  lessonsOf(courseOf(course)).steps[step]?.example ?? [];
const numbersIn = (text = "") => (text.match(/\d+/g) ?? []).map(Number);

function countIn(step: string) {
  const picture = exampleOf("lines", step)[0]?.picture;
  if (picture?.kind !== "grid") throw new Error("no grid");
  return tetris(picture.rows.map((row) => [...row]));
}

function linesIn(step: string, row = 0, column = 0) {
  const picture = exampleOf("bubbles", step)[0]?.picture;
  if (picture?.kind !== "squares") throw new Error("no board");
  return linesAt({ marks: picture.rows.join(""), square: squareAt([row, column]) });
}

describe.each(courses)("the lessons of $id", (course) => {
  test("give each step its paragraphs, a picture and hints", () => {
    const { steps } = lessonsOf(course);
    expect(Object.keys(steps)).toEqual(course.steps.map(({ id }) => id));
    for (const { paragraphs, example, hints } of Object.values(steps)) {
      expect([2, 3, 4]).toContain(paragraphs.length);
      expect([3, 4]).toContain(hints.length);
      expect(example.some(({ picture }) => picture)).toBe(true);
    }
  });

  test("start from one stub for each function, in the order of the steps", () => {
    const stubs = starterOf(course).matchAll(/^def (\w+)\(.*\):\n {4}""".+"""\n {4}pass$/gm);
    expect([...stubs].map(([, name]) => name)).toEqual([
      ...new Set(course.steps.flatMap(({ functions }) => functions)),
    ]);
  });
});

describe("the examples agree with the engine", () => {
  test("on grids", () => {
    expect(numbersIn(exampleOf("lines", "count")[1]?.text)).toEqual([countIn("count")]);
    expect(() => countIn("ragged")).toThrow("non-rectangle");
    expect(() => countIn("message")).toThrow("non-rectangle");
  });

  test.each(["straight", "diagonal"])("on %s lines", (step) => {
    const [call, result] = exampleOf("bubbles", step);
    const lines = linesIn(step, ...numbersIn(call?.text));
    expect(numbersIn(result?.text)).toEqual(lines.flat().flatMap(pointOf));
  });

  test("on a pop", () => {
    const popped = new Set(linesIn("score", 2, 3).flat());
    expect(numbersIn(exampleOf("bubbles", "score")[1]?.text)).toEqual([popped.size]);
  });

  test("on clues and catches", () => {
    expect.assertions(4);
    for (const { text } of exampleOf("tinselmoth", "clue")) {
      const [house = 0, target = 0] = numbersIn(text);
      expect(text).toContain(answerAt(house, target));
    }
    for (const { text } of exampleOf("tinselmoth", "block")) {
      const guarded = numbersIn(text);
      const target = guarded.pop() ?? 0;
      expect(text).toContain(isCaught({ guarded, target }) ? "True" : "False");
    }
  });
});
