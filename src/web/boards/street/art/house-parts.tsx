import type { JSX } from "preact";
import { Star } from "./props.tsx";

export function Window(): JSX.Element {
  return (
    <g>
      <circle cx="7" cy="9" r="17" fill="url(#moth-glow)" opacity="var(--lit,.6)" />
      <path
        d="M0 19V7a7 7 0 0 1 14 0v12z"
        fill="var(--win,#ffdc6b)"
        stroke="var(--trim,#fff0d4)"
        stroke-width="2"
      />
      <path d="M7 1v18M1 9h12" stroke="var(--roof,#6b3346)" stroke-width="1.3" />
      <path d="M-2 20h18" stroke="#fff" stroke-width="3" />
    </g>
  );
}

export function WindowPair(): JSX.Element {
  return (
    <g>
      <g transform="translate(25 0)">
        <Window />
      </g>
      <g transform="translate(61 0)">
        <Window />
      </g>
    </g>
  );
}

export function GroundFloor(): JSX.Element {
  return (
    <g>
      <path
        d="M24 158v-22a11 11 0 0 1 22 0v22"
        fill="var(--door,#17706b)"
        stroke="var(--trim,#fff0d4)"
        stroke-width="2.5"
      />
      <path d="M41 144h0M35 133h0" stroke="var(--win,#ffdc6b)" stroke-width="4" />
      <g transform="translate(60 125)">
        <Window />
      </g>
      <ellipse cx="50" cy="163" rx="62" ry="13" fill="url(#moth-glow)" opacity="var(--lit,.6)" />
      <path d="M4 160q8-14 19-3h25q14-7 24-3 16-9 24 5-46 5-92 1" fill="#eef1ff" />
    </g>
  );
}

export function Bricks(): JSX.Element {
  return (
    <path
      d="M17 76h7m-4 5h7m19 12h8m-5 5h7m17 17h8M16 118h8m24 4h7M76 74h6"
      stroke="#fff3"
      stroke-width="3"
    />
  );
}

export function Balcony(): JSX.Element {
  return (
    <path
      d="M20 101h60v10H20zm10 0v10m10-10v10m10-10v10m10-10v10m10-10v10"
      fill="none"
      stroke="#6b2350"
      stroke-width="2.5"
    />
  );
}

export function Smoke(): JSX.Element {
  return (
    <g fill="#fff5">
      <circle r="3.5" />
      <circle cx="4" cy="-10" r="5" />
      <circle cx="13" cy="-21" r="7" />
    </g>
  );
}

function Swag(): JSX.Element {
  return (
    <g fill="none">
      <path
        d="M10 0q20 18 40 0 20 18 40 0"
        stroke="#12804f"
        stroke-width="9"
        stroke-dasharray="0 5"
      />
      <path d="M10 0h0m27 8h0m26 0h0M90 0h0" stroke="#ff5468" stroke-width="6" />
      <path d="M23 8h0M50 0h0m27 8h0" stroke="#fff3a0" stroke-width="6" />
    </g>
  );
}

/** What a safe house wears. */
export function Garlands(): JSX.Element {
  return (
    <g>
      <g transform="translate(0 66)">
        <Swag />
      </g>
      <g transform="translate(0 110)">
        <Swag />
      </g>
      <circle cx="50" cy="8" r="28" fill="url(#moth-glow)" />
      <g transform="translate(50 8)scale(1.3)">
        <Star />
      </g>
      <circle cx="35" cy="138" r="6" fill="none" stroke="#3ed08a" stroke-width="4" />
    </g>
  );
}

/** Open shutters and a dropped ribbon. */
export function Ransacked(): JSX.Element {
  return (
    <g fill="none">
      <path
        d="M68 104c16 8 22 14 12 20s-10-10 4-4 2 16 10 22"
        stroke="#ff6f61"
        stroke-width="3.5"
      />
      <path d="M57 82l-9-3v26l9-3M79 82l10 2-3 24-7-6" fill="#c9c5e8" />
    </g>
  );
}
