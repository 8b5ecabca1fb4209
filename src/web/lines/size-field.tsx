import type { JSX } from "preact";
import { GRID_LIMIT } from "../../grid/reading.ts";
import { clamp } from "./use-window.ts";
import "./size-field.css";

/** As many rows or columns as the largest file can hold. */
const MOST = GRID_LIMIT.mebibytes * 2 ** 20;

interface SizeFieldProps {
  readonly name: "Rows" | "Columns";
  readonly value: number;
  onChange(value: number): void;
}

export function SizeField({ name, value, onChange }: SizeFieldProps): JSX.Element {
  const allowed = (wanted: number): number => clamp(Math.round(wanted), 1, MOST);
  const step = (by: number, word: string, sign: string): JSX.Element => (
    <button
      type="button"
      class="icon-btn"
      aria-label={`${word} ${name.toLowerCase()}`}
      onClick={() => onChange(allowed(value + by))}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={sign} />
      </svg>
    </button>
  );
  return (
    <div class="lines-size" style={{ "--figures": String(value).length }}>
      {step(-1, "Fewer", "M6 12h12")}
      <label>
        <span class="label">{name}</span>
        <input
          type="number"
          min={1}
          max={MOST}
          value={value}
          onChange={({ currentTarget: field }) => {
            const size = Number.isNaN(field.valueAsNumber) ? value : allowed(field.valueAsNumber);
            field.valueAsNumber = size;
            onChange(size);
          }}
        />
      </label>
      {step(1, "More", "M6 12h12M12 6v12")}
    </div>
  );
}
