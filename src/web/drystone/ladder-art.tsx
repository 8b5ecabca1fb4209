// The hillside around a ladder, which climbs through the four seasons to a cairn.
import type { JSX } from "preact";
import { CLEARINGS, type LadderArt, WIDTH } from "../ladder/path.ts";
import "./ladder-art.css";

const SEASONS = ["spring", "summer", "autumn", "winter"];
const CLOUD = "a16 16 0 0 1 12-24 24 24 0 0 1 46-4 15 15 0 0 1 10 28z";
const BROW = "M-1800-20Q-900-90-400-10T120-44 560-64 1100-40t1060 0";

function Tree(): JSX.Element {
  return (
    <>
      <path class="trunk" d="M0 0v-26" />
      <path class="crown" d="M-16-16a15 15 0 0 1-3-28 19 19 0 0 1 38 0 15 15 0 0 1-3 28z" />
      <path class="fruit" d="M-12-30h0m12-18h0m12 20h0" />
    </>
  );
}

function Sheep(): JSX.Element {
  return (
    <>
      <path class="legs" d="M-10-4v-10M9-4v-10" />
      <path class="wool" d="M-13-11a8 8 0 0 1-3-15 9 9 0 0 1 15-5 9 9 0 0 1 15 5 8 8 0 0 1-2 15z" />
      <ellipse cx="19" cy="-25" rx="8" ry="6" fill="#4a4258" />
      <circle cx="21" cy="-27" r="1.4" fill="#fff" />
    </>
  );
}

function Cairn(): JSX.Element {
  return (
    <g class="cairn">
      <rect x="-27" y="-15" width="30" height="15" rx="6" />
      <rect x="3" y="-15" width="24" height="15" rx="6" />
      <rect x="-19" y="-29" width="37" height="14" rx="6" />
      <rect x="-10" y="-41" width="21" height="12" rx="6" />
    </g>
  );
}

/** Two courses of stones along a fold's brow. Each stone is a dash, over a wider dark one. */
function FieldWall(): JSX.Element {
  return (
    <>
      {[0, 1].map((course) => (
        <g
          key={course}
          class="field-wall"
          transform={`translate(0 ${-8 * course})`}
          stroke-dashoffset={9 * course}
        >
          <path d={BROW} />
          <path d={BROW} />
        </g>
      ))}
    </>
  );
}

/** One fold of the hill, behind a stretch of the path. */
function Fold({ level, x, y }: { level: number; x: number; y: number }): JSX.Element {
  const [Near, Far] = level % 3 === 1 ? [Sheep, Tree] : [level % 3 ? Cairn : Tree, Sheep];
  const out = 110 + ((level * 97) % 260);
  return (
    <g
      class={`fold ${SEASONS[Math.floor((level * SEASONS.length) / CLEARINGS.length)]}`}
      transform={x > WIDTH / 2 ? `translate(${WIDTH} ${y})scale(-1 1)` : `translate(0 ${y})`}
    >
      <path class="field" d={`${BROW}V260H-1800`} />
      {level % 2 === 0 && <FieldWall />}
      <path class="flowers" d={`M${out - 60} 44h0m9 7h0m7-11h0M${40 - out} 20h0m-10 6h0m17 5h0`} />
      <path
        class="tufts"
        d={`M${out + 20} 92l-3-7m7 7v-9m4 9 3-7M${-out} 70l-3-7m7 7v-9m4 9 3-7`}
      />
      <g transform="translate(38 0)">
        <Near />
      </g>
      <g transform={`translate(${-out} 46)scale(1.2)`}>
        <Far />
      </g>
      <g transform={`translate(${WIDTH + 420 - out} 20)scale(1.3)`}>
        <Tree />
      </g>
    </g>
  );
}

function Scenery(): JSX.Element {
  return (
    <>
      <circle cx="70" cy="70" r="34" fill="#ffd95a" />
      <path class="cloud" d={`M210 70${CLOUD}M-230 110${CLOUD}M520 90${CLOUD}`} />
      {/* The higher folds lie behind the lower ones. */}
      {CLEARINGS.map(([x, y], level) => <Fold key={y} level={level} x={x} y={y} />).reverse()}
    </>
  );
}

export const art: LadderArt = { className: "hill-ladder", Scenery };
