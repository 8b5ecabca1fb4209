import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameLoop } from "../../controls/game-loop.ts";
import { MOST_BUCKETS, RUN_FOR_A_BUCKET, towardBucket } from "../../games/drystone/site.ts";
import { firstFacing, STONES } from "../../games/drystone/stones.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { counted } from "../../narration/figures.ts";
import { CELL, times } from "../boards/wall-geometry.ts";
import type { ScreenProps } from "../shell/game-ui.ts";
import { prefersStillness } from "../shell/motion.ts";
import { useSelector } from "../shell/use-view.ts";
import { ActionButton } from "./input/buttons.tsx";
import { BarrowArt, Pail, SnailArt, SpareStone } from "./yard-art.tsx";
import "./yard.css";

type Props = ScreenProps<DrystoneView>;

interface YardProps extends Props {
  readonly loop: GameLoop;
}

const NOD = { transform: ["scale(1.08, 0.9)", "none"] };

/** The cells between two stones on the plank. */
const SPACING = 0.4;

/** The next three stones. Each has the seed that it will have in play, so it keeps its looks. */
export function Queue({ match }: Props): JSX.Element {
  useSelector(match, ({ stones, queue }) => `${stones} ${queue}`);
  const { view } = match;
  const widths = view.queue.map((stone) => firstFacing(stone).width + SPACING);
  const before = (count: number): number =>
    widths.slice(0, count).reduce((sum, width) => sum + width, 0);
  const names = view.queue.map((stone) => STONES[stone].name).join(", ");
  return (
    <svg class="queue" viewBox="-500 -200 1000 200" role="img" aria-label={`Next: ${names}`}>
      {view.queue.map((stone, place) => {
        const seed = view.stones + 2 + place;
        const left = before(place) - (before(widths.length) - SPACING) / 2;
        return (
          <g key={seed} style={{ translate: `${left * CELL}px` }}>
            <SpareStone stone={stone} seed={seed} />
          </g>
        );
      })}
    </svg>
  );
}

function Barrow({ match, loop }: YardProps): JSX.Element {
  useSelector(match, (view) => `${view.barrow} ${view.canSwap}`);
  const { barrow, canSwap } = match.view;
  const label = barrow
    ? `Swap for the ${STONES[barrow].name} in the barrow`
    : "Swap: the barrow is empty";
  return (
    <ActionButton loop={loop} action="swap" look="barrow" label={label} isIdle={!canSwap}>
      <svg viewBox="0 0 142 96" aria-hidden="true">
        <BarrowArt stone={barrow} />
        <text x="72" y="65" font-size="21">
          {canSwap ? "Swap" : "Used"}
        </text>
      </svg>
    </ActionButton>
  );
}

/** The snail's trail counts the snug stones toward the next bucket. */
function Run({ match }: Props): JSX.Element {
  const run = useSelector(match, (view) => view.run);
  const snail = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!prefersStillness()) snail.current?.animate(NOD, { duration: 200, easing: "ease-out" });
  }, [run]);
  // The nod moves a box around the snail, because movement inside SVG is painted in every frame.
  return (
    <div class="run" role="img" aria-label={`Run of ${counted(run, "snug stone")}`}>
      <div ref={snail} class="snail">
        <svg viewBox="0 0 115 96" aria-hidden="true">
          <SnailArt />
          <text x="47" y="31" font-size="21">
            Run
          </text>
          <text x="47" y="62" font-size={run < 100 ? 36 : 26}>
            {run}
          </text>
        </svg>
      </div>
      <svg viewBox="0 0 115 96" aria-hidden="true">
        {times(RUN_FOR_A_BUCKET, (step) => (
          <circle
            class={step < towardBucket(run) ? "step lit" : "step"}
            cx={3 + step * 12}
            cy="88"
            r="4.2"
          />
        ))}
      </svg>
    </div>
  );
}

function Buckets({ match, loop }: YardProps): JSX.Element {
  useSelector(match, (view) => `${view.buckets} ${view.run} ${view.mendable.length > 0}`);
  const { buckets, run, mendable } = match.view;
  const filling = towardBucket(run) / RUN_FOR_A_BUCKET;
  const label = `Mortar: ${counted(buckets, "bucket")}`;
  return (
    <ActionButton
      loop={loop}
      action="mortar"
      look="buckets"
      label={label}
      isIdle={mendable.length === 0}
    >
      <svg viewBox="0 0 142 96" aria-hidden="true">
        {times(MOST_BUCKETS, (place) => (
          <g transform={`translate(${26 + place * 45} 70)`}>
            <Pail level={place === buckets ? filling : Number(place < buckets)} />
          </g>
        ))}
        <rect x="2" y="69" width="138" height="24" rx="6" />
        <text x="71" y="88" font-size="20">
          Mortar ×{buckets}
        </text>
      </svg>
    </ActionButton>
  );
}

export function Yard({ match, loop, isOff }: YardProps & { isOff: boolean }): JSX.Element {
  return (
    <div class="yard" inert={isOff}>
      <Barrow match={match} loop={loop} />
      <Run match={match} />
      <Buckets match={match} loop={loop} />
    </div>
  );
}
