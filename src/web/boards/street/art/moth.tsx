// The Tinselmoth on the prowl.
import type { JSX } from "preact";
import { memo } from "../../../shell/memo.tsx";
import { Arm, Body, Wings } from "./moth-body.tsx";
import { OUTLINE } from "./paints.tsx";
import { Present } from "./props.tsx";

/** The `viewBox` that holds him in any mood. */
export const MOTH_BOX = "-120 -120 240 240";

export function GreedyFace(): JSX.Element {
  return (
    <g>
      <path d="M-28-7h0M19-7h0" stroke={OUTLINE} stroke-width="21" />
      <path d="M-32-11h0M15-11h0" stroke="#fff" stroke-width="7" />
      <path d="M-33-39q8-5 16-1M16-42q9-6 17 0" fill="none" stroke={OUTLINE} stroke-width="4.5" />
      <path d="M-14 12q14 5 28-2C13 33-11 33-14 12" fill={OUTLINE} />
      <path d="M-3 23h7" stroke="#ff8fc4" stroke-width="6" />
      <path d="M-2 13v4h5v-4" fill="#fff" stroke="#fff" />
      <path d="M-56 62q-16-4-9-18-2 20-17 32" fill="none" stroke="#ffcd45" stroke-width="4" />
      <g transform="translate(-90 90)rotate(28)scale(1.3)">
        <Present />
      </g>
      <g transform="scale(-1 1)">
        <Arm />
      </g>
      <g transform="rotate(-70 44 22)">
        <Arm />
      </g>
    </g>
  );
}

export const GreedyMoth = memo(() => (
  <g>
    <Wings />
    <Body />
    <GreedyFace />
  </g>
));

/** The block that a Clue can freeze him in. */
export function Ice(): JSX.Element {
  return (
    <g stroke="#e6fbff" stroke-width="5">
      <path d="M-96-92 70-104l44 50-6 140-160 22-62-50z" fill="#9fe6ff77" />
      <path d="m-88-40 36-36m-34 60 20-20M62 78l30-30" />
    </g>
  );
}
