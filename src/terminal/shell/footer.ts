// The keys that a scene offers, and the footer that lists them.

import { type Canvas, widthOf } from "./canvas.ts";
import { type Key, tap } from "./input.ts";
import type { Scene } from "./scene.ts";
import { FAINT, STRONG } from "./style.ts";

/** An entry of the footer, such as `Enter place`. */
export interface KeyHint {
  readonly key: string;
  readonly does: string;
  /** The key that a click on the entry presses. */
  readonly code?: string;
  /** Whether it is left to the help page, to keep the footer short. */
  readonly isMinor?: boolean;
}

export const LADDER: KeyHint = { key: "L", does: "ladder", code: "KeyL" };
export const NEW: KeyHint = { key: "N", does: "new", code: "KeyN", isMinor: true };
export const HELP: KeyHint = { key: "?", does: "help", code: "Slash" };
export const MENU: KeyHint = { key: "Q", does: "menu", code: "KeyQ" };
export const WATCH: KeyHint = { key: "W", does: "watch", code: "KeyW" };
export const REVIEW: KeyHint = { key: "V", does: "review", code: "KeyV" };
export const LEADERBOARD: KeyHint = { key: "L", does: "leaderboard", code: "KeyL" };
export const TRY_AGAIN: KeyHint = { key: "T", does: "try again from here", code: "KeyT" };
export const NAME: KeyHint = { key: "J", does: "add name", code: "KeyJ" };
export const BACK: KeyHint = { key: "Esc", does: "back", code: "Escape" };
export const SETTINGS: KeyHint = { key: "Tab", does: "settings", code: "Tab", isMinor: true };

/** Whether a key leads out of every game, so that none may take it for a move. */
export function isShellKey({ code }: Key): boolean {
  return [HELP, MENU, SETTINGS].some((hint) => hint.code === code);
}

export const minor = (hint: KeyHint): KeyHint => ({ ...hint, isMinor: true });

const USUAL_WIDTH = 80;

function lengthOf(hints: readonly KeyHint[], gap: number): number {
  return hints.reduce((sum, { key, does }) => sum + widthOf(`${key} ${does}`) + gap, -gap);
}

const majorOf = (hints: readonly KeyHint[]): KeyHint[] => hints.filter(({ isMinor }) => !isMinor);

/** Puts the spare keys between the others. Those that do not fit in one row become minor. */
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
