// What a check found: the ladder of steps, and why one of them fails.
import type { JSX } from "preact";
import type { Report } from "../../workshop/check.ts";
import type { Course, Failure, Step } from "../../workshop/course.ts";
import { errorLine } from "../../workshop/python-errors.ts";
import { Icon } from "../shell/icon.tsx";
import { Panels, Printed } from "./pictures.tsx";
import { Paragraph } from "./prose.tsx";

interface LadderProps {
  readonly steps: readonly {
    readonly id: string;
    readonly title: string;
    readonly marks?: number;
  }[];
  /** Whether each step holds, as far as that is known. */
  readonly held: readonly (boolean | undefined)[];
  readonly chosen: string;
  onChoose(id: string): void;
}

export function Ladder({ steps, held, chosen, onChoose }: LadderProps): JSX.Element {
  return (
    <ol class="rungs" aria-label="Steps">
      {steps.map(({ id, title, marks }, index) => (
        <li key={id}>
          <button
            type="button"
            data-holds={held[index]?.toString()}
            aria-current={id === chosen ? "step" : undefined}
            onClick={() => onChoose(id)}
          >
            <span class="lamp" aria-hidden="true">
              {held[index] === undefined ? (
                index + 1
              ) : (
                <Icon name={held[index] ? "tick" : "close"} />
              )}
            </span>
            <b>{title}</b>
            {marks && (
              <small>
                {marks}
                <span class="unseen"> marks</span>
              </small>
            )}
            {held[index] !== undefined && (
              <span class="unseen">{held[index] ? "holds" : "fails"}</span>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}

function FailureCard({ failure }: { failure: Failure }): JSX.Element {
  const { message, given, expected, got, printed, error } = failure;
  const panels = Object.entries({ Given: given, Expected: expected, Got: got }).flatMap(
    ([label, panel]) => (panel ? { label, ...panel } : []),
  );
  const frames = error?.frames.map(
    ({ name, line }) =>
      `line ${line}, ${name === "<module>" ? "outside any function" : `in ${name}`}`,
  );
  return (
    <>
      <div class="verdict fails">
        <Paragraph>{message}</Paragraph>
      </div>
      {panels.length > 0 && <Panels panels={panels} />}
      {error && (
        <figure>
          <figcaption class="label">In Python’s words</figcaption>
          <Printed>{[...(frames ?? []), errorLine(error)].join("\n")}</Printed>
        </figure>
      )}
      {printed && (
        <figure>
          <figcaption class="label">It printed</figcaption>
          <Printed>{printed}</Printed>
        </figure>
      )}
    </>
  );
}

interface FindingProps {
  readonly course: Course;
  readonly report: Report;
  readonly step: Step;
}

export function Finding({ course, report, step }: FindingProps): JSX.Element {
  const failure = report.failures[course.steps.indexOf(step)];
  const isHeldBack = !failure && report.marks < step.marks;
  return (
    <>
      <h2>{report.broken ? "The file cannot be run" : step.title}</h2>
      {failure ? (
        <FailureCard failure={failure} />
      ) : (
        <p class="verdict holds">
          This step holds.{isHeldBack && " Its marks come once the steps before it hold too."}
        </p>
      )}
      {report.notes.map((note) => (
        <Paragraph>{note}</Paragraph>
      ))}
    </>
  );
}
