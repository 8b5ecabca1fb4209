// What lies on the wall, as SVG groups. A picture can set them in scenery of its own.
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { type Cell, cornered, type WallMarks, type WallStone } from "../../boards/wall.ts";
import { CELL, disc, middleOf, noise, outline, placedAt, times } from "./wall-geometry.ts";
import { rockOf } from "./wall-rocks.ts";

/** The dark of outlines, and of the joints between stones. */
const JOINT = "#43362e";
const INK = "#1b1740";
const ROUND = { "stroke-linecap": "round", "stroke-linejoin": "round" } as const;

/** In cells. Any closer to its landing, the stone would hide the bob. */
const SHORTEST_PLUMB = 1.3;

/** A stone lit from the upper right. Its paths are worked out once, however often it moves. */
export function Stone({ type, seed, cells }: WallStone): JSX.Element {
  const id = useId();
  const { corner, shape } = cornered(cells);
  const paths = useMemo(() => {
    const { face, shade, light, grain } = rockOf(type);
    const isMortar = type === "m";
    const body = outline(shape, seed, isMortar ? -3 : 3);
    const top = outline(shape, seed + 0.5, 13, [2, -3]);
    return (
      <>
        <path d={body} fill={shade} />
        <path d={outline(shape, seed, 11, [3, -8])} fill={light} />
        <path d={top} fill={face} />
        <clipPath id={id}>
          <path d={top} />
        </clipPath>
        <g clip-path={`url(#${id})`}>
          {grain.map((layer) => (
            <path {...layer(shape, seed)} />
          ))}
        </g>
        <path d={body} stroke={isMortar ? "#a9a6a2" : JOINT} stroke-width="6" />
      </>
    );
  }, [type, seed, String(shape)]);
  return (
    <g transform={placedAt(corner)} fill="none" {...ROUND}>
      {paths}
    </g>
  );
}

/** Stones that have been laid, with dark joints between them. */
export function Stones({ stones }: Pick<WallMarks, "stones">): JSX.Element {
  const filled = stones.flatMap(({ cells }) => cells);
  return (
    <g>
      <path d={outline(filled, 0, 16)} fill={JOINT} />
      {stones.map((stone) => (
        <Stone key={`${stone.cells}`} {...stone} />
      ))}
    </g>
  );
}

/** Still stones for a picture, top row first. Each letter from `a` on is a stone of the matching type. */
export function stonesOf(picture: string, types: string): WallStone[] {
  const rows = picture.split(" ").reverse();
  return [...types].map((type, index) => {
    const letter = String.fromCharCode("a".charCodeAt(0) + index);
    const cells = rows.flatMap((row, y) =>
      [...row].flatMap((mark, x): Cell[] => (mark === letter ? [[x, y]] : [])),
    );
    return { type, seed: index + 1, cells };
  });
}

interface LandingProps extends NonNullable<WallMarks["landing"]> {
  readonly seed: number;
}

/** Where a stone will land. Its tick or cross stands in its longest row, with the word if that fits. */
export function Landing({ cells, isGood, word, seed }: LandingProps): JSX.Element {
  const { corner, shape } = cornered(cells);
  const row = shape
    .map(([, y]) => shape.filter((cell) => cell[1] === y))
    .reduce((longest, each) => (each.length > longest.length ? each : longest));
  const hasWord = word !== "" && row.length > 1;
  return (
    <g transform={placedAt(corner)} fill="none" {...ROUND}>
      <path
        d={outline(shape, seed, 6)}
        fill={isGood ? "#fffbe0d8" : "#ffd9c2c4"}
        stroke={JOINT}
        stroke-width="6"
        stroke-dasharray="16"
      />
      <g transform={placedAt(middleOf(row))}>
        <path
          d={isGood ? "M-26 0l19 19 34-40" : "M-19-19l38 38m0-38l-38 38"}
          transform={hasWord ? "translate(-54)scale(.7)" : undefined}
          stroke={isGood ? "#2c7a2a" : "#96260f"}
          stroke-width={isGood ? 15 : 13}
        />
        {hasWord && (
          <text x="26" y="14" font-size="46" fill={INK} text-anchor="middle">
            {word}
          </text>
        )}
      </g>
    </g>
  );
}

/** A plumb line from the middle of a stone down to its landing. */
export function Plumb({ from, to }: Record<"from" | "to", readonly Cell[]>): JSX.Element | null {
  const column = Math.floor(middleOf(from)[0]);
  const heights = (cells: readonly Cell[]): number[] =>
    cells.filter(([x]) => x === column).map(([, y]) => y);
  const hook = Math.min(...heights(from)) + 0.5;
  const tip = Math.max(...heights(to)) + 1;
  if (hook - tip < SHORTEST_PLUMB) return null;
  const line = `M0-70V${(tip - hook) * CELL}`;
  return (
    <g transform={placedAt([column + 0.5, tip])} stroke={JOINT} {...ROUND}>
      <path d={line} stroke="#fff7e6c0" stroke-width="11" />
      <path d={line} stroke-width="5" />
      <path d="M0-3l-19-48q0-24 19-28 19 4 19 28z" fill="#ffcd45" stroke-width="6" />
    </g>
  );
}

export function Gap({ cell }: { cell: Cell }): JSX.Element {
  return (
    <g transform={placedAt(cell)} stroke="#3c4556" {...ROUND}>
      <path d="M20-20V-80H80V-20z" fill="#ffffffb0" stroke-width="5" stroke-dasharray="10" />
      <path d="M50-66v32M34-50h32" stroke-width="9" />
    </g>
  );
}

export function Mouse({ cell }: { cell: Cell }): JSX.Element {
  return (
    <g transform={placedAt(cell)} fill="#a8907c" {...ROUND}>
      <path d={disc(31, -52, 14) + disc(69, -52, 14)} />
      <path d={disc(31, -52, 8) + disc(69, -52, 8)} fill="#f3b3a6" />
      <path d="M28 0q-4-50 22-50T72 0z" />
      <path d="M42-31h.1m16 0h.1M50-20h.1" stroke={INK} stroke-width="8" />
    </g>
  );
}

/** Moss and daisies over the lowest row. */
export function Moss({ columns }: { columns: number }): JSX.Element {
  const cushions = (y: number, radius: number): string =>
    times(Math.floor((columns * CELL) / 30), (n) =>
      disc(18 + n * 30, y + noise(n, 1) * 14, radius + noise(n, 2) * 11),
    ).join("");
  const daisies = times(Math.floor(columns / 2), (n): Cell => [110 + n * 200, -94 + (n % 2) * 14]);
  const petals = daisies.flatMap(([x, y]) =>
    times(5, (n) => disc(x + 11 * Math.sin(n * 1.257), y - 11 * Math.cos(n * 1.257), 8)),
  );
  return (
    <>
      <path d={`M4-4V-90H${columns * CELL - 4}V-4z`} fill="#7cc03c90" />
      <path d={cushions(-84, 17)} fill="#3f8a2c" />
      <path d={cushions(-91, 14)} fill="#8cc845" />
      <path d={petals.join("")} fill="#fff" />
      <path d={daisies.map(([x, y]) => disc(x, y, 7)).join("")} fill="#ffbe2e" />
    </>
  );
}
