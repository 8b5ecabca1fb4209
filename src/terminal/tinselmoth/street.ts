import type { Clue } from "../../games/tinselmoth/types.ts";
import type { Area, Canvas } from "../shell/canvas.ts";
import { GOLD, type Style, TEXT, WARNING } from "../shell/style.ts";
import { COLOURS, HOUSE_COLOURS } from "./colours.ts";
import {
  GARLAND,
  GARLAND_ROW,
  HOUSE_HEIGHT,
  HOUSE_WIDTH,
  housePicture,
  withOpenDoor,
} from "./house-art.ts";
import type { Condition, Plot } from "./plots.ts";

const PLOT_WIDTH = HOUSE_WIDTH + 2;

/** From the star on the highest roof down to the caption under the lowest door. */
export const STREET_HEIGHT = 14;

interface Look {
  readonly pane: string;
  /** Its `n` stands for the house's number. */
  readonly sign: string;
  readonly caption: string;
  readonly ink: Style;
}

const LOOKS: Readonly<Record<Condition, Look>> = {
  open: { pane: "[+]", sign: "(n)", caption: "", ink: TEXT },
  "ruled out": { pane: "[-]", sign: "xnx", caption: "ruled out", ink: COLOURS.dark },
  robbed: { pane: "[ ]", sign: "!n!", caption: "ROBBED", ink: WARNING },
  safe: { pane: "[+]", sign: "*n*", caption: "SAFE", ink: COLOURS.safe },
};

/** Where a street of so many houses lies: `left` is house 1's edge, and `top` its highest row. */
export interface Hill {
  readonly left: number;
  readonly top: number;
  readonly houses: number;
}

export function streetWidth(houses: number): number {
  return houses * PLOT_WIDTH;
}

/** The column of a house's middle, and the rows of its roof and of the road before it. */
export function siteOf(hill: Hill, house: number): { x: number; roof: number; road: number } {
  // Three houses take a step each, so that "higher" is plainly uphill on the short street too.
  const climb = hill.houses === 3 ? house - 1 : Math.floor((house - 1) / 2);
  const road = hill.top + STREET_HEIGHT - 2 - climb;
  const x = hill.left + (house - 1) * PLOT_WIDTH + Math.floor(PLOT_WIDTH / 2);
  return { x, roof: road - HOUSE_HEIGHT, road };
}

/** All that belongs to a house, from its star to its caption. */
export function areaOf(hill: Hill, house: number): Area {
  const { x, roof } = siteOf(hill, house);
  const left = x - Math.floor(PLOT_WIDTH / 2);
  return { x: left, y: roof - 1, width: PLOT_WIDTH, height: HOUSE_HEIGHT + 3 };
}

function drawHouse(canvas: Canvas, left: number, roof: number, plot: Plot): void {
  const { number, condition } = plot;
  const isDark = condition === "robbed" || condition === "ruled out";
  const own = condition === "safe" ? COLOURS.safe : HOUSE_COLOURS[number - 1];
  const walls: Style = { ...(isDark ? COLOURS.dark : own), isBold: plot.hasCursor ?? false };
  housePicture(number).forEach((row, down) => {
    const shown = condition === "robbed" ? withOpenDoor(row) : row;
    canvas.write(left + row.search(/\S/), roof + down, shown.trimStart(), walls);
    for (const { index } of row.matchAll(/\[\+\]/g)) {
      canvas.write(
        left + index,
        roof + down,
        LOOKS[condition].pane,
        isDark ? walls : COLOURS.window,
      );
    }
  });
}

function drawPlot(canvas: Canvas, hill: Hill, plot: Plot): void {
  const { x, roof, road } = siteOf(hill, plot.number);
  const left = x - Math.floor(HOUSE_WIDTH / 2);
  const area = areaOf(hill, plot.number);
  const look = LOOKS[plot.condition];
  const ink = plot.hasLantern ? GOLD : look.ink;
  const centred = (y: number, text: string, style: Style): void =>
    canvas.centre(y, text, style, area);

  drawHouse(canvas, left, roof, plot);
  if (plot.condition === "safe") {
    canvas.art(left, roof + GARLAND_ROW, [GARLAND], COLOURS.safe, { o: COLOURS.berry, "*": GOLD });
    centred(roof - 1, "*", GOLD);
  }
  if (plot.hasCursor) centred(roof - 1, "vvv", GOLD);
  if (plot.hasLantern) centred(road - 1, "{(*)}", GOLD);
  if (plot.hasPresent) {
    centred(road - 5, " _8_ ", GOLD);
    centred(road - 4, " [|] ", COLOURS.berry);
  }
  const sign = (plot.hasCursor ? ">>n<<" : look.sign).replace("n", String(plot.number));
  centred(road, ".".repeat(PLOT_WIDTH), COLOURS.snow);
  centred(road, sign, plot.hasCursor ? COLOURS.cursor : ink);
  centred(road + 1, plot.caption ?? look.caption, ink);
}

export function drawStreet(canvas: Canvas, hill: Hill, plots: readonly Plot[]): void {
  for (const plot of plots) drawPlot(canvas, hill, plot);
}

/** The Clue's answer, on the row under the street: an arrow along the houses that he may aim at. */
export function drawClue(canvas: Canvas, hill: Hill, { house, answer }: Clue): void {
  const { x } = siteOf(hill, house);
  const row = hill.top + STREET_HEIGHT;
  const words = `Clue at ${house}: ${answer.toUpperCase()}`;
  const lastStart = hill.left + streetWidth(hill.houses) - words.length;
  const start = Math.max(hill.left, Math.min(lastStart, x - Math.floor(words.length / 2)));
  const arrow = (mark: string, length: number): string => mark.repeat(Math.max(0, length - 1));
  if (answer === "lower") canvas.write(hill.left, row, arrow("<", start - hill.left), GOLD);
  canvas.write(start, row, words, GOLD);
  if (answer === "higher") {
    canvas.write(start + words.length + 1, row, arrow(">", lastStart - start), GOLD);
  }
}
