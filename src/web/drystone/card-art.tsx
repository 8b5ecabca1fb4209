import type { JSX } from "preact";
import type { Cell } from "../../boards/wall.ts";
import { disc, noise, times } from "../boards/wall-geometry.ts";
import { Landing, Plumb, Stone, Stones, stonesOf } from "../boards/wall-parts.tsx";
import "./card-art.css";

const WALL = "k.k...... kkk....jj hiii...ja hhii...jj .fffbcggg efffbcd.d";
const ON_THE_TURF = "translate(28 288)scale(.27)";
const CLOUD = "M0 0a11 11 0 0 1 3-22 17 17 0 0 1 32-4 13 13 0 1 1 8 26z";
const wedgeAt = (y: number): Cell[] => [
  [5, y],
  [6, y],
  [5, y + 1],
  [6, y + 1],
  [6, y + 2],
];
const GRASS = times(34, (n) => disc(n * 31 - 60, noise(n, 1) * 12, 20 + noise(n, 2) * 14)).join("");

/** A square picture. Its hills and turf run on past the square, for a card of any shape to clip. */
export function CardArt(): JSX.Element {
  return (
    <div class="drystone-card-art" aria-hidden="true">
      <svg viewBox="0 0 300 300" aria-hidden="true">
        <circle cx="96" cy="78" r="44" fill="#fff3b8" opacity=".35" />
        <circle cx="96" cy="78" r="34" fill="#ffe38c" opacity=".6" />
        <circle cx="96" cy="78" r="24" fill="#ffd957" />
        <path d={CLOUD} transform="translate(128 128)scale(.9)" fill="#fffc" />
        <path d="M-990 190Q-200 150-40 180t340-40h300v200H-990" fill="#a9d3c3" />
        <path d="M-990 200Q-200 230 0 190t300 0h300v200H-990" fill="#c2df9b" />
        <g transform={ON_THE_TURF}>
          <Stones stones={stonesOf(WALL, "mLLPPSLCWAA")} />
          <Landing cells={wedgeAt(2)} isGood word="" seed={20} />
          <path
            d="M-44 40v-700h42V40M902 40v-700h42V40"
            fill="#b98350"
            stroke="#54371f"
            stroke-width="7"
          />
          <path d={GRASS} fill="#86bd50" />
        </g>
        <path d="M-990 270Q-100 262 0 286h600v400H-990" fill="#86bd50" />
      </svg>
      <svg class="hero" viewBox="0 0 300 300" aria-hidden="true">
        <g transform={ON_THE_TURF}>
          <Plumb from={wedgeAt(7.25)} to={wedgeAt(2)} />
          <Stone type="W" seed={20} cells={wedgeAt(7.25)} />
        </g>
      </svg>
    </div>
  );
}

export function Emblem(): JSX.Element {
  return (
    <svg class="emblem" viewBox="-15 -265 330 330" aria-hidden="true">
      <Stones stones={stonesOf("aaa a.a", "A")} />
    </svg>
  );
}
