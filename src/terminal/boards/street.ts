// The board of houses on a hill, with the moth in the sky above them.
import type { HouseLabel, HouseMarks, Signpost, StreetMarks, Visit } from "../../boards/marks.ts";
import { itemAt } from "../../engine/item-at.ts";
import { counted } from "../../narration/figures.ts";
import { type Area, Canvas } from "../shell/canvas.ts";
import { ARROWS, neighbour } from "../shell/input.ts";
import { GOLD, STRONG, type Style, TEXT, WARNING } from "../shell/style.ts";
import { type Board, type Frame, newsRow } from "./board.ts";
import {
  COLOURS,
  drawMoth,
  HOUSE_COLOURS,
  HOUSES,
  MOON,
  MOTH_HEIGHT,
  MOTH_INKS,
  MOTH_WIDTH,
  mothPicture,
  WIND,
} from "./street-art.ts";

const HOUSE = { width: 9, height: 8, garlandRow: 5 };
const PLOT_WIDTH = HOUSE.width + 2;

/** Where the moth hovers until he sets off. */
const PERCH = { x: 15, y: 1 };
const TALLY = { y: 3, width: 20 };
const GLITTER = "* . ' ";
const FLAKES = 60;

/** In milliseconds. */
const FLIGHT_TIME = 400;

/** In `sign`, the `n` stands for the house's number. */
const LOOKS = {
  open: { pane: "[+]", sign: "(n)", caption: "", ink: TEXT },
  "not aimed here": { pane: "[-]", sign: "xnx", caption: "not aimed", ink: COLOURS.dark },
  robbed: { pane: "[ ]", sign: "!n!", caption: "ROBBED", ink: WARNING },
  safe: { pane: "[+]", sign: "*n*", caption: "SAFE", ink: COLOURS.safe },
};

/** Where a house stands: the column of its middle, and the rows of its roof and of its road. */
interface Site {
  readonly x: number;
  readonly roof: number;
  readonly road: number;
  /** All that belongs to the house, from the star on its roof to its caption. */
  readonly area: Area;
}

/** The street stands in the middle of the canvas. */
function siteOf(canvas: Canvas, { houses }: StreetMarks, house: number): Site {
  // Three houses take a step each, so that "higher" is plainly uphill on the short street too.
  const road =
    newsRow(canvas) - 2 - (houses.length === 3 ? house - 1 : Math.floor((house - 1) / 2));
  const roof = road - HOUSE.height;
  const left =
    Math.floor((canvas.width - houses.length * PLOT_WIDTH) / 2) + (house - 1) * PLOT_WIDTH;
  const area = { x: left, y: roof - 1, width: PLOT_WIDTH, height: HOUSE.height + 3 };
  return { x: left + Math.floor(PLOT_WIDTH / 2), roof, road, area };
}

/** A robber leaves the door open behind him. */
function withOpenDoor(row: string): string {
  return row.replace(/^\|\|_\|/, "||#|").replace(/\|_\|\|$/, "|#||");
}

function drawHouse(
  canvas: Canvas,
  marks: StreetMarks,
  house: HouseMarks,
  hasCursor: boolean,
): void {
  const { number, labels } = house;
  const { roof, road, area } = siteOf(canvas, marks, number);
  const state = (["safe", "not aimed here", "robbed"] satisfies HouseLabel[]).find((label) =>
    labels.includes(label),
  );
  const look = LOOKS[state ?? "open"];
  const isDark = state === "robbed" || state === "not aimed here";
  const own = state === "safe" ? COLOURS.safe : { colour: HOUSE_COLOURS[number - 1] };
  const walls: Style = { ...(isDark ? COLOURS.dark : own), isBold: hasCursor };
  const left = area.x + 1;
  itemAt(HOUSES, number - 1).forEach((row, down) => {
    const shown = state === "robbed" ? withOpenDoor(row) : row;
    canvas.write(left + row.search(/\S/), roof + down, shown.trimStart(), walls);
    for (const { index } of row.matchAll(/\[\+\]/g)) {
      canvas.write(left + index, roof + down, look.pane, isDark ? walls : COLOURS.window);
    }
  });

  const centred = (y: number, text: string, style: Style): void =>
    canvas.centre(y, text, style, area);
  const isGuarded = marks.lanterns.includes(number);
  const hasLantern = isGuarded || (hasCursor && marks.offersLantern);
  if (state === "safe") {
    const inks = { o: COLOURS.berry, "*": GOLD };
    canvas.art(left, roof + HOUSE.garlandRow, ["o~*~o~*~o"], COLOURS.safe, inks);
    centred(roof - 1, "*", GOLD);
  }
  if (hasCursor) centred(roof - 1, "vvv", GOLD);
  if (hasLantern) centred(road - 1, "{(*)}", GOLD);
  if (marks.visit?.presents.includes(number)) {
    centred(road - 5, " _8_ ", GOLD);
    centred(road - 4, " [|] ", COLOURS.berry);
  }
  const ink = hasLantern ? GOLD : look.ink;
  const sign = (hasCursor ? ">>n<<" : look.sign).replace("n", String(number));
  const guardCaption = labels.includes("caught") ? "CAUGHT!" : "GUARDED";
  centred(road, ".".repeat(PLOT_WIDTH), COLOURS.snow);
  centred(road, sign, hasCursor ? { ...GOLD, isReverse: true } : ink);
  centred(road + 1, isGuarded ? guardCaption : look.caption, ink);
}

/** A Clue's answer, with an arrow along the houses that it leaves possible. */
function drawSignpost(canvas: Canvas, marks: StreetMarks, { house, answer }: Signpost): void {
  const words = `Clue at ${house}: ${answer.toUpperCase()}`;
  const first = siteOf(canvas, marks, 1).area.x;
  const last = first + marks.houses.length * PLOT_WIDTH - words.length;
  const centred = siteOf(canvas, marks, house).x - Math.floor(words.length / 2);
  const start = Math.max(first, Math.min(last, centred));
  const arrow = (mark: string, length: number): string => mark.repeat(Math.max(0, length - 1));
  if (answer === "lower") canvas.write(first, newsRow(canvas), arrow("<", start - first), GOLD);
  const end = canvas.write(start, newsRow(canvas), words, GOLD);
  if (answer === "higher") canvas.write(end + 1, newsRow(canvas), arrow(">", last - start), GOLD);
}

function drawStreet(canvas: Canvas, marks: StreetMarks, cursor: string | null): void {
  for (const house of marks.houses) drawHouse(canvas, marks, house, `${house.number}` === cursor);
  if (marks.signpost) drawSignpost(canvas, marks, marks.signpost);
}

function between(from: number, to: number, share: number): number {
  return Math.round(from + (to - from) * share);
}

/** Glitter over the roofs from the house that the moth aimed at, and down to the one he came to. */
function drawTrail(canvas: Canvas, from: Site, to: Site): void {
  const row = Math.min(from.roof, to.roof) - 1;
  const length = Math.abs(to.x - from.x);
  for (let step = 0; step < length; step++) {
    const mark = step % 6 === 4 ? (to.x > from.x ? ">" : "<") : GLITTER.charAt(step % 6);
    canvas.art(between(from.x, to.x, step / length), row, [mark], GOLD, { ".": STRONG });
  }
  for (let y = PERCH.y + MOTH_HEIGHT; y < to.roof; y++) {
    canvas.art(to.x - 2, y, [y % 2 === 0 ? "* . *" : " '*' "], GOLD, { ".": STRONG });
  }
}

/** `flown` runs from 0 to 1: first to the house that he aimed at, then to the one he came to. */
function drawVisit(canvas: Canvas, marks: StreetMarks, visit: Visit, flown: number): void {
  const [from, to] = [siteOf(canvas, marks, visit.aimed), siteOf(canvas, marks, visit.target)];
  const leftOver = ({ x }: Site): number =>
    Math.max(0, Math.min(canvas.width - MOTH_WIDTH, x - Math.floor(MOTH_WIDTH / 2)));
  const [aimed, landed] = [leftOver(from), leftOver(to)];
  if (flown < 1) {
    const x =
      flown < 0.5 ? between(PERCH.x, aimed, flown * 2) : between(aimed, landed, flown * 2 - 1);
    drawMoth(canvas, x, PERCH.y, "scheming");
    return;
  }
  drawTrail(canvas, from, to);
  drawMoth(canvas, landed, PERCH.y, visit.isCaught ? "dazzled" : "gleeful");
  const x = landed >= TALLY.width + 6 ? landed - TALLY.width - 4 : landed + MOTH_WIDTH + 4;
  const tally = (label: string, points: number): string =>
    label + `+${points}`.padStart(TALLY.width - label.length);
  if (visit.isCaught) canvas.write(x, TALLY.y, tally("CAUGHT!", visit.points.catch), GOLD);
  else canvas.write(x, TALLY.y, "HE GOT AWAY!", WARNING);
  const found = visit.presents.filter((house) => visit.guarded.includes(house)).length;
  const presents = tally(counted(found, "present"), found * visit.points.present);
  if (found > 0) canvas.write(x, TALLY.y + 1, presents, STRONG);
}

/** Snow falls only in open sky, so that no flake is taken for part of a picture or a word. */
function drawSnow(canvas: Canvas): void {
  for (let flake = 1; flake <= FLAKES; flake++) {
    const x = (flake * flake * 7 + flake * 30) % 79;
    const y = 1 + ((flake * 5) % 17);
    const isClear = [-1, 0, 1].every((down) =>
      [-2, -1, 0, 1, 2].every((across) => canvas.cellAt(x + across, y + down)?.glyph === " "),
    );
    if (isClear) canvas.write(x, y, flake % 3 ? "." : "'", COLOURS.flake);
  }
}

/** Once the game is over, the sky is left free for the game's own report. */
function draw(canvas: Canvas, frame: Frame<StreetMarks>): void {
  const { marks, figures = [], score, cursor, hint, sinceMove, result } = frame;
  canvas.write(44, 0, figures.map(({ label, value }) => `${label} ${value}`).join("  "));
  canvas.flushRight(0, `Score ${score}`, STRONG);
  if (!result && marks.visit) drawVisit(canvas, marks, marks.visit, sinceMove / FLIGHT_TIME);
  else if (!result) {
    canvas.art(1, 2, marks.isWindy ? WIND : MOON, marks.isWindy ? COLOURS.wind : COLOURS.moon);
    drawMoth(canvas, PERCH.x, PERCH.y, marks.moth === "frozen" ? "dazzled" : "scheming");
  }
  drawStreet(canvas, marks, cursor);
  for (const { number } of marks.visit ? [] : marks.houses) {
    const { area } = siteOf(canvas, marks, number);
    canvas.target(area, frame.mouseTarget(String(number)));
    const odds = hint?.fractions?.[number];
    if (!odds) continue;
    if (hint?.places.includes(String(number))) canvas.centre(area.y, `[[${odds}]]`, GOLD, area);
    else canvas.centre(area.y, ` ${odds} `, TEXT, area);
  }
  drawSnow(canvas);
}

export const streetBoard: Board<StreetMarks> = {
  defaults: {
    colour: COLOURS.moth.colour,
    ground: "#141433",
    art: mothPicture("scheming"),
    inks: { ...MOTH_INKS, ">": COLOURS.antennae, "<": COLOURS.antennae },
    moveHelp: "Type a house's number.",
  },
  animationTime: FLIGHT_TIME,
  cursorKeys: ({ houses }) => ({ key: `1-${houses.length}`, does: "choose" }),
  /** On the nearest house that is still in question. */
  placeCursor({ marks: { houses } }, previous = String(Math.ceil(houses.length / 2))): string {
    const away = ({ number }: HouseMarks): number => Math.abs(number - Number(previous));
    const [nearest] = houses
      .filter(({ labels }) => !labels.includes("safe") && !labels.includes("not aimed here"))
      .sort((a, b) => away(a) - away(b));
    return String(nearest?.number ?? previous);
  },
  moveCursor({ code }, cursor, targets): string | undefined {
    const step = ARROWS[code];
    // Up is uphill, as Right is.
    return step ? neighbour(targets, cursor, step.x - step.y) : /^Digit(\d)$/.exec(code)?.[1];
  },
  draw,
  plain(marks, figures): string[] {
    const canvas = new Canvas({
      width: marks.houses.length * PLOT_WIDTH,
      height: 24,
    });
    drawStreet(canvas, marks, null);
    return [...canvas.lines().filter(Boolean), figures.join("   ")];
  },
};
