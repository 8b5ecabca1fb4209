// What stands beside the wall: figures, the run and the barrow; the plank, the key and the buckets.
import { RACE_LINES } from "../../games/drystone/info.ts";
import { DAYLIGHT_FRAMES } from "../../games/drystone/modes.ts";
import { MOST_BUCKETS, RUN_FOR_A_BUCKET, towardBucket } from "../../games/drystone/site.ts";
import { firstFacing, INITIALS, STONES } from "../../games/drystone/stones.ts";
import type { DrystoneView, Initial } from "../../games/drystone/types.ts";
import { MORTAR_MARK } from "../../games/drystone/wall.ts";
import { clockTime, exactTime, numeral } from "../../narration/figures.ts";
import type { Area, Canvas } from "../shell/canvas.ts";
import { FAINT, GOLD, GOOD, STRONG, type Style, TEXT, WARNING } from "../shell/style.ts";
import { CELL_WIDTH, GRAINS, type Grain, stoneGrain, WOOD } from "./grains.ts";
import { type Layout, PANEL_WIDTH } from "./layout.ts";

const BARROW = ["o===\\____________/", "     |  \\______/", "     |      (O)"];

/** A stone as it appears, in the middle of three cells whose lowest row is `y`. */
function drawStone(canvas: Canvas, x: number, y: number, initial: Initial, style?: Style): void {
  const { cells, width } = firstFacing(initial);
  const grain = stoneGrain(initial);
  for (const [across, up] of cells) {
    canvas.write(x + 3 - width + across * CELL_WIDTH, y - up, grain.text, style ?? grain.style);
  }
}

export function timeOf({
  mode,
  frame,
  over,
}: DrystoneView): readonly [label: string, time: string] {
  if (mode === "daylight") return ["DUSK IN", clockTime(DAYLIGHT_FRAMES - frame)];
  if (mode !== "race" && mode !== "repair") return ["TIME", clockTime(frame)];
  // Nobody can read running hundredths, and they would cost a drawing each frame.
  return ["TIME", over ? exactTime(frame) : exactTime(frame).slice(0, -1)];
}

export function drawFigures(canvas: Canvas, layout: Layout, view: DrystoneView): void {
  const x = layout.leftPanel;
  const top = layout.turf - 14;
  const lines = view.mode === "race" ? `${view.lines} of ${RACE_LINES}` : numeral(view.lines);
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

export function drawBarrow(canvas: Canvas, layout: Layout, view: DrystoneView): void {
  const { x, y } = barrowArea(layout);
  canvas.write(x, y, view.canSwap ? "BARROW" : "BARROW  used", FAINT);
  canvas.art(x, y + 3, BARROW, WOOD);
  if (view.barrow) drawStone(canvas, x + 8, y + 2, view.barrow, view.canSwap ? undefined : FAINT);
}

/** The next stone is the one nearest the wall. */
export function drawPlank(canvas: Canvas, layout: Layout, { queue }: DrystoneView): void {
  const x = layout.rightPanel;
  const y = layout.turf - 16;
  queue.forEach((initial, place) => {
    drawStone(canvas, x + 1 + place * 8, y - 1, initial);
  });
  canvas.write(x, y, `[${"_".repeat(PANEL_WIDTH - 2)}]`, WOOD);
  canvas.write(x + 1, y + 1, "^ NEXT", FAINT);
}

/** Mortar's marks are named only once there is some. */
export function drawLegend(canvas: Canvas, layout: Layout, { buckets, board }: DrystoneView): void {
  const hasMortar = buckets > 0 || board.some((row) => row.includes(MORTAR_MARK));
  const mortar = [
    [GRAINS.mortar, "mortar"],
    [GRAINS.mendable, "to mend"],
  ] as const;
  const entries: readonly (readonly [Grain, string])[] = [
    ...INITIALS.map((initial) => [stoneGrain(initial), STONES[initial].name] as const),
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

export function drawBuckets(canvas: Canvas, layout: Layout, { buckets }: DrystoneView): void {
  const { x, y } = bucketsArea(layout);
  canvas.write(canvas.write(x, y, "MORTAR  ", FAINT), y, `${buckets} of ${MOST_BUCKETS}`, STRONG);
  for (let bucket = 0; bucket < MOST_BUCKETS; bucket++) {
    const side = bucket < buckets ? "|::::|" : "|    |";
    const picture = [" .--.", side, side, "\\____/"];
    const ink = bucket < buckets ? TEXT : FAINT;
    canvas.art(x + bucket * 8, y + 2, picture, ink, { ":": GRAINS.mortar.style });
  }
}
