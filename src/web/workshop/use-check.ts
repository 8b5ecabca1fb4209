// The latest check of the text in the editor.
import { useEffect, useRef, useState } from "preact/hooks";
import { ValueError } from "../../engine/errors.ts";
import { brokenReport, Check, type Report } from "../../workshop/check.ts";
import type { Course } from "../../workshop/course.ts";
import { SandboxError } from "../../workshop/sandbox.ts";
import { asHandedIn } from "./collect-files.ts";
import { python } from "./python.tsx";

interface Checked {
  readonly source: string;
  readonly report: Report;
}

interface Checking {
  /** The last check that was finished. */
  readonly checked?: Checked;
  /** The steps that have been tried so far, while a check is under way. */
  readonly progress?: Report["failures"];
  /** Resolves to nothing if it is stopped. */
  start(source: string): Promise<Report | undefined>;
  stop(): void;
}

export function useCheck(course: Course): Checking {
  const [checked, setChecked] = useState<Checked>();
  const [progress, setProgress] = useState<Report["failures"]>();
  const running = useRef<AbortController>(null);

  function stop(): void {
    running.current?.abort();
    setProgress(undefined);
  }
  useEffect(() => stop, []);

  async function reportOf(source: string, signal: AbortSignal): Promise<Report | undefined> {
    try {
      const text = await asHandedIn(source);
      const check = new Check(await python, course, text);
      signal.addEventListener("abort", () => check.stop());
      return signal.aborted ? undefined : await check.run(setProgress);
    } catch (error) {
      if (error instanceof SandboxError) return undefined;
      if (error instanceof ValueError) return brokenReport(course, { message: error.message });
      throw error;
    }
  }

  async function start(source: string): Promise<Report | undefined> {
    stop();
    running.current = new AbortController();
    const { signal } = running.current;
    setProgress([]);
    const report = await reportOf(source, signal);
    if (!report || signal.aborted) return undefined;
    setProgress(undefined);
    setChecked({ source, report });
    return report;
  }

  return { checked, progress, start, stop };
}
