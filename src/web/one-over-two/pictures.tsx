// The three steps of How to play.
import type { JSX } from "preact";
import type { Cell } from "../../boards/wall.ts";
import { cellsAt, firstFacing } from "../../games/drystone/stones.ts";
import type { Initial } from "../../games/drystone/types.ts";
import { Gap, Landing, Plumb, Stone, Stones, stonesOf } from "../boards/wall-parts.tsx";
import { StepFrame } from "../drystone/step-frame.tsx";

const at = (stone: Initial, x: number, y: number): Cell[] => cellsAt(firstFacing(stone), x, y);

const KeepItSnug = (): JSX.Element => (
  <>
    <Stones stones={stonesOf("aa..bb", "PP")} />
    <Gap cell={[2, 0]} />
    <Landing cells={at("P", 1, 1)} isGood={false} word="Gap" seed={3} />
    <Stone type="P" seed={3} cells={at("P", 1, 4)} />
  </>
);

const OneOverTwo = (): JSX.Element => (
  <>
    <Stones stones={stonesOf("aaa... aaabbc", "SPx")} />
    <Landing cells={at("P", 0, 2)} isGood={false} word="Joint" seed={3} />
    <Landing cells={at("P", 4, 1)} isGood word="Snug" seed={4} />
  </>
);

const LookAhead = (): JSX.Element => (
  <>
    <Stones stones={stonesOf("aabbcc", "PPP")} />
    <Landing cells={at("P", 1, 1)} isGood word="" seed={3} />
    <Plumb from={at("P", 1, 3)} to={at("P", 1, 1)} />
    <Stone type="P" seed={3} cells={at("P", 1, 3)} />
    <Stone type="L" seed={4} cells={at("L", 3, 4.8)} />
  </>
);

const PICTURES = [KeepItSnug, OneOverTwo, LookAhead];

export function StepPicture({ step }: { step: number }): JSX.Element {
  const Picture = PICTURES[step] ?? KeepItSnug;
  return (
    <StepFrame>
      <Picture />
    </StepFrame>
  );
}
