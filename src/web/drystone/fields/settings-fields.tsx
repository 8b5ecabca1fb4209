import type { JSX } from "preact";
import { HANDLING_FIELDS, handlingOf } from "../../../controls/settings.ts";
import { Slider } from "../../shell/fields.tsx";
import { changeSettings, settings } from "../../shell/settings.ts";
import { KeyFields } from "./key-fields.tsx";
import "./fields.css";

export function SettingsFields(): JSX.Element {
  const handling = handlingOf(settings.value);
  return (
    <>
      <fieldset class="field-group">
        <legend class="label">Handling</legend>
        {HANDLING_FIELDS.map(({ name, label, most, zero }) => (
          <Slider
            key={name}
            label={label}
            least={0}
            most={most}
            value={handling[name]}
            reading={`${handling[name]} ms`}
            note={handling[name] === 0 ? zero : ""}
            onChange={(value) => changeSettings({ [name]: value })}
          />
        ))}
      </fieldset>
      <KeyFields />
      <button
        type="button"
        class="btn"
        onClick={() => changeSettings({ ...handlingOf({}), keys: {} })}
      >
        Reset handling and keys
      </button>
    </>
  );
}
