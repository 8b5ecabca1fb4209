import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Lesson } from "../../workshop/course.ts";
import { Icon } from "../shell/icon.tsx";
import { Panels } from "./pictures.tsx";
import { Paragraph } from "./prose.tsx";

/** A step's lesson, with hints that come one at a time. */
export function LessonText({ title, lesson }: { title: string; lesson: Lesson }): JSX.Element {
  const { paragraphs, example, hints } = lesson;
  const [shown, setShown] = useState(0);
  const isLast = shown === hints.length;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (shown > 0) button.current?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  return (
    <>
      <h2>{title}</h2>
      {paragraphs.map((paragraph) => (
        <Paragraph>{paragraph}</Paragraph>
      ))}
      <Panels panels={example} />
      <ol class="hints" aria-label="Hints" aria-live="polite">
        {hints.slice(0, shown).map((hint) => (
          <li key={hint}>
            <Paragraph>{hint}</Paragraph>
          </li>
        ))}
      </ol>
      {hints.length > 0 && (
        <button
          ref={button}
          type="button"
          class="btn"
          aria-disabled={isLast}
          // The second tap of a double tap would give away another hint.
          onClick={({ detail }) => !isLast && detail < 2 && setShown(shown + 1)}
        >
          <Icon name="hint" />
          {isLast ? "No more hints" : `Show hint ${shown + 1} of ${hints.length}`}
        </button>
      )}
    </>
  );
}

export function Ideas({ ideas }: { ideas: readonly string[] }): JSX.Element {
  return (
    <>
      <h3>Ideas of your own</h3>
      <p>No check marks these.</p>
      <ul>
        {ideas.map((idea) => (
          <li key={idea}>
            <Paragraph>{idea}</Paragraph>
          </li>
        ))}
      </ul>
    </>
  );
}
