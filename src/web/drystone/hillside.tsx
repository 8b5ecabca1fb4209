import type { JSX } from "preact";
import { disc, noise, TUFT, times } from "../boards/wall-geometry.ts";
import "./hillside.css";

const FAR_HILL = "M-9000-900H-3000Q-1500-1300-700-1040T500-1020 1700-1120 4000-900H9000V3000H-9000";
const CLOUD = "a60 60 0 0 1 60-78 100 100 0 0 1 190-30 70 70 0 0 1 100 44 34 34 0 0 1 6 64z";

/** Blossom, leaves or snow on the wind. */
const DRIFT = times(
  90,
  (n) => `M${noise(n, 3) * 4400 - 1750} ${-noise(n, 4) * 1900}l${(n % 3) * 4} 3`,
).join("");
const STARS = times(
  70,
  (n) => `M${noise(n, 8) * 4400 - 1750} ${-1150 - noise(n, 9) * 1000}h.1`,
).join("");

/** A ring of round lumps: a tree's crown or a fleece. */
function billow(x: number, y: number, across: number, up: number, lump: number): string {
  const lumps = times(10, (n) =>
    disc(x + across * Math.cos(n * 0.628), y + up * Math.sin(n * 0.628), lump),
  );
  return lumps.join("") + disc(x - across / 3, y, up) + disc(x + across / 3, y, up);
}

function Tree({ place }: { place: string }): JSX.Element {
  return (
    <g transform={place}>
      <path d="M-12 0q8-40 2-90h20q-6 50 4 90" fill="#8a6644" />
      <path class="crown" d={billow(0, -122, 50, 36, 25)} />
      <path class="crown-top" d={billow(6, -136, 38, 24, 21)} />
      <path class="fruit" d="M22-158h.1m24 30h.1m-52-18h.1m-34 24h.1m48 8h.1m-26 22h.1m54-4h.1" />
    </g>
  );
}

function Sheep({ place }: { place: string }): JSX.Element {
  return (
    <g transform={place} fill="none" stroke="#453a3c">
      <path d="M-40 30v56m26-50v52m44-52v52m22-56v52" stroke-width="13" />
      <path d={billow(0, 0, 64, 36, 24)} fill="#fffaf0" stroke="none" />
      <path d="M54-32l-20 6m76-6l20 6" stroke-width="17" />
      <ellipse cx="82" cy="-14" rx="27" ry="35" fill="#453a3c" />
      <path d="M68-46h.1m14-6h.1m14 6h.1" stroke="#fffaf0" stroke-width="25" />
      <path d="M72-18h.1m23 0h.1" stroke="#fff" stroke-width="15" />
      <path d="M75-18h.1m23 0h.1" stroke="#1b1740" stroke-width="7" />
      <path d="M79 6l5 4 5-4" stroke="#f3b3a6" stroke-width="5" />
    </g>
  );
}

const GREYS = ["#cbc7b0", "#b9baa6", "#d9d2b9"];

/** Where the wall dwindles to nothing. */
const HORIZON = 3000;

function cobble(x: number, y: number, width: number, height: number): string {
  const [across, down] = [width / 2, height / 2];
  const top = `c0 ${-down} 0 ${-down} ${across} ${-down}s${across} 0 ${across} ${down}`;
  return `M${x} ${y}${top}s0 ${down} ${-across} ${down}s${-across} 0 ${-across} ${-down}`;
}

/** Each stretch of wall is five courses and three cope stones, smaller than the stretch before. */
const COBBLES = times(46, (stretch) => {
  const size = 0.96 ** stretch;
  const place = (x: number, y: number, width: number, height: number): string =>
    cobble((1 - size) * HORIZON + x * size, y * size, width * size, height * size);
  return [
    ...times(5, (course) => place((course % 2) * 60 - 10, -100 - course * 54, 112, 47)),
    ...times(3, (cope) => place(cope * 40, -378 - noise(stretch, cope) * 10, 36, 72)),
  ];
}).flat();

const MEADOW = times(16, (n) => `M${750 + noise(n, 5) * 1300} ${100 + noise(n, 6) * 420}${TUFT}`);

/** The finished field wall and the turf that run off from one post. */
function Flank({ side }: { side: "left" | "right" }): JSX.Element {
  return (
    <svg class={`flank ${side}`} viewBox="0 -1500 900 1500" aria-hidden="true">
      <g transform={`skewY(${side === "left" ? -15 : -18})translate(20 120)`}>
        <path d="M-10 0V-390L2540-60V0" fill="#94967e" />
        {GREYS.map((grey, index) => (
          <path
            key={grey}
            d={COBBLES.filter((_, n) => Math.floor(noise(n, 2) * GREYS.length) === index).join("")}
            fill={grey}
          />
        ))}
        <path class="turf" d="M-900 900-20-120 2540-24H9000V4000H-900" />
        <path class="tufts" d={MEADOW.join("")} />
      </g>
    </svg>
  );
}

/** All that lies behind the wall. Its colours follow the season, in the style sheet. */
export function Hillside(): JSX.Element {
  return (
    <>
      <svg class="land" viewBox="0 -1500 900 1500" aria-hidden="true">
        <path class="stars" d={STARS} />
        <path class="clouds" d={`M-1330-1560${CLOUD}M1780-1150${CLOUD}M40-1250${CLOUD}`} />
        <path class="far" d={FAR_HILL} />
        <path
          class="middle"
          d="M-9000-700H-3000Q-1300-1060-400-880T900-860 2400-900 4000-800H9000V0H-9000"
        />
        <path
          class="crop"
          d="M1150-880q300 60 420 300l700-60q-60-200-240-290-500-60-880 50M-1300-900q-20 160-160 300h640q140-140 130-326-300-30-610 26"
        />
        <path class="near" d="M-9000-500H-3000Q-1400-860-300-600T1300-640 4000-500H9000V0H-9000" />
        <g transform="translate(470 -850)" opacity=".6">
          <path d="M0 0v-44h96V0" fill="#fffaf0" />
          <path
            d="M-8-42l16-34h62v-14h12v14h6l16 34M16-30h12v14H16m52-14h12v14H68M42-28h12V0H42"
            fill="#8d9fae"
          />
          <Tree place="translate(-50 4)scale(.55)" />
        </g>
        <Tree place="translate(-980 -480)scale(2.7)" />
        <Tree place="translate(1800 -700)scale(.9)" />
        <Tree place="translate(1920 -690)scale(.65)" />
        <Sheep place="translate(-1200 -560)scale(1.1)" />
        <Sheep place="translate(1450 -680)scale(-.45 .45)" />
        <Sheep place="translate(1620 -720)scale(.4)" />
        <Sheep place="translate(-810 -590)scale(.65)" />
        <path class="turf" d="M-9000 0H9000V3000H-9000" />
      </svg>
      <Flank side="left" />
      <Flank side="right" />
      <svg class="land" viewBox="0 -1500 900 1500" aria-hidden="true">
        <path class="drift" d={DRIFT} />
        <path class="nightfall" d={FAR_HILL} />
      </svg>
    </>
  );
}
