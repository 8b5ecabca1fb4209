import type { JSX } from "preact";
import { itemAt } from "../../engine/item-at.ts";
import { Fish } from "./fish.tsx";
import { SmallBoard } from "./small-board.tsx";
import "./step-picture.css";

const STEPS = [
  { rows: ["...O", "o.O.", ".O..", "O..o"], lines: [["a4", "d1"]], multiplier: 1 },
  {
    rows: [".O..", ".O..", "O*OO", ".O.."],
    lines: [
      ["b1", "b4"],
      ["a3", "d3"],
    ],
    multiplier: 3,
  },
  { rows: ["#...", "oo%o", "...#", ".#.."], lines: [], multiplier: 1 },
];

export function StepPicture({ step }: { readonly step: number }): JSX.Element {
  const { rows, lines, multiplier } = itemAt(STEPS, step);
  return (
    <div class="bubbles-step" aria-hidden="true">
      <SmallBoard rows={rows} lines={lines} />
      {multiplier > 1 && <Fish multiplier={multiplier} />}
    </div>
  );
}
