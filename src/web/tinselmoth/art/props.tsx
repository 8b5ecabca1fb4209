// The small things of the street, each drawn around its own origin.
import type { JSX } from "preact";
import { OUTLINE } from "./paints.tsx";

export function Spark(): JSX.Element {
  return <path d="M0-7Q1-1 7 0 1 1 0 7-1 1-7 0-1-1 0-7" />;
}

export function Star(): JSX.Element {
  return (
    <path
      d="M0-10 3-4 10-3 5 2 6 9 0 5-6 9-5 2-10-3-3-4z"
      fill="#ffcd45"
      stroke="#ffcd45"
      stroke-width="2"
    />
  );
}

export function Present(): JSX.Element {
  return (
    <g>
      <rect x="-13" y="-8" width="26" height="22" rx="3" fill="#d93a4e" />
      <rect x="-15" y="-11" width="30" height="8" rx="2" fill="#ff6f61" />
      <path
        d="M0 12v-23C-16-26-16-8 0-11 16-8 16-26 0-11"
        fill="none"
        stroke="#ffcd45"
        stroke-width="4"
      />
    </g>
  );
}

export function Lantern(): JSX.Element {
  return (
    <g>
      <circle r="40" fill="url(#moth-glow)" />
      <path d="M-13-12h26L9 14H-9z" fill="#ffe38c" stroke={OUTLINE} stroke-width="3" />
      <path d="M0-7C9 5 4 9 0 9S-9 5 0-7" fill="#ff8a2b" />
      <path d="M-16-12 0-20l16 8zM-11 15h22" fill="#d93a4e" stroke="#d93a4e" stroke-width="4" />
    </g>
  );
}

/** In a box of 50 by 80. */
export function Pine(): JSX.Element {
  return (
    <g>
      <path d="M25 0 40 30h-5l11 22h-5l9 22H28v6h-6v-6H0l9-22H4l11-22h-5z" fill="#1c5a70" />
      <path
        d="M25-1 36 21q-6 5-11 0-5 5-11 0M13 36q12 8 24 0l3 7q-15 9-30 0M7 58q18 8 36 0l3 7q-21 9-42 0"
        fill="#e9edff"
      />
    </g>
  );
}

/** In a box of 50 by 80. */
export function Snowman(): JSX.Element {
  return (
    <g>
      <path d="M12 50 2 40m36 10 10-12" stroke="#6b3346" stroke-width="2.5" />
      <path d="M25 62h0" stroke="#f4f6ff" stroke-width="34" />
      <path d="M25 37h0" stroke="#f4f6ff" stroke-width="24" />
      <path d="M15 47q10 5 20 0l1 11" fill="none" stroke="#d93a4e" stroke-width="4.5" />
      <path
        d="M13 28h24M19 27V16h12v11M21 35h0m8 0h0M25 59h0m0 8h0"
        fill={OUTLINE}
        stroke={OUTLINE}
        stroke-width="3"
      />
      <path d="M25 39l8 1" stroke="#ff8a2b" stroke-width="3" />
    </g>
  );
}

export function Moon(): JSX.Element {
  return (
    <g>
      <circle r="150" fill="url(#moth-glow)" opacity=".35" />
      <circle r="80" fill="#fff3c4" />
      <path d="M-48-32h0m40-26h0M30 28h0" stroke="#f3dc9c" stroke-width="20" />
      <path d="M-140 84q4-20 28-18 10-24 36-16 16 4 20 16 30-4 40 18z" fill="#8d7fd0" />
    </g>
  );
}
