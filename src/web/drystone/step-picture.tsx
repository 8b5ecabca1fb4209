import type { JSX } from "preact";
import { Drawing } from "./art/drawing.tsx";
import { mossArt } from "./art/moss.ts";
import { cellsOf, StillWall } from "./art/still-wall.tsx";
import { landingArt, plumbArt, stoneArt, tickArt } from "./art/stone.ts";
import { MENDABLE_ART } from "./art/trimmings.ts";
import { BarrowArt, Pail } from "./yard-art.tsx";

const CORNER = cellsOf("xx .x");
const PEBBLE = cellsOf("xx");

function FullRow(): JSX.Element {
  return (
    <>
      <StillWall picture="a..... aa.ccd bbbccd" marks="CLSP" />
      <Drawing art={mossArt(6)} />
      <Drawing art={stoneArt("P", PEBBLE, 4)} at={[2, 3.4]} />
    </>
  );
}

function SnugStone(): JSX.Element {
  return (
    <>
      <StillWall picture="a...cc abb.cc" marks="PPS" />
      <Drawing art={[...landingArt(CORNER, 3, true), ...tickArt(150, -150)]} at={[2, 0]} />
      <Drawing art={plumbArt(350, -330, -200)} />
      <Drawing art={stoneArt("C", CORNER, 3)} at={[2, 2.9]} />
    </>
  );
}

function BarrowAndMortar(): JSX.Element {
  return (
    <>
      <g transform="translate(-50 -250)scale(2.7)">
        <BarrowArt stone="W" />
      </g>
      <g transform="translate(330)">
        <StillWall picture="aaa a.a" marks="A" />
        <Drawing art={MENDABLE_ART} at={[1, 0]} />
        <g transform="translate(150 -215)scale(3.6)">
          <Pail level={1} />
        </g>
      </g>
    </>
  );
}

const PICTURES = [FullRow, SnugStone, BarrowAndMortar];

export function StepPicture({ step }: { step: number }): JSX.Element {
  const Picture = PICTURES[step] ?? FullRow;
  return (
    <svg
      viewBox="-60 -610 720 720"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d="M-60-610H660V1H-60" fill="#c9ecf2" />
      <path d="M-60 0H660v110H-60" fill="#86bd50" />
      <Picture />
    </svg>
  );
}
