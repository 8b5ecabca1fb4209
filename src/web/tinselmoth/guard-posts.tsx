import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { memo } from "../shell/memo.tsx";
import { Post } from "./art/post.tsx";
import { type Layout, near } from "./layout.ts";
import { POST_OFFSET, postSide } from "./places.ts";
import { Sprite } from "./sprite.tsx";

/** Without a house it waits out of sight, so that a tap has only to move it. */
const GuardPost = memo(({ layout, house }: { layout: Layout; house?: number }): JSX.Element => {
  const side = house ? postSide(layout, house) : 1;
  const foot = near(layout, house ?? 1, side * POST_OFFSET, 2);
  return (
    <Sprite at={foot} scale={layout.houseWidth / 100} isAway={!house}>
      <g transform={`scale(${-side} 1)`}>
        <Post />
      </g>
    </Sprite>
  );
});

/** The lanterns at the houses where the player stands guard. */
export function GuardPosts({
  layout,
  houses,
}: {
  layout: Layout;
  houses: readonly number[];
}): JSX.Element {
  // A Double Block's first lantern stays where it is, whichever house has the lower number.
  const standing = useRef<number | undefined>(undefined);
  const [first, second] = houses[1] === standing.current ? [...houses].reverse() : houses;
  standing.current = first;
  return (
    <>
      <GuardPost layout={layout} house={first} />
      <GuardPost layout={layout} house={second} />
    </>
  );
}
