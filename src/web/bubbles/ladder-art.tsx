// The sea around a ladder, which rises from the reef to the sunlit surface.
import type { JSX } from "preact";
import blocker from "../boards/squares/art/blocker.svg";
import bubble from "../boards/squares/art/bubble.svg";
import reefLeft from "../boards/squares/art/reef-left.svg";
import reefRight from "../boards/squares/art/reef-right.svg";
import shoal from "../boards/squares/art/shoal.svg";
import { CLEARINGS, HEIGHT, type LadderArt, WIDTH } from "../ladder/path.ts";
import fish from "./art/fish.svg";
import kelp from "./art/kelp.svg";
import "./ladder-art.css";

const SWELL = `M-1800 70${"q30 22 60 0t60 0".repeat(33)}`;

function Picture({
  of,
  x,
  y,
  size,
}: {
  of: string;
  x: number;
  y: number;
  size: number;
}): JSX.Element {
  return <image href={of} x={x - size / 2} y={y - size} width={size} height={size} />;
}

/** A shelf of rock that reaches in from the left, with its kelp. */
function Ledge({ y, reach }: { y: number; reach: number }): JSX.Element {
  return (
    <g transform={`translate(${reach} ${y})`}>
      <Picture of={kelp} x={-40} y={10} size={110} />
      <Picture of={kelp} x={-190} y={6} size={170} />
      <Picture of={blocker} x={-110} y={6} size={40} />
      <path
        class="rock"
        d="M-1600 0H-260q120-16 230-2 40 8 24 36-20 40-110 56T-330 170t-1270 110z"
      />
    </g>
  );
}

function Scenery(): JSX.Element {
  return (
    <>
      <path class="air" d={`${SWELL}V-9H-1800`} />
      <path class="surf" d={SWELL} />
      {CLEARINGS.map(([x, y], level) => (
        // Every second clearing is on the right, and is the left one in a mirror.
        <g key={y} transform={x > WIDTH / 2 ? `translate(${WIDTH})scale(-1 1)` : undefined}>
          {level % 3 === 1 && level < CLEARINGS.length - 2 && <Ledge y={y + 10} reach={-20} />}
          <Picture
            of={[fish, shoal, bubble][level % 3] ?? fish}
            x={44}
            y={y}
            size={level % 3 === 2 ? 24 : 62}
          />
          <Picture of={bubble} x={18} y={y - 50} size={13} />
          <Picture
            of={level % 3 ? shoal : fish}
            x={-110 - ((level * 97) % 240)}
            y={y - 70}
            size={70}
          />
        </g>
      ))}
      <g transform={`translate(0 ${HEIGHT})`}>
        {[-520, -260, -10].map((x) => (
          <g key={x}>
            <Picture of={reefLeft} x={x + 20} y={-14} size={x < -10 ? 220 : 120} />
            <Picture of={reefRight} x={WIDTH - x - 30} y={-14} size={x < -10 ? 220 : 120} />
          </g>
        ))}
        <path class="seabed" d={`M-1800-44${"q150-26 300 0t300 0".repeat(7)}V0H-1800`} />
      </g>
    </>
  );
}

export const art: LadderArt = { className: "sea-ladder", Scenery };
