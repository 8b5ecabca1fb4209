import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { SquareOutlook } from "../../games/bubbles/outlook.ts";
import { nameOf, SIDE } from "../../games/bubbles/squares.ts";
import { useDoubleTapGuard } from "../shell/double-tap.ts";
import { type Spot, spotOf } from "./spot.ts";

const ROWS = Array.from({ length: SIDE }, (_, y) => y);
const FIRST_STOP = "d4";

const STEPS: Readonly<Record<string, Spot>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  Home: { x: -SIDE, y: 0 },
  End: { x: SIDE, y: 0 },
  PageUp: { x: 0, y: -SIDE },
  PageDown: { x: 0, y: SIDE },
};

function stepFrom(name: string, step: Spot): number {
  const { x, y } = spotOf(name);
  const onBoard = (place: number): number => Math.max(0, Math.min(SIDE - 1, place));
  return onBoard(y + step.y) * SIDE + onBoard(x + step.x);
}

interface SquaresProps {
  readonly squares: readonly SquareOutlook[];
  /** What is said after a square's name, if anything. */
  readonly prospects: ReadonlyMap<string, string>;
  /** The player points at a square, with a pointer or the keys, or at none any more. */
  onAim(name: string | null): void;
  onChoose(square: SquareOutlook): void;
}

/** The 64 buttons. They are one stop for Tab, and the arrows move among them. */
export function Squares({ squares, prospects, onAim, onChoose }: SquaresProps): JSX.Element {
  const table = useRef<HTMLTableElement>(null);
  const [stop, setStop] = useState(FIRST_STOP);
  const isDoubleTap = useDoubleTapGuard();

  // An arrow finds the board when no control has the focus, as at the start of a game.
  useEffect(() => {
    function enter({ key, target, altKey, metaKey }: KeyboardEvent): void {
      const isOnNoControl = target instanceof Element && target.matches("body, h1");
      if (!isOnNoControl || !key.startsWith("Arrow") || altKey || metaKey) return;
      table.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    }
    addEventListener("keydown", enter);
    return () => removeEventListener("keydown", enter);
  }, []);

  function onKeyDown(event: KeyboardEvent, name: string): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = stepFrom(name, step);
    table.current?.querySelectorAll("button")[next]?.focus();
    onAim(nameOf(next));
  }

  function onFocus(button: HTMLElement, name: string): void {
    setStop(name);
    if (button.matches(":focus-visible")) onAim(name);
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table that takes the arrow keys
    <table ref={table} role="grid" aria-label="Board" onPointerLeave={() => onAim(null)}>
      <tbody>
        {ROWS.map((y) => (
          <tr key={y}>
            {squares.slice(y * SIDE, (y + 1) * SIDE).map((square) => (
              <td key={square.name}>
                <button
                  type="button"
                  class={`square ${square.content === "empty" ? "empty" : "taken"} ${square.isLive ? "live" : "dead"}`}
                  aria-label={`${square.name}, ${square.content}`}
                  aria-description={prospects.get(square.name)}
                  tabIndex={square.name === stop ? 0 : -1}
                  onClick={(event) => isDoubleTap(square.name, event) || onChoose(square)}
                  onPointerEnter={() => onAim(square.name)}
                  onKeyDown={(event) => onKeyDown(event, square.name)}
                  onFocus={(event) => onFocus(event.currentTarget, square.name)}
                  onBlur={() => onAim(null)}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
