import type { JSX } from "preact";
import { cellsOf } from "./art/cells.ts";
import { Drawing, StillWall } from "./art/drawing.tsx";
import { disc, noise, times } from "./art/shape.ts";
import { landingArt, plumbArt, stoneArt } from "./art/stone.ts";

const WALL = "m.m...... mmm.....l kkk....ll kkk....jj hiii...ja hhii...jj .fffbcggg efffbcd.d";
const WEDGE = cellsOf(".x xx xx");
const GRASS = times(34, (n) => disc(n * 31 - 60, noise(n, 1) * 12, 20 + noise(n, 2) * 14)).join("");

/** A square picture. Its hills and turf run on past the square, for a card of any shape to clip. */
export function CardArt(): JSX.Element {
  return (
    <svg viewBox="0 0 300 300" width="100%" height="100%" overflow="visible" aria-hidden="true">
      <circle cx="90" cy="36" r="52" fill="#ffe38c" opacity=".25" />
      <circle cx="90" cy="36" r="38" fill="#ffe38c" opacity=".45" />
      <circle cx="90" cy="36" r="25" fill="#ffd957" />
      <path d="M-990 190Q-200 150-40 180t340-60h300v200H-990" fill="#a9d3c3" />
      <path d="M-990 200Q-200 230 0 190t300 0h300v200H-990" fill="#c2df9b" />
      <g transform="translate(28 288)scale(.27)">
        <StillWall picture={WALL} marks="mLLPPSLCWASCA" />
        <Drawing art={landingArt(WEDGE, 20, true)} at={[5, 2]} />
        <Drawing art={plumbArt(650, -760, -508)} />
        <Drawing art={stoneArt("W", WEDGE, 20)} at={[5, 7.3]} />
        <path
          d="M-44 40v-860h42V40M902 40v-860h42V40"
          fill="#b98350"
          stroke="#54371f"
          stroke-width="7"
        />
        <path d={GRASS} fill="#86bd50" />
      </g>
      <path d="M-990 270Q-100 262 0 286h600v400H-990" fill="#86bd50" />
    </svg>
  );
}
