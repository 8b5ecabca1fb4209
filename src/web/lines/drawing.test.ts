import fc from "fast-check";
import { expect, test } from "vitest";
import { readGrid } from "../../grid/read-grid.ts";
import { tetris } from "../../grid/tetris.ts";
import { drawingOf, isFilled, painted, resized } from "./drawing.ts";

test("the running count is what tetris gives, after any painting and resizing", async () => {
  const { grid } = await readGrid("xxx\nxx\nx.x", { pad: true });
  const step = fc.record({ x: fc.nat(3), y: fc.nat(3), fill: fc.boolean(), resize: fc.boolean() });
  fc.assert(
    fc.property(fc.array(step, { size: "medium" }), (steps) => {
      let drawing = drawingOf(grid, 1);
      for (const { x, y, fill, resize } of steps) {
        drawing = resize
          ? resized(drawing, { width: x + 1, height: y + 1 })
          : painted(drawing, { x: x % drawing.width, y: y % drawing.height }, fill);
      }
      const rows = Array.from({ length: drawing.height }, (_, y) =>
        Array.from({ length: drawing.width }, (_, x) => (isFilled(drawing, { x, y }) ? "x" : " ")),
      );
      expect(drawing.lines).toBe(tetris(rows));
    }),
  );
});
