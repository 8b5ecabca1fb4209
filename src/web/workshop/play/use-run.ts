import { useLayoutEffect, useState } from "preact/hooks";
import type { Course } from "../../../workshop/course.ts";
import type { Run, RunSetup } from "../../../workshop/runs/run.ts";
import type { PythonHost } from "../../../workshop/sandbox.ts";

export interface PlayProps {
  readonly course: Course;
  readonly python: PythonHost;
  readonly source: string;
  readonly isStopped: boolean;
  /** Told the line to mark in the editor. */
  onLine(line: number | undefined): void;
  /** Called once the program has ended, or has been stopped. */
  onEnd(): void;
}

/** A run with fresh luck, which lasts as long as the component and draws it at each change. */
export function useRun<Kind extends Run<object>>(
  RunOfKind: new (setup: RunSetup) => Kind,
  { course, python, source, isStopped, onLine, onEnd }: PlayProps,
): Kind {
  const [run] = useState(
    () => new RunOfKind({ course, python, source, seed: Math.floor(Math.random() * 2 ** 32) }),
  );
  const [, setState] = useState(run.state);
  useLayoutEffect(() => {
    run.onChange = () => setState(run.state);
    void run.start();
    return () => {
      run.onChange = undefined;
      run.stop();
    };
  }, []);
  useLayoutEffect(() => {
    if (isStopped) run.stop();
  }, [isStopped]);
  useLayoutEffect(() => {
    if (!run.isLive) onEnd();
  }, [run.isLive]);

  const { trouble, skipped } = run.state;
  const line = (trouble ?? skipped)?.error?.line ?? undefined;
  useLayoutEffect(() => onLine(line), [line]);
  return run;
}
