// The page's one Python: it is fetched when a page first needs it, with a progress bar.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PythonHost } from "../../workshop/sandbox.ts";
import { PYTHON_BYTES, startPython } from "./sandbox-host.ts";

const state = signal<{ percent: number } | { error: string } | { host: PythonHost } | null>(null);

let announce: (host: PythonHost) => void;

/** Waits through failed downloads, so that what was asked for meanwhile is done after Retry. */
export const python = new Promise<PythonHost>((resolve) => {
  announce = resolve;
});

function start(): void {
  const before = state.peek();
  if (before && !("error" in before)) return;
  state.value = { percent: 0 };
  let bytes = 0;
  let hasFailed = false;
  startPython((count) => {
    bytes += count;
    if (!hasFailed) state.value = { percent: Math.floor((100 * bytes) / PYTHON_BYTES) };
  }).then(
    (host) => {
      state.value = { host };
      announce(host);
    },
    ({ message }: Error) => {
      hasFailed = true;
      state.value = { error: message };
    },
  );
}

/** Starts Python, and shows how far that is. It draws nothing once Python is ready. */
export function PythonProgress(): JSX.Element | null {
  useEffect(() => {
    start();
    addEventListener("online", start);
    return () => removeEventListener("online", start);
  }, []);
  const now = state.value ?? { percent: 0 };
  if ("host" in now) return null;
  if ("error" in now)
    return (
      <div class="python-progress">
        <p class="refusal" role="alert">
          Python is not ready. {now.error}
        </p>
        <button type="button" class="btn" onClick={start}>
          Retry
        </button>
      </div>
    );
  return (
    <label class="python-progress">
      {now.percent < 100 ? "Fetching Python…" : "Starting Python…"}
      <progress max={110} value={now.percent} />
    </label>
  );
}
