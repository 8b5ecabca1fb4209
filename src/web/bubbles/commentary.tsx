import type { JSX } from "preact";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { bubblesNarrator } from "../../narration/bubbles.ts";

/** What sighted players see well enough on the board, or on the result card, is only spoken. */
const LOOKS = { place: "unseen", pop: "cheer", blocker: "", over: "unseen" };

interface CommentaryProps {
  readonly view: BubblesView;
  /** Why the last move was not played, if it was not. */
  readonly refusal: string | null;
  /** Whether other words have its place, so that it is only spoken. */
  readonly isUnseen: boolean;
}

/** The last move in words, for the eye and for a screen reader. */
export function Commentary({ view, refusal, isUnseen }: CommentaryProps): JSX.Element {
  const sentences = view.events.map((event) => (
    <span key={event.type} class={LOOKS[event.type]}>
      {`${bubblesNarrator.sentence(event, view)} `}
    </span>
  ));
  return (
    <p class={isUnseen ? "commentary unseen" : "commentary"} role="status">
      {refusal ?? (sentences.length > 0 ? sentences : bubblesNarrator.tagline)}
      {view.turn > 0 && <span class="unseen"> Score: {view.score}.</span>}
      {view.nextBlocker && !view.over && (
        <span class="unseen"> Next blocker: {view.nextBlocker}.</span>
      )}
    </p>
  );
}
