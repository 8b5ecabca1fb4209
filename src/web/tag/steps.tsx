import type { JSX } from "preact";
import { itemAt } from "../../engine/item-at.ts";
import { Sprite, SquaresPicture } from "../boards/squares/pieces.tsx";
import { Face } from "./fish.tsx";
import "./steps.css";

// biome-ignore format: a row for each step
const STEPS = [
  { rows: ["....", "o+++", ".oo+", ".+++"], lines: [], fish: "friend", square: "c3" },
  { rows: ["....", "OOOO", "..o.", "#..."], lines: [["a2", "d2"]], fish: "host", square: "d2" },
  { rows: [".O..", ".O..", "O*OO", ".O.."], lines: [["b1", "b4"], ["a3", "d3"]], fish: "friend", square: "b3" },
] as const;

export function StepPicture({ step }: { readonly step: number }): JSX.Element {
  const { rows, lines, fish, square } = itemAt(STEPS, step);
  return (
    <div class="tag-step" aria-hidden="true">
      <SquaresPicture rows={rows} lines={lines}>
        <Sprite look="tag-last" square={square}>
          <Face fish={fish} />
        </Sprite>
      </SquaresPicture>
    </div>
  );
}
