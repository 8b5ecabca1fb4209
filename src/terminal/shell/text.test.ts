import { expect, test } from "vitest";
import { Canvas } from "./canvas.ts";
import { drawBigFigure } from "./text.ts";

function drawn(figure: string, width: number) {
  const canvas = new Canvas({ width, height: 5 });
  drawBigFigure(canvas, { x: 0, y: 0 }, figure, width);
  return [0, 1, 2, 3, 4].map((y) => canvas.row(y).reduce((row, { glyph }) => row + glyph, ""));
}

test("a time is writ large", () => {
  expect(drawn("1:04.7", 19)).toEqual([
    "##    ### # #   ###",
    " #  # # # # #     #",
    " #    # # ###     #",
    " #  # # #   #     #",
    "###   ###   # #   #",
  ]);
});

test("digits are wider where there is room", () => {
  expect(drawn("40", 11).slice(0, 3)).toEqual(["#   # #####", "#   # #   #", "##### #   #"]);
});

test("a figure that would be cut short is written small", () => {
  expect(drawn("12,345", 17).join("").trim()).toBe("12,345");
});
