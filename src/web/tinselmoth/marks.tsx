// What the player leaves on the street: a lantern where they stand guard, a signpost for a Clue.
import type { JSX } from "preact";
import type { Clue } from "../../games/tinselmoth/types.ts";
import { ClueSign } from "./art/clue-sign.tsx";
import { Post } from "./art/post.tsx";
import { type Layout, near, placed, plotOf, roomySide } from "./layout.ts";

/** How far from the middle of its house a lantern stands, in hundredths of the house's width. */
export const POST_OFFSET = 26;

export function PostMark({ layout, house }: { layout: Layout; house: number }): JSX.Element {
  const side = roomySide(layout, house);
  const foot = near(layout, house, side * POST_OFFSET, 2);
  return (
    <g transform={`${placed(foot, layout.houseWidth / 100)}scale(${-side} 1)`}>
      <g class="moth-pop">
        <Post />
      </g>
    </g>
  );
}

export function ClueMark({ layout, clue }: { layout: Layout; clue: Clue }): JSX.Element {
  const { uphill } = plotOf(layout, clue.house);
  const directions = { higher: uphill, lower: -uphill, here: -roomySide(layout, clue.house) };
  const points = directions[clue.answer];
  const scale = Math.max(0.72, layout.houseWidth / 140);
  const { x, y } = near(layout, clue.house, (clue.answer === "here" ? -66 : 50) * points, 6);
  const margin = 50 * scale;
  const foot = { x: Math.max(margin, Math.min(layout.width - margin, x)), y };
  return (
    <g transform={placed(foot, scale)}>
      <g class="moth-pop">
        <ClueSign answer={clue.answer} points={points} />
      </g>
    </g>
  );
}
