// The wall as a board of the turn-based screen, with the stones to come beside it.
import { AIMING_KEYS, LAY, tapOn } from "../../boards/aiming.ts";
import {
  type Cell,
  cornered,
  HEADROOM,
  type WallMarks,
  type WallStone,
} from "../../boards/wall.ts";
import { numeral } from "../../narration/figures.ts";
import { Canvas, type Point } from "../shell/canvas.ts";
import { FAINT, GOOD, type Style } from "../shell/style.ts";
import { type Board, type Frame, newsRow } from "./board.ts";
import { CELL_WIDTH, cellArea, drawWall, grainOf, plainWall, WOOD } from "./wall.ts";

const TURF: Style = { colour: "#a4e878", ground: "#2c5a28" };
/** The room for a stone in the queue, in characters. */
const SLOT = { width: 9, height: 4 };

function grid(columns: number, rows: number): Cell[] {
  return Array.from({ length: columns * rows }, (_, n) => [n % columns, Math.floor(n / columns)]);
}

const enlarged = (cells: readonly Cell[], scale: number): Cell[] =>
  cells.flatMap(([x, y]) =>
    grid(scale, scale).map(([dx, dy]): Cell => [x * scale + dx, y * scale + dy]),
  );

/** The same wall with each cell `scale` times as wide and high. */
function magnified(marks: WallMarks, scale: number): WallMarks {
  const big = <Part extends { readonly cells: readonly Cell[] }>(part: Part): Part => ({
    ...part,
    cells: enlarged(part.cells, scale),
  });
  return {
    kind: "wall",
    rows: marks.rows * scale,
    columns: marks.columns * scale,
    stones: marks.stones.map(big),
    held: marks.held && big(marks.held),
    landing: marks.landing && big(marks.landing),
    places: marks.places?.map((cells) => enlarged(cells, scale)) ?? [],
    gaps: enlarged([...(marks.gaps ?? []), ...(marks.played ?? [])], scale),
    hinted: enlarged(marks.hinted ?? [], scale),
  };
}

function drawQueue(canvas: Canvas, at: Point, queue: readonly WallStone[], across: number): void {
  for (const [index, { type, seed, cells }] of queue.entries()) {
    const x = at.x + (index % across) * SLOT.width;
    const y = at.y + Math.floor(index / across) * SLOT.height + 1;
    canvas.write(x, y, String(index + 1), FAINT);
    const { text, style } = grainOf(type, seed);
    for (const cell of cells) {
      const area = cellArea({ x: x + 2, y }, cell);
      canvas.write(area.x, area.y, text, style);
    }
  }
}

const columnNumbers = (columns: number, scale: number): string =>
  grid(columns, 1)
    .map(([x]) =>
      String(x + 1)
        .padStart(scale)
        .padEnd(scale * CELL_WIDTH),
    )
    .join("");

function draw(canvas: Canvas, frame: Frame<WallMarks>): void {
  const { marks, hint, figures = [], result } = frame;
  const { rows, columns, queue = [] } = marks;
  const turf = newsRow(canvas) - 1;
  const scale = 2 * (rows + HEADROOM) < turf ? 2 : 1;
  const middle = canvas.width >> 1;
  const origin = { x: middle - 14 - columns * scale, y: turf - 1 };
  canvas.write(0, turf, '"'.repeat(canvas.width), TURF);
  canvas.write(origin.x, turf, columnNumbers(columns, scale), TURF);
  drawWall(canvas, origin, magnified({ ...marks, hinted: hint?.cells }, scale), []);
  for (const cell of frame.cursor ? grid(columns, rows + HEADROOM) : []) {
    const target = frame.mouseTarget(tapOn(cell));
    for (const part of enlarged([cell], scale)) canvas.target(cellArea(origin, part), target);
  }

  const panel = { x: middle + 11, y: turf - 17 };
  const score = frame.hasNoScore ? [] : [{ label: "Score", value: numeral(frame.score) }];
  const facts = [...score, ...figures].map(({ label, value }) => `${label} ${value}`);
  if (result && queue.length === 0) canvas.write(panel.x, panel.y + 6, result.verdict, GOOD);
  else canvas.write(panel.x, panel.y, facts.join("  "));
  if (queue.length > 0) canvas.write(panel.x, panel.y + 2, "On the plank, in order", WOOD);
  drawQueue(canvas, { x: panel.x, y: panel.y + 4 }, queue, 3);
}

/** The stone in play is shown unturned with the rest, since a typed move counts turns from that. */
function plain(marks: WallMarks, figures: readonly string[]): string[] {
  const { kind, rows, columns, stones, held, queue = [] } = marks;
  const toLay = held ? [{ ...held, cells: cornered(held.cells).shape }, ...queue] : [];
  const across = 8;
  const plank = new Canvas({ width: across * SLOT.width, height: 2 * SLOT.height });
  drawQueue(plank, { x: 0, y: 0 }, toLay, across);
  return [
    ...plainWall({ kind, rows, columns, stones }),
    `  ${columnNumbers(columns, 1)}`.trimEnd(),
    ...(held ? ["To lay, in order:", ...plank.lines().filter(Boolean)] : []),
    marks.description ?? "",
    ...(figures.length > 0 ? [figures.join("   ")] : []),
  ];
}

export const aimedWallBoard: Board<WallMarks> = {
  defaults: {
    colour: "#a4e878",
    ground: "#15272b",
    art: [
      "      ()()          ",
      "||________________||",
      "||XXXX      ####XX||",
      "||XXXX    XXXX##XX||",
      "||XXXXXXXXXXXXXXXX||",
      '""""""""""""""""""""',
    ],
    inks: {
      "|": WOOD,
      X: grainOf("x").style,
      "#": grainOf("C").style,
      "(": grainOf("P").style,
      ")": grainOf("P").style,
    },
    moveHelp:
      "A move such as 3:1 is the column of the stone's left edge, then its clockwise turns.",
  },
  animationTime: 0,
  cursorKeys: () => ({ key: "Arrows", does: "move, turn, next place" }),
  placeCursor: () => LAY,
  moveCursor: () => undefined,
  pickedBy: ({ code }) => AIMING_KEYS[code],
  draw,
  plain,
};
