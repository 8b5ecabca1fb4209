import type { JSX } from "preact";
import type { Action } from "../../../controls/actions.ts";
import { ACTION_LABELS, bindingsOf } from "../../../controls/settings.ts";
import { settings } from "../../shell/settings.ts";
import { keyLabel } from "../input/key-labels.ts";
import "./key-legend.css";

const SINGLES = ["soft", "cw", "hard", "swap", "mortar"] as const;

const LEGEND: readonly (readonly [string, readonly Action[]])[] = [
  ["Move", ["left", "right"]],
  ...SINGLES.map((action) => [ACTION_LABELS[action], [action]] as const),
];

/** The first key of each action that a new player needs. Settings lists them all. */
export function KeyLegend(): JSX.Element {
  const bindings = bindingsOf(settings.value);
  return (
    <p class="key-hints">
      {LEGEND.map(([does, actions]) => (
        <span key={does}>
          {actions
            .flatMap((action) => bindings[action].slice(0, 1))
            .map((code) => (
              <>
                <kbd>{keyLabel(code)}</kbd>{" "}
              </>
            ))}
          {does}
        </span>
      ))}
    </p>
  );
}
