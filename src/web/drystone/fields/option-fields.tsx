import type { JSX } from "preact";
import type { Options } from "../../../engine/replay.ts";
import { drystoneInfo } from "../../../games/drystone/info.ts";
import { FIELDS } from "../../../games/drystone/options.ts";
import { Slider, Toggle } from "../../shell/fields.tsx";
import type { OptionFieldsProps } from "../../shell/game-ui.ts";
import { usePlay } from "../../shell/play.ts";
import "./fields.css";

const CHOICES = {
  level: "starting level",
  rows: "wall size",
  columns: "wall size",
  grid: "position",
  queue: "queue",
};

function recordsNote(options: Options): string {
  const mode = drystoneInfo.modes.find(({ id }) => id === options.mode);
  if (!mode || mode.rankedBy === "nothing") return "This mode keeps no records.";
  const choices = Object.entries(CHOICES)
    .filter(([name]) => name in options && !drystoneInfo.allowsInRecords?.(name, mode.id))
    .map(([, choice]) => choice);
  if (choices.length === 0) return "This game counts for records.";
  return `Practice, with your own ${new Intl.ListFormat("en-GB").format(new Set(choices))}.`;
}

export function OptionFields({ options, onChange }: OptionFieldsProps): JSX.Element {
  const { grid, queue, rows, columns } = usePlay().match.options;
  const hasGrid = options.grid !== undefined;
  const sliders = Object.entries(hasGrid ? { level: FIELDS.level } : FIELDS);
  const noPosition = { grid: undefined, rows: undefined, columns: undefined };
  return (
    <div class="field-group">
      {grid !== undefined && (
        <Toggle
          label="Start from your position"
          note="It sets the size of the wall."
          checked={hasGrid}
          onChange={(isOn) => onChange(isOn ? { grid, rows, columns } : noPosition)}
        />
      )}
      {Boolean(queue) && (
        <Toggle
          label="Deal your stones first"
          checked={options.queue !== undefined}
          onChange={(isOn) => onChange({ queue: isOn ? queue : undefined })}
        />
      )}
      {sliders.map(([name, { label, least, usual, most }]) => (
        <Slider
          key={name}
          label={label}
          least={least}
          most={most}
          value={Number(options[name] ?? usual)}
          onChange={(value) => onChange({ [name]: value === usual ? undefined : value })}
        />
      ))}
      <p class="field-note" role="status">
        {recordsNote(options)}
      </p>
    </div>
  );
}
