import type { JSX } from "preact";
import { Guard, Lantern } from "./props.tsx";

/** How far above the ground the Tinselmoth's middle is when he sits on the lantern. */
export const SEAT_HEIGHT = 140;

/** The player beside a lantern on a pole, which stands on the origin. */
export function Post(): JSX.Element {
  return (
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
  );
}
