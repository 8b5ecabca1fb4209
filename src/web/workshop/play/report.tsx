// What every run tells beside its board or console.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { errorLine } from "../../../workshop/python-errors.ts";
import type { RunState, Trouble } from "../../../workshop/runs/run.ts";
import { Prose } from "../prose.tsx";

const PHASES: Readonly<Record<RunState["phase"], string>> = {
  starting: "Starting your program…",
  running: "",
  over: "The program ended. Press Run to start it again.",
  stopped: "The program is stopped. Press Run to start it again.",
};

function TroubleCard({ message, error }: Trouble): JSX.Element {
  const calls = error?.frames.map(({ name, line }) =>
    name === "<module>" ? `line ${line}` : `line ${line} in ${name}`,
  );
  return (
    <div class="run-trouble" role="alert">
      <p>
        <Prose>{message}</Prose>
      </p>
      {/* What ends a loop or an `exit()` is no error of Python's, and would only puzzle. */}
      {error?.types.includes("Exception") && <samp>{errorLine(error)}</samp>}
      {calls && calls.length > 1 && <samp>{calls.join(" → ")}</samp>}
    </div>
  );
}

interface OutputProps {
  readonly label: string;
  /** It scrolls to its end when this changes. */
  readonly content: unknown;
  readonly children: ComponentChildren;
}

export function Output({ label, content, children }: OutputProps): JSX.Element {
  const ref = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => ref.current?.scrollTo(0, ref.current.scrollHeight), [content]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the arrow keys
    <pre ref={ref} class="run-output" role="log" aria-label={label} tabIndex={0} translate={false}>
      {children}
    </pre>
  );
}

export function Report({ state }: { readonly state: RunState }): JSX.Element {
  const { phase, unwritten, printed } = state;
  const trouble = state.trouble ?? state.skipped;
  return (
    <>
      {trouble && <TroubleCard {...trouble} />}
      <p class="run-phase" role="status">
        {PHASES[phase]}
      </p>
      {unwritten.length > 0 && !state.trouble && (
        <p class="run-unwritten">
          <Prose>{`Not written yet: ${unwritten.map((name) => `\`${name}\``).join(", ")}.`}</Prose>
        </p>
      )}
      {printed && (
        <Output label="Printed" content={state}>
          {printed}
        </Output>
      )}
    </>
  );
}
