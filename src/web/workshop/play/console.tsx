import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ConsoleRun } from "../../../workshop/runs/console.ts";
import { Output, Report } from "./report.tsx";
import { type PlayProps, useRun } from "./use-run.ts";

/** A console, for `print()` and `input()`. */
export function ConsolePlay(props: PlayProps): JSX.Element {
  const run = useRun(ConsoleRun, props);
  const { pieces, question, isAsking } = run.state;
  const panel = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  // The field stays between questions, or a phone's keyboard would close at each answer.
  const hasField = run.isLive && question !== undefined;
  useLayoutEffect(() => {
    if (hasField) field.current?.focus();
    else if (question !== undefined && document.activeElement === document.body)
      panel.current?.querySelector("pre")?.focus({ preventScroll: true });
  }, [hasField]);

  function send(event: Event): void {
    event.preventDefault();
    // The second Enter of a double one is no answer.
    if (!field.current || (!run.state.isAsking && field.current.value === "")) return;
    void run.answer(field.current.value);
    field.current.value = "";
    field.current.focus();
  }

  return (
    <div ref={panel} class="run run-console night">
      <Output label="Console" content={run.state}>
        {pieces.map(({ text, isTyped }) => (isTyped ? <b>{text}</b> : text))}
      </Output>
      {hasField && (
        <form onSubmit={send} aria-busy={!isAsking}>
          <input
            ref={field}
            aria-label={question || "Your answer"}
            placeholder="Type your answer"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            enterkeyhint="send"
            maxLength={1000}
          />
          <button type="submit" class="btn">
            Enter
          </button>
        </form>
      )}
      <Report state={run.state} />
    </div>
  );
}
