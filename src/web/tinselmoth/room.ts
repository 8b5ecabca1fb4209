// Finds room on the street for what a round brings to it, so that nothing hides a house's number.
import { type Layout, near, type Point, type Size } from "./layout.ts";

/** A rectangle, by its middle. */
export interface Box extends Point, Size {}

export function overlap(a: Box, b: Box): number {
  const shared = (axis: keyof Point, extent: keyof Size): number =>
    Math.min(a[extent], b[extent], (a[extent] + b[extent]) / 2 - Math.abs(a[axis] - b[axis]));
  return Math.max(0, shared("x", "width")) * Math.max(0, shared("y", "height"));
}

/** The most that each house's number and its tag take up, as `house.css` draws them. */
export function plateBoxes({ plots, houseWidth, isWinding }: Layout): Box[] {
  const em = Math.max(11, houseWidth * (isWinding ? 0.135 : 0.11));
  const [width, height] = isWinding ? [7 * em, 2.4 * em] : [5 * em, 4 * em];
  return plots.map(({ x, y }) => ({ x, y: y + height / 2 - 0.55 * em, width, height }));
}

/** A box near a house, all in hundredths of the house's width. */
export function boxNear(
  layout: Layout,
  house: number,
  [right, up, width, height]: readonly [number, number, number, number],
): Box {
  const unit = layout.houseWidth / 100;
  return { ...near(layout, house, right, up), width: width * unit, height: height * unit };
}

/** Hiding a number, or leaving the stage, is this many times as bad as hiding anything else. */
const WORSE = 1000;

/** Of these places, the first that hides the least of the numbers, and then of `others`. */
export function clearest<Place extends Box>(
  layout: Layout,
  places: readonly Place[],
  others: readonly Box[] = [],
): Place {
  const { width, height } = layout;
  const stage = { x: width / 2, y: height / 2, width, height };
  const plates = plateBoxes(layout);
  const hidden = (place: Box, boxes: readonly Box[]): number =>
    boxes.reduce((sum, box) => sum + overlap(place, box), 0);
  const harm = (place: Box): number =>
    WORSE * (hidden(place, plates) + place.width * place.height - overlap(place, stage)) +
    hidden(place, others);
  return places.reduce((best, place) => (harm(place) < harm(best) - 1 ? place : best));
}
