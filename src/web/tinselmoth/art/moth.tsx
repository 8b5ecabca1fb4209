// The Tinselmoth on the prowl, about 240 across and centred on the origin.
import type { JSX } from "preact";
import { Arm, Body } from "./moth-body.tsx";
import { OUTLINE } from "./paints.tsx";
import { Present } from "./props.tsx";

export function GreedyMoth(): JSX.Element {
  return (
    <g>
      <Body />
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
