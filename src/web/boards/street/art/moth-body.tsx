import type { JSX } from "preact";
import { OUTLINE } from "./paints.tsx";

function Wing(): JSX.Element {
  return (
    <g stroke={OUTLINE} stroke-width="3">
      <path d="M30 8C64-2 96 14 90 34q2 14-12 15-6 12-20 6Q36 48 30 8" fill="#c3cbea" />
      <path
        d="M28-14C44-56 88-76 108-56q12 10 3 22 6 14-7 21-1 15-17 15Q56 16 28 6z"
        fill="url(#moth-silver)"
      />
      <path
        d="M44-14Q66-44 98-50M48-8 98-26M50-2 88-8M50 20l24 18"
        fill="none"
        stroke="#98a3cf"
        stroke-width="2"
      />
    </g>
  );
}

function Antenna(): JSX.Element {
  return (
    <g fill="none">
      <path
        d="M11-73 16-66 25-68M14-84 19-72 32-74M19-93 23-79 38-78M25-99 28-84 43-82M33-102 34-89 46-85M41-104 40-93 50-89M49-105 47-97 54-93"
        stroke="#ff8a2b"
        stroke-width="4.5"
      />
      <path d="M12-44Q14-84 50-98" stroke="#ffc56b" stroke-width="3" />
    </g>
  );
}

function Patch(): JSX.Element {
  return (
    <g>
      <rect x="-12" y="-11" width="24" height="22" rx="3" />
      <path d="M-6-14v6m11-6v6M-6 8v6M5 8v6M-15 0h6M9 0h6" stroke={OUTLINE} stroke-width="2" />
    </g>
  );
}

function Boot(): JSX.Element {
  return (
    <g stroke={OUTLINE} transform="translate(0 18)">
      <path d="M19 50v14" stroke-width="12" />
      <path d="M19 50v14" stroke="#a56cf2" stroke-width="6" />
      <path d="M12 64h14q12 2 11 12H13z" fill="#ff8a2b" stroke-width="3" />
    </g>
  );
}

function Side(): JSX.Element {
  return (
    <g>
      <Antenna />
      <Boot />
    </g>
  );
}

export function Arm(): JSX.Element {
  return (
    <g fill="none">
      <path d="M44 22q14 6 20 20" stroke={OUTLINE} stroke-width="13" />
      <path d="M44 22q14 6 20 20" stroke="#b47ffa" stroke-width="7" />
      <circle cx="65" cy="44" r="8" fill="#dfc6ff" stroke={OUTLINE} stroke-width="3" />
    </g>
  );
}

export function Wings(): JSX.Element {
  return (
    <g>
      <Wing />
      <g transform="scale(-1 1)">
        <Wing />
      </g>
      <g fill="#ff6f61" transform="translate(84 -36)rotate(18)">
        <Patch />
      </g>
      <g fill="#35c4b5" transform="translate(-80 -26)rotate(-24)scale(.85)">
        <Patch />
      </g>
    </g>
  );
}

/** What goes between his wings and his face, which is his eyes, mouth and arms. */
export function Body(): JSX.Element {
  return (
    <g>
      <Side />
      <g transform="scale(-1 1)">
        <Side />
      </g>
      <ellipse cy="28" rx="56" ry="48" fill="#9558ec" stroke={OUTLINE} stroke-width="3" />
      <path d="M-43 50q43 22 86 0M-24 68q24 6 48 0" fill="none" stroke="#dfc6ff" stroke-width="5" />
      <g transform="scale(1.06 .9)translate(0 -6)">
        <circle r="50" stroke={OUTLINE} stroke-width="19" stroke-dasharray="0 11.22" />
        <circle
          r="50"
          fill="url(#moth-fur)"
          stroke="url(#moth-fur)"
          stroke-width="13"
          stroke-dasharray="0 11.22"
        />
      </g>
      <path d="M-36 14h4m64 0h4" stroke="#ff8fc4" stroke-width="11" />
      <path
        d="M-4-12a20 20 0 1 0 0 1q4-5 8 0a20 20 0 1 0 0-1"
        fill="#fff"
        stroke={OUTLINE}
        stroke-width="9"
      />
      <path
        d="M-4-12a20 20 0 1 0 0 1q4-5 8 0a20 20 0 1 0 0-1"
        fill="#fff"
        stroke="#ffcd45"
        stroke-width="4.5"
      />
    </g>
  );
}
