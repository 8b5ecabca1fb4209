// What stands around Drystone's wall: the hillside, the figures and the barrow on the left, and the
// plank, the legend and the buckets on the right.
import { wallSize } from "../../boards/drystone.ts";
import { HEADROOM } from "../../boards/wall.ts";
import { dayOf, MODES, type Season, seasonOf } from "../../games/drystone/modes.ts";
import { MOST_BUCKETS, RUN_FOR_A_BUCKET, towardBucket } from "../../games/drystone/site.ts";
import { firstFacing, INITIALS, STONES } from "../../games/drystone/stones.ts";
import type { DrystoneView, Initial } from "../../games/drystone/types.ts";
import { MORTAR_MARK } from "../../games/drystone/wall.ts";
import type { Mode } from "../../games/entry.ts";
import { drystoneNarrator } from "../../narration/drystone.ts";
import { clockTime, exactTime, numeral, timeLeft } from "../../narration/figures.ts";
import { CELL_WIDTH, GRAINS, type Grain, grainOf, WOOD } from "../boards/wall.ts";
import type { Area, Canvas, Point, Size } from "../shell/canvas.ts";
import {
  type Colour,
  FAINT,
  GOLD,
  GOOD,
  STRONG,
  type Style,
  TEXT,
  WARNING,
} from "../shell/style.ts";
import { drawBigFigure, drawFacts, wrap } from "../shell/text.ts";

const PANEL_WIDTH = 24;
const PANEL_GAP = 3;

/** Above the wall is the header. Below it are the turf, two rows for sentences, and the keys. */
const ROWS_ABOVE = 1;
const ROWS_BELOW = 4;

/** Where things stand. All of it rests on the turf, so rows are counted up from there. */
export interface Layout {
  readonly size: Size;
  /** The wall's lower left cell. */
  readonly origin: Point;
  readonly turf: number;
  readonly leftPanel: number;
  readonly rightPanel: number;
}

/** The layout for a canvas of this height, or of the least height that holds the wall. */
export function layoutOf(view: DrystoneView, canvasHeight = 0): Layout {
  const { rows, columns } = wallSize(view);
  const withPosts = (columns + 2) * CELL_WIDTH;
  const width = Math.max(80, withPosts + 2 * (PANEL_WIDTH + PANEL_GAP + 1));
  const height = Math.max(canvasHeight, ROWS_ABOVE + HEADROOM + rows + ROWS_BELOW);
  const leftPost = (width - withPosts) / 2;
  return {
    size: { width, height },
    origin: { x: leftPost + CELL_WIDTH, y: height - ROWS_BELOW - 1 },
    turf: height - ROWS_BELOW,
    leftPanel: leftPost - PANEL_GAP - PANEL_WIDTH,
    rightPanel: leftPost + withPosts + PANEL_GAP,
  };
}

const WEATHER: Readonly<
  Record<Season, { turf: string; colour: Colour; earth: Colour; sun: Colour }>
> = {
  Spring: { turf: `,"'",*"'","'`, colour: "#a4e878", earth: "#205c18", sun: "#ffe680" },
  Summer: { turf: `"|"v",|"'v"`, colour: "#dce468", earth: "#48601c", sun: "#ffd23f" },
  Autumn: { turf: `,~"',&,"~'.`, colour: "#f4a850", earth: "#743c10", sun: "#ffa860" },
  Winter: { turf: "._.-~-._*_", colour: "#ffffff", earth: "#6c8098", sun: "#dce8f4" },
};

const SUN = [" \\ | /", "-- O --", " / | \\"];
const SUN_WIDTH = 7;

function drawHillside(canvas: Canvas, layout: Layout, view: DrystoneView): void {
  const season = seasonOf(view.level);
  const { turf, colour, earth, sun } = WEATHER[season];
  const grass = "".padEnd(canvas.width, turf);
  canvas.write(0, layout.turf, grass, { colour, ground: earth });

  const across = Math.round(dayOf(view) * (PANEL_WIDTH - SUN_WIDTH));
  canvas.art(layout.leftPanel + across, 2, SUN, { colour: sun, isBold: true });

  const title = `${season}, level ${view.level}`;
  canvas.flushRight(0, title, { colour, isBold: true });
}

const BARROW = ["o===\\____________/", "     |  \\______/", "     |      (O)"];

/** A stone as it appears, in the middle of three cells whose lowest row is `y`. */
function drawStone(canvas: Canvas, x: number, y: number, initial: Initial, style?: Style): void {
  const { cells, width } = firstFacing(initial);
  const grain = grainOf(initial);
  for (const [across, up] of cells) {
    canvas.write(x + 3 - width + across * CELL_WIDTH, y - up, grain.text, style ?? grain.style);
  }
}

export function timeOf({
  mode,
  frame,
  over,
}: DrystoneView): readonly [label: string, time: string] {
  const { duskFrame, rankedBy } = MODES[mode];
  if (duskFrame) return ["DUSK IN", timeLeft(duskFrame - frame)];
  if (rankedBy !== "time") return ["TIME", clockTime(frame)];
  // Nobody can read running hundredths, and they would cost a drawing each frame.
  return ["TIME", over ? exactTime(frame) : exactTime(frame).slice(0, -1)];
}

function drawFigures(canvas: Canvas, layout: Layout, view: DrystoneView): void {
  const x = layout.leftPanel;
  const top = layout.turf - 14;
  const { goalLines } = MODES[view.mode];
  const lines = goalLines ? `${view.lines} of ${goalLines}` : numeral(view.lines);
  const figure = (down: number, label: string, value: string, ink = STRONG): void => {
    canvas.write(canvas.write(x, top + down, label.padEnd(8), FAINT), top + down, value, ink);
  };
  figure(0, "SCORE", numeral(view.score), GOLD);
  figure(1, "LINES", lines);
  figure(2, ...timeOf(view));
  figure(4, "RUN", `${view.run} snug`);

  const done = towardBucket(view.run);
  const toGo = RUN_FOR_A_BUCKET - done;
  canvas.art(x, top + 5, [`[${"#".repeat(done)}${"-".repeat(toGo)}]`], FAINT, { "#": GOOD });
  canvas.write(
    x + 13,
    top + 5,
    view.snug ? "lands snug" : "over a gap",
    view.snug ? GOOD : WARNING,
  );
  const isFull = view.buckets === MOST_BUCKETS;
  canvas.write(x, top + 6, isFull ? "Every bucket is full" : `${toGo} more for a bucket`, FAINT);
}

export function barrowArea({ leftPanel, turf }: Layout): Area {
  return { x: leftPanel, y: turf - 6, width: PANEL_WIDTH, height: 6 };
}

function drawBarrow(canvas: Canvas, layout: Layout, view: DrystoneView): void {
  const { x, y } = barrowArea(layout);
  canvas.write(x, y, view.canSwap ? "BARROW" : "BARROW  used", FAINT);
  canvas.art(x, y + 3, BARROW, WOOD);
  if (view.barrow) drawStone(canvas, x + 8, y + 2, view.barrow, view.canSwap ? undefined : FAINT);
}

/** The next stone is the one nearest the wall. */
function drawPlank(canvas: Canvas, layout: Layout, { queue }: DrystoneView): void {
  const x = layout.rightPanel;
  const y = layout.turf - 16;
  queue.forEach((initial, place) => {
    drawStone(canvas, x + 1 + place * 8, y - 1, initial);
  });
  canvas.write(x, y, `[${"_".repeat(PANEL_WIDTH - 2)}]`, WOOD);
  canvas.write(x + 1, y + 1, "^ NEXT", FAINT);
}

/** Mortar's marks are named only once there is some. */
function drawLegend(canvas: Canvas, layout: Layout, { buckets, board }: DrystoneView): void {
  const hasMortar = buckets > 0 || board.some((row) => row.includes(MORTAR_MARK));
  const mortar = [
    [GRAINS.mortar, "mortar"],
    [GRAINS.mendable, "to mend"],
  ] as const;
  const entries: readonly (readonly [Grain, string])[] = [
    ...INITIALS.map((initial) => [grainOf(initial), STONES[initial].name] as const),
    [GRAINS.snugLanding, "snug"],
    [GRAINS.looseLanding, "not snug"],
    ...(hasMortar ? mortar : []),
  ];
  entries.forEach(([grain, name], index) => {
    const y = layout.turf - 13 + Math.floor(index / 2);
    const x = canvas.write(layout.rightPanel + (index % 2) * 12, y, grain.text, grain.style);
    canvas.write(x + 1, y, name, FAINT);
  });
}

export function bucketsArea({ rightPanel, turf }: Layout): Area {
  return { x: rightPanel, y: turf - 6, width: PANEL_WIDTH, height: 6 };
}

function drawBuckets(canvas: Canvas, layout: Layout, { buckets }: DrystoneView): void {
  const { x, y } = bucketsArea(layout);
  canvas.write(canvas.write(x, y, "MORTAR  ", FAINT), y, `${buckets} of ${MOST_BUCKETS}`, STRONG);
  for (let bucket = 0; bucket < MOST_BUCKETS; bucket++) {
    const side = bucket < buckets ? "|::::|" : "|    |";
    const picture = [" .--.", side, side, "\\____/"];
    const ink = bucket < buckets ? TEXT : FAINT;
    canvas.art(x + bucket * 8, y + 2, picture, ink, { ":": GRAINS.mortar.style });
  }
}

/** The result takes the place of the figures, the plank and the legend, so the wall stays in sight. */
function drawResult(canvas: Canvas, layout: Layout, view: DrystoneView, { rankedBy }: Mode): void {
  const { leftPanel, rightPanel: x, turf } = layout;
  const [label, figure] =
    rankedBy === "time" && view.won ? timeOf(view) : ["SCORE", numeral(view.score)];
  canvas.write(leftPanel, turf - 14, label, FAINT);
  drawBigFigure(canvas, { x: leftPanel, y: turf - 12 }, figure, PANEL_WIDTH);

  const verdict = wrap(drystoneNarrator.verdict(view), PANEL_WIDTH);
  const top = turf - 18 + verdict.length;
  canvas.art(x, turf - 18, verdict, view.won ? GOOD : GOLD);
  const facts = drystoneNarrator.facts(view);
  drawFacts(canvas, { x, y: top + 1, width: PANEL_WIDTH }, view.score, facts, 1);
  for (const y of [top, top + facts.length + 2]) canvas.write(x, y, "-".repeat(PANEL_WIDTH), WOOD);
}

export function drawScenery(canvas: Canvas, layout: Layout, view: DrystoneView, mode: Mode): void {
  drawHillside(canvas, layout, view);
  drawBarrow(canvas, layout, view);
  drawBuckets(canvas, layout, view);
  if (view.over) drawResult(canvas, layout, view, mode);
  else {
    drawFigures(canvas, layout, view);
    drawPlank(canvas, layout, view);
    drawLegend(canvas, layout, view);
  }
}
