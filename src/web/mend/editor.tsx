// "Draw your own": the size of the wall, the height of each column, and the stones.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import * as v from "valibot";
import { oldStones } from "../../boards/mend.ts";
import type { Cell } from "../../boards/wall.ts";
import { firstFacing, INITIALS, STONES } from "../../games/drystone/stones.ts";
import type { Initial } from "../../games/drystone/types.ts";
import { LIMITS, OPTIONS } from "../../games/mend/options.ts";
import { initialsOf } from "../../games/mend/rules.ts";
import type { Position } from "../../games/mend/types.ts";
import { CELL, times } from "../boards/wall-geometry.ts";
import { Stone, Stones } from "../boards/wall-parts.tsx";
import type { PuzzleEditor } from "../shell/game-ui.ts";
import "./editor.css";

const FIRST = { heights: [3, 3, 1, 0, 3, 3], line: 3, stones: "CP" };

/** A draft may come from an address, so each part may be anything. */
const DRAFT = v.object({
  heights: v.fallback(OPTIONS.heights, FIRST.heights),
  line: v.fallback(OPTIONS.line, FIRST.line),
  stones: v.fallback(OPTIONS.stones, ""),
});

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [least: number, most: number];
  onChange(value: number): void;
}

function Stepper({ label, value, range: [least, most], onChange }: StepperProps): JSX.Element {
  const button = (sign: string, word: string, next: number): JSX.Element => {
    const isOff = next < least || next > most;
    return (
      <button
        type="button"
        class="icon-btn"
        aria-label={`${label}: ${word}`}
        aria-disabled={isOff}
        onClick={() => isOff || onChange(next)}
      >
        {sign}
      </button>
    );
  };
  return (
    <p class="mend-stepper">
      {button("−", "one less", value - 1)}
      <span aria-live="polite">{`${label} ${value}`}</span>
      {button("+", "one more", value + 1)}
    </p>
  );
}

interface ColumnsProps extends Omit<Position, "stones"> {
  onChange(column: number, height: number): void;
}

function Columns({ heights, line, onChange }: ColumnsProps): JSX.Element {
  const cells = heights.flatMap((height, x) => times(height, (y): Cell => [x, y]));
  /** A tap on a stone takes it and those above away. A tap on the air builds up to there. */
  function tap(x: number, height: number, { currentTarget, clientY }: MouseEvent): void {
    const box = (currentTarget as Element).getBoundingClientRect();
    const y = Math.floor(((box.bottom - clientY) * line) / box.height);
    onChange(x, y < height ? y : y + 1);
  }
  function press(x: number, height: number, event: KeyboardEvent): void {
    const [up, down] = [height + 1, height - 1];
    const next = {
      ArrowUp: up,
      ArrowRight: up,
      ArrowDown: down,
      ArrowLeft: down,
      Home: 0,
      End: line,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    onChange(x, next);
  }
  return (
    <div class="mend-plot">
      <div class="mend-columns" style={{ "--columns": heights.length, "--line": line }}>
        <svg
          viewBox={`0 ${-line * CELL} ${heights.length * CELL} ${line * CELL}`}
          aria-hidden="true"
        >
          <Stones stones={oldStones(cells)} />
        </svg>
        {heights.map((height, x) => (
          <div
            role="slider"
            tabIndex={0}
            aria-label={`Height of column ${x + 1}`}
            aria-orientation="vertical"
            aria-valuemin={0}
            aria-valuemax={line}
            aria-valuenow={height}
            onClick={(event) => tap(x, height, event)}
            onKeyDown={(event) => press(x, height, event)}
          />
        ))}
      </div>
    </div>
  );
}

interface StoneButtonProps {
  readonly stone: Initial;
  readonly label: string;
  readonly isOff?: boolean;
  onClick(): void;
}

function StoneButton({ stone, label, isOff, onClick }: StoneButtonProps): JSX.Element {
  const { width, height, cells } = firstFacing(stone);
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={() => isOff || onClick()}
    >
      <svg viewBox={`${width * 50 - 160} ${-height * 50 - 110} 320 220`} aria-hidden="true">
        <Stone type={stone} seed={1} cells={cells} />
      </svg>
    </button>
  );
}

/** The heights as a wall of this size shows them. A new column is whole, so it adds no gap. */
const cropped = (whole: readonly number[], columns: number, line: number): number[] =>
  times(columns, (x) => Math.min(whole[x] ?? line, line));

const Drawing: PuzzleEditor["Drawing"] = ({ draft, onChange }): JSX.Element => {
  const { line, stones, heights: given } = v.parse(DRAFT, draft);
  const columns = given.length;
  const heights = cropped(given, columns, line);
  const palette = useRef<HTMLFieldSetElement>(null);
  // What a smaller wall cuts off is kept here, and comes back when the wall grows again.
  const whole = useRef<number[]>([]).current;
  for (const [x, height] of heights.entries()) {
    if (Math.min(whole[x] ?? -1, line) !== height) whole[x] = height;
  }
  const change = (part: Partial<Position>): void => onChange({ heights, line, stones, ...part });

  function remove(index: number): void {
    change({ stones: stones.slice(0, index) + stones.slice(index + 1) });
    // The last button is about to go, and the focus with it.
    if (index === stones.length - 1) palette.current?.querySelector("button")?.focus();
  }

  return (
    <div class="mend-editor">
      <Columns
        heights={heights}
        line={line}
        onChange={(x, height) =>
          change({ heights: heights.with(x, Math.max(0, Math.min(height, line))) })
        }
      />
      <div class="mend-fields">
        <p class="mend-how">Tap the wall to build it up or down</p>
        <Stepper
          label="Columns"
          value={columns}
          range={[LIMITS.fewestColumns, LIMITS.mostColumns]}
          onChange={(next) => change({ heights: cropped(whole, next, line) })}
        />
        <Stepper
          label="Line"
          value={line}
          range={[1, LIMITS.highestLine]}
          onChange={(next) => change({ heights: cropped(whole, columns, next), line: next })}
        />
        <fieldset class="mend-stones">
          <legend>The stones in order. Tap one to take it away</legend>
          {initialsOf(stones).map((stone, index) => (
            <StoneButton
              stone={stone}
              label={`Take away stone ${index + 1}, ${STONES[stone].name}`}
              onClick={() => remove(index)}
            />
          ))}
        </fieldset>
        <fieldset ref={palette} class="mend-stones">
          <legend>Add a stone</legend>
          {INITIALS.map((stone) => (
            <StoneButton
              stone={stone}
              label={`Add: ${STONES[stone].name}`}
              isOff={stones.length >= LIMITS.mostStones}
              onClick={() => change({ stones: stones + stone })}
            />
          ))}
        </fieldset>
      </div>
    </div>
  );
};

export const editor: PuzzleEditor = { firstDraft: FIRST, Drawing };
