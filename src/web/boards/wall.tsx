import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type Cell,
  cornered,
  HEADROOM,
  type WallMarks,
  type WallMove,
  type WallStone,
} from "../../boards/wall.ts";
import { numeral } from "../../narration/figures.ts";
import { memo } from "../shell/memo.tsx";
import { prefersStillness } from "../shell/motion.ts";
import { CELL, disc, lookUp, middleOf, noise, outline } from "./wall-geometry.ts";
import { Gap, Landing, Moss, Mouse, Plumb, Stone, Stones } from "./wall-parts.tsx";
import { Posts } from "./wall-posts.tsx";
import "./wall.css";

interface LayerProps {
  readonly look?: string;
  /** The cell where the drawing's origin goes. */
  readonly at?: Cell;
  /** In cells. Browsers stretch an SVG box to whole pixels, which would shift what lies far outside it. */
  readonly size?: Cell;
  readonly style?: CSSProperties;
  readonly children: ComponentChildren;
}

/** A drawing of its own, which the browser can move and fade without painting the wall again. */
function Layer({
  look,
  at: [x, y] = [0, 0],
  size: [across, up] = [3, 3],
  style,
  children,
}: LayerProps): JSX.Element {
  const transform = `translate(${(100 * x) / across}%, ${(-100 * y) / up}%)`;
  return (
    <svg
      class={look}
      viewBox={`0 ${-up * CELL} ${across * CELL} ${up * CELL}`}
      style={{ ...style, width: `${100 * across}%`, height: `${100 * up}%`, transform }}
      aria-hidden="true"
    >
      {children}
    </svg>
  );
}

const sizeOf = ({ columns, rows }: WallMarks): Cell => [columns, rows + HEADROOM];

/** The lowest hole that is walled in on every side, unless its row has a marked gap. */
function mouseHole({ stones, columns, gaps = [] }: WallMarks): Cell | undefined {
  const cells = stones.flatMap((stone) => stone.cells);
  const has = lookUp(cells);
  const isOpen = (x: number, y: number): boolean => x >= 0 && x < columns && y >= 0 && !has(x, y);
  const [hole] = cells
    .map(([x, y]): Cell => [x, y - 1])
    .filter(([x, y]) => isOpen(x, y) && !(isOpen(x - 1, y) || isOpen(x + 1, y) || isOpen(x, y - 1)))
    .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  return gaps.some(([, y]) => y === hole?.[1]) ? undefined : hole;
}

/** A move with the wall as it was drawn just before and just after. */
interface Shown extends WallMove {
  readonly before: WallMarks;
  readonly after: WallMarks;
}

/** The rows from `from` up to `to`, cut out of the wall as it stood before any row sank. */
function slice({ before, laid }: Shown, from: number, to = before.rows + HEADROOM): JSX.Element {
  const stones = [...before.stones, laid].filter(({ cells }) =>
    cells.some(([, y]) => y >= from && y < to),
  );
  const size = sizeOf(before);
  const clipPath = `inset(${100 - (100 * to) / size[1]}% -10% ${(100 * from) / size[1]}%)`;
  return (
    <Layer look="wall-stones" size={size} style={{ clipPath }}>
      <Stones stones={stones} />
    </Layer>
  );
}

/** Moss spreads along the complete rows. Then they fade into the turf, and the rows above follow. */
function Sinking({ move }: { move: Shown }): JSX.Element {
  const { sunk, before } = move;
  const cuts = [...new Set(sunk.flatMap((row) => [row, row + 1]))].sort((a, b) => a - b);
  return (
    <>
      {cuts.map((from, index) => (
        <div
          class={sunk.includes(from) ? "wall-slice complete" : "wall-slice"}
          style={{ "--drop": sunk.filter((row) => row <= from).length }}
        >
          {slice(move, from, cuts[index + 1])}
        </div>
      ))}
      {sunk.map((row, index) => (
        <div class="wall-slice complete" style={{ "--drop": index + 1 }}>
          <Layer look="wall-moss" at={[0, row]} size={[before.columns, 1]}>
            <Moss columns={before.columns} />
          </Layer>
        </div>
      ))}
    </>
  );
}

/** The rush of air behind a dropped stone, the dust from under it, and its points. */
function Impact({ move: { laid, points, sunk, before } }: { move: Shown }): JSX.Element {
  const { corner, shape } = cornered(laid.cells);
  const has = lookUp(shape);
  const isMortar = laid.type === "m";
  const drop = before.held && !isMortar ? cornered(before.held.cells).corner[1] - corner[1] : 0;
  const streaks = shape
    .filter(([x, y]) => drop > y && !shape.some((cell) => cell[0] === x && cell[1] > y))
    .map(([x, y]) => `M${x * CELL + 30} ${-(y + 1) * CELL}h40v${(y - drop) * CELL}h-40z`);
  const [middle] = middleOf(shape);
  const puffs = shape
    .filter(([x, y]) => !has(x, y - 1))
    .flatMap(([x, y]) => [0, 0.35, 0.65, 1].map((across): Cell => [x + across, y]))
    .map(([x, y]) => {
      const drift = Math.sign(x - middle) * (15 + 35 * noise(x, y));
      return disc(x * CELL + drift, -y * CELL - 25 * noise(y, x), 14 + 12 * noise(x, y));
    });
  const text = `+${numeral(points)}`;
  const size = 70 + 36 * sunk.length;
  // A digit is about 0.6 of its height wide, and the points must stay between the posts.
  const half = (0.3 * text.length * size) / CELL;
  const [x, y] = middleOf(laid.cells);
  const at: Cell = [Math.min(Math.max(x, half), before.columns - half), Math.min(y, before.rows)];
  return (
    <>
      <Layer look="wall-streak" at={corner}>
        <path d={streaks.join("")} fill="#fff" />
      </Layer>
      {/* These move in boxes of their own, because only the main thread can animate an SVG's `translate`. */}
      <div class="wall-dust">
        <Layer at={corner}>
          <path d={puffs.join("")} fill={isMortar ? "#fff" : "#f6ead0"} />
        </Layer>
      </div>
      {points > 0 && (
        <div class="wall-points" style={{ animationDuration: `${400 + 3 * size}ms` }}>
          <Layer at={at}>
            <text font-size={size} stroke-width={size / 5}>
              {text}
            </text>
          </Layer>
        </div>
      )}
    </>
  );
}

function looseLayer(held: WallStone): JSX.Element {
  const { corner, shape } = cornered(held.cells);
  // A turned or new stone gets a new element, so that only a shift glides.
  return (
    <Layer key={`${held.type} ${held.seed} ${shape}`} look="wall-held" at={corner}>
      <Stone {...held} cells={shape} />
    </Layer>
  );
}

function Aim({
  held,
  landing,
}: {
  held: WallStone;
  landing: NonNullable<WallMarks["landing"]>;
}): JSX.Element {
  const { corner, shape } = cornered(landing.cells);
  const from = held.cells.map(([x, y]): Cell => [x - corner[0], y - corner[1]]);
  return (
    <Layer look="wall-aim" at={corner}>
      <Landing {...landing} cells={shape} seed={held.seed} />
      <Plumb from={from} to={shape} />
    </Layer>
  );
}

/** A thick double outline, which no landing has. */
function Advised({ cells, look }: { cells: readonly Cell[]; look: string }): JSX.Element {
  const { corner, shape } = cornered(cells);
  const d = outline(shape, 1, 6);
  return (
    <Layer look={`wall-hint ${look}`} at={corner}>
      <path d={d} />
      <path d={d} />
    </Layer>
  );
}

interface BuiltProps {
  readonly marks: WallMarks;
  readonly move: Shown | undefined;
  readonly isSinking: boolean;
}

/** The stones that are set, and what the last move does to them. */
function Built({ marks, move, isSinking }: BuiltProps): JSX.Element {
  const hole = mouseHole(marks);
  return (
    <>
      {move && isSinking ? (
        slice(move, 0, Math.min(...move.sunk))
      ) : (
        <Layer look="wall-stones" size={sizeOf(marks)}>
          <Stones stones={marks.stones} />
          {marks.gaps?.map((cell) => (
            <Gap cell={cell} />
          ))}
          {hole && <Mouse cell={hole} />}
        </Layer>
      )}
      {move && isSinking && <Sinking key={move.sunk} move={move} />}
      {move && !prefersStillness() && <Impact key={move} move={move} />}
    </>
  );
}

const StillPosts = memo(Posts);

/** The last move, if it was made while this wall was on the page. */
function useShownMove(marks: WallMarks): Shown | undefined {
  const drawn = useRef(marks);
  const before = drawn.current;
  drawn.current = marks;
  const { lastMove } = marks;
  return useMemo(
    () => (lastMove && before !== marks ? { ...lastMove, before, after: marks } : undefined),
    [JSON.stringify(lastMove)],
  );
}

interface WallProps {
  readonly marks: WallMarks;
  readonly label: string;
  readonly describedBy?: string | undefined;
}

/** The wall between its posts, with a cell to spare on each side. Give it a width or a height. */
export function Wall({ marks, label, describedBy }: WallProps): JSX.Element {
  const { rows, columns, stones, gaps, held, landing, hinted, played } = marks;
  const move = useShownMove(marks);
  const [ended, setEnded] = useState<Shown>();
  const isSinking = move !== ended && Boolean(move?.sunk.length) && !prefersStillness();
  // The landing would lie over the sinking rows, so it waits for them unless the stone moves.
  const isAiming = !isSinking || `${held?.cells}` !== `${move?.after.held?.cells}`;

  // The set stones are the slow part, so they follow a frame later. Until then the stone that
  // was just laid stays in the layer that it fell in.
  const latest = useMemo(
    () => <Built marks={marks} move={move} isSinking={isSinking} />,
    [stones, `${gaps}`, move, isSinking],
  );
  const [built, setBuilt] = useState(latest);
  useEffect(() => setBuilt(latest), [latest]);
  const loose = [move === built.props.move ? undefined : move?.laid, held];

  return (
    <div
      class="wall"
      role="img"
      aria-label={label}
      aria-describedby={describedBy}
      style={{ "--wall-across": columns + 2, "--wall-up": rows + HEADROOM }}
    >
      <StillPosts rows={rows} columns={columns} />
      <div
        class="wall-origin"
        onAnimationEnd={({ animationName }) => animationName === "wall-sink" && setEnded(move)}
      >
        {built}
        {held && landing && isAiming && <Aim held={held} landing={landing} />}
        {loose.map((stone) => stone && looseLayer(stone))}
        {played && <Advised cells={played} look="played" />}
        {hinted && <Advised cells={hinted} look="hinted" />}
      </div>
    </div>
  );
}
