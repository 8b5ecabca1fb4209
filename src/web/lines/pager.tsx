import type { JSX } from "preact";
import { numeral } from "../../narration/figures.ts";
import { IconButton } from "../shell/icon.tsx";
import "../shell/styles/range.css";

interface PagerProps {
  readonly name: "Rows" | "Columns";
  readonly first: number;
  readonly shown: number;
  readonly all: number;
  /** Asks for a row or column to be brought into sight. */
  onReach(index: number): void;
}

/** Moves over a grid that does not fit. It cannot scroll, because a drag paints. */
export function Pager({ name, first, shown, all, onReach }: PagerProps): JSX.Element | null {
  if (shown >= all) return null;
  const noun = name.toLowerCase();
  return (
    <div class="lines-pager">
      <IconButton icon="back" label={`Earlier ${noun}`} onClick={() => onReach(first - shown)} />
      <label>
        {name} {numeral(first + 1)} to {numeral(first + shown)}
        <input
          type="range"
          class="range"
          max={all - shown}
          value={first}
          onInput={({ currentTarget: { valueAsNumber: wanted } }) =>
            onReach(wanted > first ? wanted + shown - 1 : wanted)
          }
        />
      </label>
      <IconButton
        icon="forward"
        label={`Later ${noun}`}
        onClick={() => onReach(first + 2 * shown - 1)}
      />
    </div>
  );
}
