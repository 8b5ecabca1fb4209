import type { JSX } from "preact";
import type { ExcerptLine, Fault } from "./answer.ts";
import "./fault-card.css";

interface FaultCardProps {
  readonly fault: Fault;
  onPad(): void;
  onClose(): void;
}

function Line({ number, characters, faultAt }: ExcerptLine): JSX.Element {
  return (
    <div>
      <span class="lines-number">{number}</span>
      {characters.map((character, index) =>
        index === faultAt ? <mark>{character}</mark> : <code>{character}</code>,
      )}
    </div>
  );
}

/** What is wrong with a grid's text, and the text around it with the spot marked. */
export function FaultCard({ fault, onPad, onClose }: FaultCardProps): JSX.Element {
  return (
    <div class="lines-fault">
      <div class="lines-excerpt" aria-hidden="true">
        {fault.excerpt.map(Line)}
      </div>
      <p role="alert">{fault.message}</p>
      <div class="tools">
        {fault.canPad && (
          <button type="button" class="btn primary" onClick={onPad}>
            Pad short rows
          </button>
        )}
        <button type="button" class="btn quiet" onClick={onClose}>
          Back to the grid
        </button>
      </div>
    </div>
  );
}
