import { type Canvas, widthOf } from "./canvas.ts";
import { tap } from "./input.ts";
import { type KeyHint, minor } from "./key-hints.ts";
import type { Scene } from "./scene.ts";
import { FAINT, STRONG } from "./style.ts";

const USUAL_WIDTH = 80;

function lengthOf(hints: readonly KeyHint[], gap: number): number {
  return hints.reduce((sum, { key, does }) => sum + widthOf(`${key} ${does}`) + gap, -gap);
}

const majorOf = (hints: readonly KeyHint[]): KeyHint[] => hints.filter(({ isMinor }) => !isMinor);

/** The spare keys stand between the others for as long as one row has room, and are then minor. */
export function fitted(
  first: readonly KeyHint[],
  spare: readonly KeyHint[],
  last: readonly KeyHint[],
): KeyHint[] {
  const fits = (count: number): boolean =>
    lengthOf(majorOf([...first, ...spare.slice(0, count), ...last]), 2) < USUAL_WIDTH;
  return [...first, ...spare.map((hint, index) => (fits(index + 1) ? hint : minor(hint))), ...last];
}

/** One row if the keys can be squeezed into it, and otherwise two of about the same length. */
function rowsOf(hints: readonly KeyHint[], width: number): (readonly KeyHint[])[] {
  if (lengthOf(hints, 2) <= width) return [hints];
  const longerRows = hints.map((_, index) =>
    Math.max(lengthOf(hints.slice(0, index), 2), lengthOf(hints.slice(index), 2)),
  );
  const split = longerRows.indexOf(Math.min(...longerRows));
  return [hints.slice(0, split), hints.slice(split)];
}

/** Lists the main keys at the canvas's foot. A click on one presses it. Returns their top row. */
export function drawFooter(
  canvas: Canvas,
  hints: readonly KeyHint[],
  scene: Pick<Scene, "press">,
): number {
  const rows = rowsOf(majorOf(hints), canvas.width);
  rows.forEach((row, index) => {
    const y = canvas.height - rows.length + index;
    const gap = lengthOf(row, 3) <= canvas.width - 2 ? 3 : 2;
    canvas.fill({ x: 0, y, width: canvas.width, height: 1 });
    let x = Math.floor((canvas.width - lengthOf(row, gap)) / 2);
    for (const { key, does, code } of row) {
      const end = canvas.write(canvas.write(x, y, key, STRONG), y, ` ${does}`, FAINT);
      if (code) {
        const click = (): void => scene.press(tap(code), performance.now());
        canvas.target({ x, y, width: end - x, height: 1 }, { click });
      }
      x = end + gap;
    }
  });
  return canvas.height - rows.length;
}
