import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Canvas } from "./canvas.ts";
import { Painter } from "./painter.ts";
import { NIGHT } from "./style.ts";

const SIZE = { width: 10, height: 1 };

function canvasOf(...writes: (readonly [number, string])[]) {
  const canvas = new Canvas(SIZE);
  for (const [x, text] of writes) canvas.write(x, 0, text);
  return canvas;
}

const rowOf = (canvas: Canvas) =>
  Array.from({ length: SIZE.width }, (_, x) => canvas.cellAt(x, 0)?.glyph).join("");

test("a frame costs only the cells that changed", () => {
  const painter = new Painter(1);
  painter.paint(canvasOf([0, "abc"]), SIZE, NIGHT);
  expect(painter.paint(canvasOf([0, "abc"]), SIZE, NIGHT)).toBe("");
  expect(painter.paint(canvasOf([0, "aXc"]), SIZE, NIGHT)).toBe(
    "\x1b[?2026h\x1b[1;2H\x1b[0mX\x1b[?2026l",
  );
});

test("a terminal shows the last frame, whichever wide characters came before it", async () => {
  const write = fc.tuple(
    fc.integer({ min: -2, max: 10 }),
    fc.constantFrom("ab", "漢字", "a字", " "),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(write), { minLength: 1 }), async (frames) => {
      const terminal = new xterm.Terminal({ cols: SIZE.width, rows: 1, allowProposedApi: true });
      const painter = new Painter(24);
      const canvases = frames.map((writes) => canvasOf(...writes));
      const output = canvases.map((canvas) => painter.paint(canvas, SIZE, NIGHT)).join("");
      await new Promise<void>((resolve) => terminal.write(output, resolve));
      const shown = terminal.buffer.active.getLine(0)?.translateToString();
      expect(shown).toBe(canvases.map(rowOf).at(-1));
    }),
  );
});

test("an escape code in a text is shown, not obeyed", () => {
  expect(rowOf(canvasOf([0, "a\x1b[2Jb\u202e"]))).toBe("a?[2Jb?   ");
});
