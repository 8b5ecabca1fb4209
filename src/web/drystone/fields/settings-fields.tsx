import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ACTIONS, type Action, actionOf, bindingsOf } from "../../../controls/actions.ts";
import { handlingOf } from "../../../controls/repeat.ts";
import { ACTION_LABELS, HANDLING_FIELDS, rebound } from "../../../controls/settings.ts";
import { Slider } from "../../shell/fields.tsx";
import { changeSettings, settings } from "../../shell/settings.ts";
import { keyLabel, learnLabel } from "../input/key-labels.ts";
import "./fields.css";

/** These start the browser's own shortcuts, have no position, or do not report their release. */
const UNUSABLE = /^(Control|Alt|Meta|CapsLock|Unidentified|$)/;

const INVITATION = "Choose an action, then press its new key.";

function KeyFields(): JSX.Element {
  const bindings = bindingsOf(settings.value);
  const [asking, setAsking] = useState<Action | null>(null);
  const [note, setNote] = useState(INVITATION);

  function ask(action: Action | null): void {
    setAsking(action);
    const wayOut = action === "pause" ? "Tab" : "Escape";
    setNote(action ? `Press a key for ${ACTION_LABELS[action]}. ${wayOut} cancels.` : INVITATION);
  }

  function bind(action: Action, code: string): void {
    const keys = rebound(bindings, action, code);
    const changed = new Set([action, actionOf(bindings, code) ?? action]);
    const told = (each: Action): string =>
      `${ACTION_LABELS[each]} is now ${keys[each].map(keyLabel).join(" or ")}.`;
    changeSettings({ keys });
    setAsking(null);
    setNote([...changed].map(told).join(" "));
  }

  function hear(event: KeyboardEvent): void {
    if (event.code === "Tab") return;
    if (asking || event.repeat) event.preventDefault();
    if (!asking || event.repeat) return;
    learnLabel(event);
    if (event.code === "Escape" && asking !== "pause") ask(null);
    else if (UNUSABLE.test(event.code)) setNote("That key belongs to the system. Press another.");
    else bind(asking, event.code);
  }

  return (
    <fieldset class="field-group key-fields">
      <legend class="label">Keys</legend>
      <p class="field-note" role="status">
        {note}
      </p>
      {ACTIONS.map((action) => (
        <button
          key={action}
          type="button"
          aria-pressed={asking === action}
          onClick={(event) => {
            // Safari does not focus a button that is clicked.
            event.currentTarget.focus();
            ask(asking === action ? null : action);
          }}
          onKeyDown={hear}
          onBlur={() => asking === action && ask(null)}
        >
          <span>{ACTION_LABELS[action]}</span>
          {bindings[action].map((code) => (
            <kbd key={code}>{keyLabel(code)}</kbd>
          ))}
        </button>
      ))}
    </fieldset>
  );
}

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
