// Where everything stands on a stage of a given size. The land stretches with the stage, so the
// road is in hundredths of it; what must keep its shape is placed in pixels.
import { itemAt } from "../../../engine/item-at.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The middle of a house's doorstep. */
export interface Plot extends Point {
  /** Which way the road climbs here: 1 to the right, -1 to the left. */
  readonly uphill: 1 | -1;
}

export interface Layout extends Size {
  readonly isWinding: boolean;
  readonly houseWidth: number;
  readonly plots: readonly Plot[];
  /** Where the Tinselmoth hovers between rounds, and how wide he is there. */
  readonly perch: Point & { readonly width: number };
  readonly moon: Point & { readonly radius: number };
  /** The road as a path, cut at each house: stop 0 is its foot, stop 1 is house 1, and so on. */
  road(from: number, to: number): string;
}

/** The three stretches of the winding road, from the bottom, each with the bend that ends it. */
const STRETCHES = [
  { uphill: 1, heightAt: (x: number) => 96.6 - x * 0.0765, bend: "L80 90.5C101 88 101 69 82 67.5" },
  { uphill: -1, heightAt: (x: number) => 61.1 + x * 0.0776, bend: "L24 63C1 61 1 45 22 43" },
  { uphill: 1, heightAt: (x: number) => 44.9 - x * 0.0843, bend: "" },
] as const;

/** How far across each house stands on each stretch, by the number of houses. */
function windingRows(houses: number): number[][] {
  if (houses <= 3) return [[68], [33], [76]];
  return houses <= 5
    ? [[18, 57], [76, 36], [72]]
    : [
        [17, 49, 80],
        [66, 27],
        [57, 85],
      ];
}

/** The moon is behind the moth, `aside` of his widths to the left. */
function moonBy({ x, y, width }: Layout["perch"], aside: number): Layout["moon"] {
  return { x: x - width * aside, y: y - width * 0.08, radius: width * 0.31 };
}

function winding({ width, height }: Size, houses: number): Layout {
  const stopAt = (x: number, row: number): Point & { row: number } => ({
    x,
    y: itemAt(STRETCHES, row).heightAt(x),
    row,
  });
  const homes = windingRows(houses).flatMap((row, index) => row.map((x) => stopAt(x, index)));
  const stops = [stopAt(-5, 0), ...homes, stopAt(105, 2)];
  const perch = { x: width * 0.28, y: height * 0.14, width: Math.min(width * 0.42, height * 0.26) };
  return {
    width,
    height,
    isWinding: true,
    houseWidth: Math.min(width * 0.27, height * 0.148) * (1 + (7 - houses) * 0.05),
    plots: homes.map(({ x, y, row }) => ({
      x: (x * width) / 100,
      y: ((y - 2.4) * height) / 100,
      uphill: itemAt(STRETCHES, row).uphill,
    })),
    perch,
    moon: moonBy(perch, 0.24),
    road: (from, to) =>
      stops
        .slice(from, to + 1)
        .map(({ x, y, row }, index, part) => {
          const last = part[index - 1];
          if (!last) return `M${x} ${y}`;
          return `${last.row === row ? "" : itemAt(STRETCHES, last.row).bend}L${x} ${y}`;
        })
        .join(""),
  };
}

function straight({ width, height }: Size, houses: number): Layout {
  const houseWidth = Math.min(width / (houses + 0.6), height * (houses <= 5 ? 0.285 : 0.27));
  const spacing = Math.min(width / (houses + 0.3), houseWidth * 2.3);
  const foot = height - Math.max(40, height * 0.12);
  const climb = Math.min(height * 0.13, width * 0.09);
  const groundAt = (x: number): number => foot - (climb * x) / width;
  const across = Array.from(
    { length: houses },
    (_, index) => width / 2 + (index - (houses - 1) / 2) * spacing,
  );
  const stops = [-40, ...across, width + 40].map(
    (x) => `${(100 * x) / width} ${(100 * (groundAt(x) + houseWidth * 0.13)) / height}`,
  );
  const sky = groundAt(width / 2) - houseWidth * 1.6;
  const perch = { x: width * 0.5, y: sky * 0.55, width: Math.min(sky * 0.86, width * 0.42) };
  return {
    width,
    height,
    isWinding: false,
    houseWidth,
    plots: across.map((x) => ({ x, y: groundAt(x), uphill: 1 })),
    perch,
    moon: moonBy(perch, 0.42),
    road: (from, to) => `M${stops.slice(from, to + 1).join("L")}`,
  };
}

/** The road winds on an upright stage, and runs straight across any other. */
export function layoutOf(size: Size, houses: number): Layout {
  return size.height > size.width * 0.98 ? winding(size, houses) : straight(size, houses);
}

export function plotOf(layout: Layout, house: number): Plot {
  return itemAt(layout.plots, house - 1);
}

/** A point near a house, in hundredths of its width from the doorstep. */
export function near(layout: Layout, house: number, right: number, up: number): Point {
  const { x, y } = plotOf(layout, house);
  return { x: x + (right * layout.houseWidth) / 100, y: y - (up * layout.houseWidth) / 100 };
}

/** The style that puts an element at a point. */
export function cssAt({ x, y }: Point): { left: string; top: string } {
  return { left: `${x}px`, top: `${y}px` };
}

/** The transform that draws art at a point. */
export function placed({ x, y }: Point, scale: number): string {
  return `translate(${x} ${y})scale(${scale})`;
}
