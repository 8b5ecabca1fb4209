// The Tinselmoth once he is caught: dazzled on a lantern, or content with a star of his own.
import type { JSX } from "preact";
import { Arm, Body, Wings } from "./moth-body.tsx";
import { OUTLINE } from "./paints.tsx";
import { Star } from "./props.tsx";

export function DazzledFace(): JSX.Element {
  return (
    <g>
      <path
        d="M-24-11c5-3 6 6 0 6-9 0-9-14 0-14 15 0 15 21 0 21M24-12c-5 3-6-6 0-6 9 0 9 14 0 14-15 0-15-21 0-21"
        fill="none"
        stroke={OUTLINE}
        stroke-width="3.5"
      />
      <Arm />
      <g transform="scale(-1 1)">
        <Arm />
      </g>
      <path d="M-14 15q7-3 14 1t14-3C12 32-10 32-14 15" fill={OUTLINE} />
      <path d="M2 24l2 4" stroke="#ff8fc4" stroke-width="6" />
      <g transform="translate(-74 -86)">
        <Star />
      </g>
      <g transform="translate(0 -96)">
        <Star />
      </g>
      <g transform="translate(74 -88)">
        <Star />
      </g>
    </g>
  );
}

export function DazzledMoth(): JSX.Element {
  return (
    <g>
      <Wings />
      <Body />
      <DazzledFace />
    </g>
  );
}

function HuggingArm(): JSX.Element {
  return (
    <g transform="rotate(86 44 22)translate(8 0)">
      <Arm />
    </g>
  );
}

export function ContentMoth(): JSX.Element {
  return (
    <g>
      <Wings />
      <Body />
      <path
        d="M-34-7q10-14 20 0M14-7q10-14 20 0M-11 15q11 12 22 0"
        fill="none"
        stroke={OUTLINE}
        stroke-width="5"
      />
      <path
        d="M0 32 8 48 26 50 13 63 16 81 0 71-16 81-13 63-26 50-8 48z"
        stroke={OUTLINE}
        stroke-width="11"
      />
      <g transform="translate(0 58)scale(2.6)">
        <Star />
      </g>
      <HuggingArm />
      <g transform="scale(-1 1)">
        <HuggingArm />
      </g>
    </g>
  );
}
