// The three steps of How to play.
import type { JSX } from "preact";
import type { Cell } from "../../boards/wall.ts";
import { cellsAt, firstFacing, turned } from "../../games/drystone/stones.ts";
import { Gap, Landing, Plumb, Stone, Stones, stonesOf } from "../boards/wall-parts.tsx";
import { StepFrame } from "../drystone/step-frame.tsx";

const cornerAt = (y: number): Cell[] => cellsAt(turned(firstFacing("C"), 1), 2, y);
const pebbleAt = (x: number, y: number): Cell[] => cellsAt(firstFacing("P"), x, y);

const FillTheGap = (): JSX.Element => (
  <>
    <Stones stones={stonesOf("aa..bb cd.eef gghhii", "xxxxxxxxx")} />
    <Landing cells={cornerAt(1)} isGood word="Snug" seed={3} />
    <Plumb from={cornerAt(3.7)} to={cornerAt(1)} />
    <Stone type="C" seed={3} cells={cornerAt(3.7)} />
  </>
);

const KeepItSnug = (): JSX.Element => (
  <>
    <Stones stones={stonesOf("aa..bb cd.eef gghhii", "xxxxxxxxx")} />
    <Gap cell={[2, 1]} />
    <Landing cells={pebbleAt(2, 2)} isGood={false} word="Gap" seed={3} />
    <Stone type="P" seed={3} cells={pebbleAt(2, 4)} />
  </>
);

const LookAhead = (): JSX.Element => (
  <>
    <Stones stones={stonesOf("..a... bccdde ffgghh", "xxxxxxxx")} />
    <Landing cells={pebbleAt(0, 2)} isGood word="" seed={3} />
    <Stone type="P" seed={3} cells={pebbleAt(0, 4)} />
    <Stone type="L" seed={4} cells={cellsAt(firstFacing("L"), 3, 4.8)} />
  </>
);

const PICTURES = [FillTheGap, KeepItSnug, LookAhead];

export function StepPicture({ step }: { step: number }): JSX.Element {
  const Picture = PICTURES[step] ?? FillTheGap;
  return (
    <StepFrame>
      <path d="M-60-300H660" stroke="#d9483b" stroke-width="8" />
      <Picture />
    </StepFrame>
  );
}
