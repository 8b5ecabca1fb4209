import type { JSX } from "preact";
import type { Clue } from "../../../games/tinselmoth/types.ts";

/** A signpost standing on the origin, with its point to the right (1) or to the left (-1). */
export function ClueSign({
  answer,
  points,
}: {
  answer: Clue["answer"];
  points: number;
}): JSX.Element {
  return (
    <g transform="rotate(-5)translate(0 -50)" fill="#1b1740" text-anchor="middle">
      <g transform={`scale(${points} 1)`}>
        <path d="M0-28V50" stroke="#6b3346" stroke-width="7" />
        <path d="M-36-20H28L46 2 28 24H-36z" fill="#ffcd45" stroke="#c9861a" stroke-width="3" />
        <path d="M-35-22H26" stroke="#fff" stroke-width="6" />
      </g>
      <text y="-2" font-size="15">
        Clue
      </text>
      <text y="16" font-size="19">
        {answer}
      </text>
    </g>
  );
}
