// The wall as a board of the turn-based screen: on its hillside, with the stones to come on top.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { AIMING_KEYS, dragTo, LAY, tapOn } from "../../boards/aiming.ts";
import { type Cell, HEADROOM, type WallMarks, type WallStone } from "../../boards/wall.ts";
import type { GameView } from "../../engine/game.ts";
import { Hillside } from "../drystone/hillside.tsx";
import { Icon } from "../shell/icon.tsx";
import { memo } from "../shell/memo.tsx";
import { type BoardProps, useKeys } from "./input.ts";
import type { TurnBasedGame } from "./turn-based.tsx";
import { Wall } from "./wall.tsx";
import { CELL, outline, times } from "./wall-geometry.ts";
import { Stone } from "./wall-parts.tsx";
import "./aimed-wall.css";

const StillHillside = memo(Hillside);

/** In cells: the room between two stones on the plank, and the way that makes a touch a drag. */
const SPACING = 0.5;
const SHORTEST_DRAG = 0.4;

let sounds: typeof import("./aimed-sounds.ts") | undefined;

function Plank({ queue }: { queue: readonly WallStone[] }): JSX.Element {
  const widths = queue.map(({ cells }) => Math.max(...cells.map(([x]) => x)) + 1 + SPACING);
  const before = (count: number): number =>
    widths.slice(0, count).reduce((sum, width) => sum + width, SPACING);
  const length = before(queue.length);
  return (
    <svg
      class="plank"
      viewBox={`0 ${-2 * CELL} ${length * CELL} ${2.3 * CELL}`}
      style={{ "--length": length }}
      aria-hidden="true"
    >
      <rect
        width={length * CELL}
        height="30"
        rx="12"
        fill="#d8a76c"
        stroke="#54371f"
        stroke-width="8"
      />
      {queue.map((stone, index) => (
        <g key={stone.seed} style={{ translate: `${before(index) * CELL}px` }}>
          <Stone {...stone} />
        </g>
      ))}
    </svg>
  );
}

/** Squared paper behind the stones, to count cells by, and the places where the stone fits. */
function Guides({ marks }: { marks: WallMarks }): JSX.Element {
  const { rows, top, columns, places = [] } = marks;
  const [width, height] = [columns * CELL, rows * CELL];
  const lines = [
    ...times(columns - 1, (x) => `M${(x + 1) * CELL} 0V${-height}`),
    ...times(rows - 1, (y) => `M0 ${-(y + 1) * CELL}H${width}`),
  ];
  return (
    <svg class="guides" viewBox={`0 ${-height} ${width} ${height}`} aria-hidden="true">
      <path class="paper" d={`M0 0V${-height}H${width}V0z`} />
      <path class="squares" d={lines.join("")} />
      {top && <text x={width - 15} y={50 - height}>{`↑ ${top - rows} more rows`}</text>}
      {/* Places overlap, so each has an inset of its own. */}
      {places.map((cells, index) => (
        <path class="place" d={outline(cells, index, 9 + 5 * (index % 3))} />
      ))}
    </svg>
  );
}

type PointerProps = Record<`onPointer${"Down" | "Move" | "Up"}`, (event: PointerEvent) => void>;

/** Turns taps and drags on an element as large as the wall into targets. */
function usePointer({ rows, columns }: WallMarks, onPick?: (target: string) => void): PointerProps {
  const touch = useRef<{ from: number; column?: number } | null>(null);
  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const { left, bottom, width, height } = (currentTarget as Element).getBoundingClientRect();
    const up = ((bottom - clientY) * (rows + HEADROOM)) / height;
    return [((clientX - left) * (columns + 2)) / width - 1, up];
  }
  return {
    onPointerDown(event): void {
      if (!event.isPrimary || event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      touch.current = { from: pointOf(event)[0] };
    },
    onPointerMove(event): void {
      const now = touch.current;
      if (!now || !event.isPrimary || event.buttons === 0) return;
      const [x] = pointOf(event);
      const isTap = now.column === undefined && Math.abs(x - now.from) < SHORTEST_DRAG;
      if (isTap || now.column === Math.floor(x)) return;
      now.column = Math.floor(x);
      onPick?.(dragTo(now.column));
    },
    onPointerUp(event): void {
      const [x, y] = pointOf(event);
      const isTap = touch.current && touch.current.column === undefined;
      if (isTap) onPick?.(tapOn([Math.floor(x), Math.floor(y)]));
      touch.current = null;
    },
  };
}

function AimedWall({
  marks,
  advice,
  canPick,
  onPick,
  children,
}: BoardProps<WallMarks>): JSX.Element {
  const { rows, columns, queue = [], description } = marks;
  const field = useRef<HTMLDivElement>(null);
  const pointer = usePointer(marks, onPick);
  const isInPlay = canPick?.(LAY) ?? false;
  useKeys(({ key, target }) => {
    const isOnControl = target instanceof Element && target.matches("button, a, summary");
    const picked = (key === "Enter" || key === " ") && !isOnControl ? LAY : AIMING_KEYS[key];
    if (!isInPlay || !picked) return false;
    // After an arrow, Enter lays the stone, and does not press the button that was used last.
    field.current?.focus({ preventScroll: true });
    onPick?.(picked);
    return true;
  });
  useEffect(() => {
    // Without the network the game is only silent.
    import("./aimed-sounds.ts").then(
      (fetched) => {
        sounds = fetched;
      },
      () => undefined,
    );
  }, []);
  // A hint aims the stone, so that Lay follows it.
  const hint = isInPlay ? advice?.hint : undefined;
  useEffect(() => {
    if (hint && marks.places?.some((cells) => `${cells}` === `${hint.cells}`)) onPick?.(hint.move);
  }, [hint?.move]);
  const advised = { hinted: advice?.hint.cells, played: advice?.played?.cells ?? marks.played };
  return (
    <div class="aimed-wall">
      <div
        class={marks.top ? "plot close" : "plot"}
        style={{ "--rows": rows, "--columns": columns }}
      >
        {onPick && <StillHillside />}
        <Guides marks={marks} />
        {queue.length > 0 && <Plank queue={queue} />}
        <Wall marks={{ ...marks, ...advised }} label={`The wall. ${description}`} />
        {isInPlay && (
          <div
            ref={field}
            class="field"
            role="application"
            aria-label="The stone. Left and Right move it, Up turns it, Down finds its next place, and Enter lays it."
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrows and Enter
            tabIndex={0}
            {...pointer}
          />
        )}
        {children}
      </div>
    </div>
  );
}

/** All that a game with an `aimingPresenter` adds to its presenter, for `turnBased`. */
export const aimedWallScreen = {
  Board: AimedWall,
  className: "drystone",
  screenClass: "wall-screen hillside",
  buttonArt: { left: <Icon name="back" />, right: <Icon name="forward" /> },
  playSounds(cue, { presentation, view }): void {
    if (cue === "move") sounds?.soundMove(presentation.marks, view.over);
  },
} satisfies Partial<TurnBasedGame<GameView, WallMarks>>;
