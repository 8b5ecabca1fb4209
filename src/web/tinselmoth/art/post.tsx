import type { JSX } from "preact";
import { memo } from "../../shell/memo.tsx";
import { OUTLINE } from "./paints.tsx";
import { Lantern } from "./props.tsx";

/** The player, in a bobble hat, with the origin between their feet. */
function Guard(): JSX.Element {
  return (
    <g>
      <path d="M-5-8v8h-3M5-8v8h3" stroke={OUTLINE} stroke-width="5" fill="none" />
      <path d="M-7-27H7l6 20h-26z" fill="#ffb52e" />
      <path d="M6-22l13-4M-6-22l-11-9" stroke="#ffb52e" stroke-width="6" />
      <circle cy="-36" r="11" fill="#c98557" />
      <path d="M-11-40a11 12 0 0 1 22 0M-7-25H7" fill="#17a398" stroke="#17a398" stroke-width="4" />
      <path d="M0-55h0" stroke="#fff" stroke-width="8" />
      <path d="M-3-35h0m8 0h0M-2-31q3 3 6 0" fill="none" stroke={OUTLINE} stroke-width="2" />
    </g>
  );
}

/** The player beside a lantern on a pole, which stands on the origin. */
export const Post = memo(() => (
  <g>
    <path d="M0 0v-60" stroke="#6b3346" stroke-width="4" />
    <circle cy="-74" r="60" fill="url(#moth-glow)" opacity=".7" />
    <g transform="translate(0 -72)scale(1.1)">
      <Lantern />
    </g>
    <g transform="translate(-20 0)">
      <Guard />
    </g>
  </g>
));
