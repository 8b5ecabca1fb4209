import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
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
  onChoose(name: string): void;
}

/** One listener on the table serves all its buttons. */
function forSquare<Happening extends Event>(
  listener: (name: string, event: Happening, button: HTMLButtonElement) => void,
): (event: Happening) => void {
  return (event) => {
    const { target } = event;
    if (target instanceof HTMLButtonElement) listener(target.name, event, target);
  };
}

/** The 64 buttons. They are one stop for Tab, and the arrows move among them. */
export function Squares({ squares, prospects, onAim, onChoose }: SquaresProps): JSX.Element {
  const table = useRef<HTMLTableElement>(null);
  const isDoubleTap = useDoubleTapGuard();
  const tabStop = (): HTMLElement | null | undefined =>
    table.current?.querySelector<HTMLElement>("[tabindex='0']");
  const deadAtFirst = useMemo(() => squares.map(({ isLive }) => !isLive), []);

  // An arrow finds the board when no control has the focus, as at the start of a game.
  useEffect(() => {
    function enter({ key, target, altKey, metaKey }: KeyboardEvent): void {
      const isOnNoControl = target instanceof Element && target.matches("body, h1");
      if (isOnNoControl && key.startsWith("Arrow") && !altKey && !metaKey) tabStop()?.focus();
    }
    addEventListener("keydown", enter);
    return () => removeEventListener("keydown", enter);
  }, []);

  function onKeyDown(name: string, event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = stepFrom(name, step);
    table.current?.querySelectorAll("button")[next]?.focus();
    onAim(nameOf(next));
  }

  function onFocus(name: string, _: FocusEvent, button: HTMLElement): void {
    // By hand, since a state would draw all 64 again at every tap.
    tabStop()?.setAttribute("tabindex", "-1");
    button.tabIndex = 0;
    if (button.matches(":focus-visible")) onAim(name);
  }

  function cell({ name, content, isLive }: SquareOutlook, index: number): JSX.Element {
    const dimness = deadAtFirst[index] ? "dead" : "dead fading";
    return (
      <td key={name}>
        <button
          type="button"
          class={`square ${content === "empty" ? "empty" : ""} ${isLive ? "" : dimness}`}
          name={name}
          aria-label={`${name}, ${content}`}
          aria-description={prospects.get(name)}
          tabIndex={name === FIRST_STOP ? 0 : -1}
        />
      </td>
    );
  }

  const cells = squares.map(cell);
  return (
    <table
      ref={table}
      // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table that takes the arrow keys
      role="grid"
      aria-label="Board"
      onClick={forSquare((name, event: MouseEvent) => isDoubleTap(name, event) || onChoose(name))}
      onKeyDown={forSquare(onKeyDown)}
      onFocusIn={forSquare(onFocus)}
      onFocusOut={() => onAim(null)}
      onPointerOver={forSquare(onAim)}
      onPointerLeave={() => onAim(null)}
    >
      <tbody>
        {ROWS.map((y) => (
          <tr key={y}>{cells.slice(y * SIDE, (y + 1) * SIDE)}</tr>
        ))}
      </tbody>
    </table>
  );
}
