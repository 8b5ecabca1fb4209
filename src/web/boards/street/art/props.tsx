// The small things of the street, each drawn around its own origin.
import type { JSX } from "preact";
import type { Signpost } from "../../../../boards/marks.ts";
import { memo } from "../../../shell/memo.tsx";
import { OUTLINE } from "./paints.tsx";

function Spark(): JSX.Element {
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

/** A signpost standing on the origin, with its point to the right (1) or to the left (-1). */
export function ClueSign(props: { answer: Signpost["answer"]; points: number }): JSX.Element {
  return (
    <g transform="rotate(-5)translate(0 -50)" fill="#1b1740" text-anchor="middle">
      <g transform={`scale(${props.points} 1)`}>
        <path d="M0-28V50" stroke="#6b3346" stroke-width="7" />
        <path d="M-36-20H28L46 2 28 24H-36z" fill="#ffcd45" stroke="#c9861a" stroke-width="3" />
        <path d="M-35-22H26" stroke="#fff" stroke-width="6" />
      </g>
      <text y="-2" font-size="15">
        Clue
      </text>
      <text y="16" font-size="19">
        {props.answer}
      </text>
    </g>
  );
}

/** The picture on a power-up's card, in a box of 84 by 48. */
export const PowerUpArt = memo(
  ({ item }: { item: "clue" | "double" }): JSX.Element =>
    item === "clue" ? (
      <g>
        <rect width="84" height="48" rx="9" fill="#17809f" />
        <path d="M48 30l14 11" stroke="#ffcd45" stroke-width="7" />
        <circle cx="38" cy="22" r="14" fill={OUTLINE} stroke="#ffcd45" stroke-width="4" />
        <g transform="translate(38 22)" fill="#fff">
          <Spark />
        </g>
      </g>
    ) : (
      <g>
        <rect width="84" height="48" rx="9" fill="#5b3fb8" />
        <g transform="translate(25 26)scale(.8)">
          <Lantern />
        </g>
        <g transform="translate(59 26)scale(.8)">
          <Lantern />
        </g>
      </g>
    ),
);
