import type { JSX } from "preact";
import type { ReadOptions } from "../../grid/reading.ts";
import type { ExcerptLine, Fault } from "./worker.ts";
import "./fault-card.css";

interface FaultCardProps {
  readonly fault: Fault;
  onRetry(options: ReadOptions): void;
  onClose(): void;
}

function Line({ number, cells, faultAt }: ExcerptLine): JSX.Element {
  return (
    <div>
      <span class="lines-number">{number}</span>
      {cells.map((cell, index) => (index === faultAt ? <mark>{cell}</mark> : <code>{cell}</code>))}
    </div>
  );
}

/** What is wrong with a grid's text, and the text around it with the spot marked. */
export function FaultCard({ fault, onRetry, onClose }: FaultCardProps): JSX.Element {
  const retry = (label: string, options: ReadOptions): JSX.Element => (
    <button type="button" class="btn primary" onClick={() => onRetry(options)}>
      {label}
    </button>
  );
  return (
    <div class="lines-fault">
      <div class="lines-excerpt" aria-hidden="true">
        {fault.excerpt.map(Line)}
      </div>
      <p role="alert">{fault.message}</p>
      {fault.remedy === "blanks" && (
        <div class="tools">
          {retry("Blanks are cells", { blanks: "cells" })}
          {retry("Blanks are layout", { blanks: "layout" })}
        </div>
      )}
      <div class="tools">
        {fault.remedy === "pad" && retry("Pad short rows", { pad: true })}
        <button type="button" class="btn quiet" onClick={onClose}>
          Back to the grid
        </button>
      </div>
    </div>
  );
}
