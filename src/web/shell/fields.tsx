import type { JSX } from "preact";
import { useId } from "preact/hooks";
import "./styles/fields.css";
import "./styles/range.css";

interface ChoiceProps<Id extends string> {
  readonly legend: string;
  readonly choices: readonly {
    readonly id: Id;
    readonly title: string;
    readonly summary?: string;
  }[];
  readonly value: string;
  onChange(id: Id): void;
}

/** One of a few, as a group of tiles. */
export function Choice<Id extends string>({
  legend,
  choices,
  value,
  onChange,
}: ChoiceProps<Id>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class="label">{legend}</legend>
      {choices.map(({ id, title, summary }) => (
        <label key={id}>
          <input type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
          <b>{title}</b>
          {summary && <small>{summary}</small>}
        </label>
      ))}
    </fieldset>
  );
}

interface ToggleProps {
  readonly label: string;
  readonly note?: string;
  readonly checked: boolean;
  onChange(checked: boolean): void;
}

export function Toggle({ label, note, checked, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      <span>
        <b>{label}</b>
        {note && <small>{note}</small>}
      </span>
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps {
  readonly label: string;
  readonly note?: string;
  readonly least: number;
  readonly most: number;
  readonly value: number;
  /** The value with its unit. */
  readonly reading?: string;
  onChange(value: number): void;
}

/** A whole number in a range. */
export function Slider({
  label,
  note,
  least,
  most,
  value,
  reading = String(value),
  onChange,
}: SliderProps): JSX.Element {
  const id = useId();
  return (
    <div class="slider">
      <span>
        <label for={id}>{label}</label>
        {note && <small>{note}</small>}
      </span>
      <input
        id={id}
        type="range"
        class="range"
        style={{ "--done": `${(100 * (value - least)) / (most - least)}%` }}
        min={least}
        max={most}
        value={value}
        aria-valuetext={note ? `${reading}: ${note}` : reading}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{reading}</b>
    </div>
  );
}
