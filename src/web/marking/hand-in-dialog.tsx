// One pupil's code and failures, and their game. It has no way to the teacher's own drafts.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { itemAt } from "../../engine/item-at.ts";
import { firstFailing, outOf } from "../../workshop/check.ts";
import type { Course } from "../../workshop/course.ts";
import type { Marked } from "../../workshop/marking.ts";
import { Dialog } from "../shell/dialog.tsx";
import { useAwaited } from "../shell/use-awaited.ts";
import { Editor } from "../workshop/editor.tsx";
import { Finding, Ladder } from "../workshop/findings.tsx";
import { Play } from "../workshop/play/index.tsx";
import { python } from "../workshop/python.tsx";
import { Tabs } from "../workshop/tabs.tsx";

interface HandInProps {
  readonly course: Course;
  readonly row: Marked;
  onClose(): void;
}

export function HandInDialog({ course, row, onClose }: HandInProps): JSX.Element {
  const { steps } = course;
  const { report } = row;
  const [stepId, setStepId] = useState(firstFailing(course, report)?.id);
  const step = steps.find(({ id }) => id === stepId) ?? itemAt(steps, steps.length - 1);
  const [tab, setTab] = useState<"Result" | "Play">("Result");
  const [runs, setRuns] = useState({ count: 0, isStopped: true });
  const [mark, setMark] = useState<{ line?: number } | null | undefined>(
    report.failures.find(Boolean),
  );
  const { value: source, error } = useAwaited(row.source, []);
  const host = useAwaited(() => python, []).value;

  function choose(id: string): void {
    setStepId(id);
    setTab("Result");
    setMark(report.failures[steps.findIndex((each) => each.id === id)]);
  }

  function run(): void {
    setTab("Play");
    setRuns({ count: runs.count + 1, isStopped: false });
  }

  return (
    <Dialog title={`${row.name}: ${report.marks} of ${outOf(course)}`} onClose={onClose}>
      {error && <p class="verdict">{error.message}</p>}
      {source !== undefined && (
        <div class="hand-in">
          <div class="bench-steps">
            <div class="desk-tools">
              <button type="button" class="btn" onClick={run}>
                Run
              </button>
              <button
                type="button"
                class="btn"
                aria-disabled={runs.isStopped}
                onClick={() => setRuns({ ...runs, isStopped: true })}
              >
                Stop
              </button>
            </div>
            <Ladder
              steps={steps}
              held={report.failures.map((each) => !each)}
              chosen={step.id}
              onChoose={choose}
            />
          </div>
          <Editor label="The pupil’s program" language="python" text={source} mark={mark} />
          <Tabs
            chosen={tab}
            onChoose={(name) => (name === "Play" && runs.count === 0 ? run() : setTab(name))}
            panels={{
              Result: (
                <div class="reading">
                  <Finding course={course} report={report} step={step} />
                </div>
              ),
              Play: host && runs.count > 0 && (
                <Play
                  key={runs.count}
                  course={course}
                  python={host}
                  source={source}
                  isStopped={runs.isStopped}
                  onLine={(line) => setMark({ line })}
                  onEnd={() => setRuns({ ...runs, isStopped: true })}
                />
              ),
            }}
          />
        </div>
      )}
    </Dialog>
  );
}
