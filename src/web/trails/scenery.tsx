// What Trails adds to the squares board: the bubbles in hand, and the pictures of its rules.
import type { JSX } from "preact";
import { itemAt } from "../../engine/item-at.ts";
import type { TrailsView } from "../../games/trails/types.ts";
import { SquaresPicture, Trail } from "../boards/squares/pieces.tsx";
import "./scenery.css";

/** A placed bubble leaves its outline, so that the row keeps its width. */
export function BubblesLeft({ view }: { readonly view: TrailsView }): JSX.Element {
  const { left, trail } = view;
  return (
    <div class="figures trails-hand" role="img" aria-label={`${left} to place`}>
      <span>{left} to place</span>
      <div>
        {Array.from({ length: left + trail.length }, (_, index) => (
          <i key={index} class={index < left ? "held" : ""} />
        ))}
      </div>
    </div>
  );
}

const STEPS = [
  { rows: ["....", "OO*O", "....", "...."], lines: [["a2", "d2"]], trail: [] },
  { rows: ["....", "o+++", ".oo+", ".+++"], lines: [], trail: ["a2", "b3", "c3"] },
  {
    rows: [".O..", ".O..", "O*OO", ".O.."],
    lines: [
      ["b1", "b4"],
      ["a3", "d3"],
    ],
    trail: ["c3", "b3"],
  },
];

export function StepPicture({ step }: { readonly step: number }): JSX.Element {
  const { rows, lines, trail } = itemAt(STEPS, step);
  return (
    <div class="trails-step" aria-hidden="true">
      <SquaresPicture rows={rows} lines={lines}>
        <Trail squares={trail} />
      </SquaresPicture>
    </div>
  );
}
