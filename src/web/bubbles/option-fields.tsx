import type { JSX } from "preact";
import { Toggle } from "../shell/fields.tsx";
import type { OptionFieldsProps } from "../shell/game-ui.ts";

export function OptionFields({ options, onChange }: OptionFieldsProps): JSX.Element {
  return (
    <Toggle
      label="Blocker lands first"
      note="It can spoil your line before it pops."
      checked={options.blockerFirst === true}
      onChange={(isOn) => onChange({ blockerFirst: isOn || undefined })}
    />
  );
}
