// Where the lanterns, the signpost, the moth and the captions go, so that none hides a house's number.
import type { Signpost, Visit } from "../../../boards/marks.ts";
import { type Layout, near, type Point, plotOf, type Size } from "./layout.ts";

/** A rectangle, by its middle. */
interface Box extends Point, Size {}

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
function boxNear(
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
function clearest<Place extends Box>(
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

// Lengths are in hundredths of a house's width.
export const ATTIC = 112;
export const MOTH_WIDTH = 135;
/** How far from the middle of its house a lantern stands. */
export const POST_OFFSET = 26;
/** The height of his middle when he sits on a lantern. */
const SEAT = 140;

const mothBox = (layout: Layout, house: number, right: number, up: number): Box =>
  boxNear(layout, house, [right, up, MOTH_WIDTH * 0.9, MOTH_WIDTH * 0.75]);

/** Right (1) and left (-1), with the side that faces the middle of the stage first. */
function sidesOf({ width }: Layout, { x }: Point): number[] {
  return x < width / 2 - 1 ? [1, -1] : [-1, 1];
}

/** The side of a house where its lantern stands, with room for him on top: 1 is the right. */
export function postSide(layout: Layout, house: number): number {
  const seats = sidesOf(layout, plotOf(layout, house)).map((side) => ({
    ...mothBox(layout, house, side * POST_OFFSET, SEAT),
    side,
  }));
  return clearest(layout, seats).side;
}

/** Where he ends: on the lantern that dazzled him, or at the top of the house that he robbed. */
export function landingOf(layout: Layout, visit: Visit): Box {
  const { target } = visit;
  if (visit.isCaught) return mothBox(layout, target, postSide(layout, target) * POST_OFFSET, SEAT);
  const heights = [ATTIC + 30, ATTIC + 10, ATTIC - 10];
  return clearest(
    layout,
    heights.map((up) => mothBox(layout, target, 0, up)),
  );
}

export function presentAt(layout: Layout, house: number): Point {
  return near(layout, house, postSide(layout, house) * -36, 18);
}

interface SignpostPlace {
  readonly foot: Point;
  readonly scale: number;
  /** 1 to the right, -1 to the left. */
  readonly points: number;
}

/** It points along the road, or back at its house if he is aiming there. */
export function signpostOf(layout: Layout, { house, answer }: Signpost): SignpostPlace {
  const { x, y, uphill } = plotOf(layout, house);
  const scale = Math.max(0.72, layout.houseWidth / 125);
  const way = answer === "lower" ? -uphill : uphill;
  const reach = layout.houseWidth * 0.4 + 42 * scale;
  const boards = [1, -1, 0.6, -0.6].map((share) => ({
    x: x + way * share * reach,
    y: y - 52 * scale,
    width: 90 * scale,
    height: 50 * scale,
  }));
  // Keep the sign clear of the other houses, or it would seem to belong to one of them.
  const neighbours = layout.plots.flatMap((_, index) =>
    index + 1 === house ? [] : [boxNear(layout, index + 1, [0, 80, 50, 160])],
  );
  const board = clearest(layout, boards, neighbours);
  return {
    foot: { x: board.x, y: y - 2 * scale },
    scale,
    points: answer === "here" ? Math.sign(x - board.x) : way,
  };
}

/** Words on the scene. The height is that of their type. */
interface Caption extends Box {
  readonly text: string;
  readonly isLoud: boolean;
}

/** Steps to either side and up, the best first. */
type Spots = readonly (readonly [aside: number, up: number])[];

const BY_THE_ATTIC: Spots = [
  [0, 36],
  [0, -36],
  [68, 0],
  [0, -66],
];
const BY_THE_PRESENT: Spots = [
  [0, 32],
  [40, 10],
  [0, 50],
];
const BY_THE_MOTH: Spots = [
  [104, 30],
  [104, -6],
  [92, -44],
  [0, 76],
  [70, -76],
  [70, -100],
];

export function captionsOf(layout: Layout, visit: Visit): Caption[] {
  const unit = layout.houseWidth / 100;
  const moth = landingOf(layout, visit);
  const posts = visit.guarded.map((house) =>
    boxNear(layout, house, [postSide(layout, house) * (POST_OFFSET + 8), 48, 52, 96]),
  );
  const captions: Caption[] = [];

  function add(text: string, size: number, subject: Point, spots: Spots): void {
    const height = Math.max(14, Math.round(size * unit));
    const width = height * (0.56 * text.length + 0.3);
    const places = spots.flatMap(([aside, up]) =>
      sidesOf(layout, subject).map((side) => ({
        x: subject.x + side * aside * unit,
        y: subject.y - up * unit,
        width,
        height,
      })),
    );
    const place = clearest(layout, places, [moth, ...posts, ...captions]);
    captions.push({ ...place, text, isLoud: subject === moth });
  }

  const { aimed, target, points } = visit;
  for (const house of visit.presents.filter((each) => visit.guarded.includes(each)))
    add(`+${points.present}`, 20, presentAt(layout, house), BY_THE_PRESENT);
  if (aimed !== target) add("Switched!", 16, near(layout, aimed, 0, ATTIC), BY_THE_ATTIC);
  if (visit.isCaught) add(`+${points.catch}`, 34, moth, BY_THE_MOTH);
  return captions;
}
