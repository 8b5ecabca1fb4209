// What can be drawn on a board of any size: the real one, a rule's picture or the home page's card.
import type { ComponentChildren, JSX } from "preact";
import { distance, spotOf } from "./spot.ts";
import "./pieces.css";

interface SpriteProps {
  /** Its classes, which choose its picture and its movement. */
  readonly look: string;
  readonly square: string;
  /** The moment of its movement, in milliseconds from now. */
  readonly at?: number;
  readonly children?: ComponentChildren;
}

/** A picture that lies over one square. */
export function Sprite({ look, square, at = 0, children }: SpriteProps): JSX.Element {
  const { x, y } = spotOf(square);
  return (
    <span class={`sprite ${look}`} style={{ "--x": x, "--y": y, "--at": `${at}ms` }}>
      {children}
    </span>
  );
}

/** The golden thread through a line of bubbles. */
export function Thread({ line }: { readonly line: readonly string[] }): JSX.Element {
  const [first = "", last = ""] = [line[0], line.at(-1)];
  const [from, to] = [spotOf(first), spotOf(last)];
  const style = {
    "--length": distance(first, last),
    rotate: `${Math.atan2(to.y - from.y, to.x - from.x)}rad`,
  };
  return (
    <Sprite look="" square={first}>
      <span class="thread" style={style} />
    </Sprite>
  );
}
