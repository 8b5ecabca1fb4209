// Still pictures: a position in a review, and the three steps of How to play.
import type { JSX } from "preact";
import { drystoneMarks } from "../../boards/drystone.ts";
import type { Cell } from "../../boards/wall.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { Wall } from "../boards/wall.tsx";
import { Gap, Landing, Moss, Plumb, Stone, Stones, stonesOf } from "../boards/wall-parts.tsx";
import { useAdvice } from "../shell/advice.ts";
import { StepFrame } from "./step-frame.tsx";
import { BarrowArt, Pail } from "./yard-art.tsx";
import "./pictures.css";

export function Position({ view }: { view: DrystoneView }): JSX.Element {
  const advice = useAdvice();
  const advised = { hinted: advice?.hint.cells, played: advice?.played?.cells };
  return (
    <div class="wall-position">
      <Wall marks={{ ...drystoneMarks(view), landing: undefined, ...advised }} label="The wall" />
    </div>
  );
}

const cornerAt = (y: number): Cell[] => [
  [3, y],
  [2, y + 1],
  [3, y + 1],
];

function FullRow(): JSX.Element {
  return (
    <>
      <Stones stones={stonesOf("a..... aa.ccd bbbccd", "CLSP")} />
      <Moss columns={6} />
      <Stone
        type="P"
        seed={4}
        cells={[
          [2, 3.5],
          [3, 3.5],
        ]}
      />
    </>
  );
}

function SnugStone(): JSX.Element {
  return (
    <>
      <Stones stones={stonesOf("a...cc abb.cc", "PPS")} />
      <Landing cells={cornerAt(0)} isGood word="Snug" seed={3} />
      <Plumb from={cornerAt(3)} to={cornerAt(0)} />
      <Stone type="C" seed={3} cells={cornerAt(3)} />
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
        <Stones stones={stonesOf("aaa a.a", "A")} />
        <Gap cell={[1, 0]} />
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
    <StepFrame>
      <Picture />
    </StepFrame>
  );
}
