// The board of eight by eight squares under the sea, with the figures on its left and a legend on
// its right.
import type { SquaresMarks } from "../../boards/marks.ts";
import { distance, NAMES, pieceOn, pointOf, SIDE } from "../../boards/squares.ts";
import { itemAt } from "../../engine/item-at.ts";
import { numeral } from "../../narration/figures.ts";
import type { Canvas, Inks } from "../shell/canvas.ts";
import { ARROWS } from "../shell/input.ts";
import { type Colour, FAINT, GOLD, STRONG, type Style, TEXT } from "../shell/style.ts";
import { drawBigFigure, drawFacts, inAscii, wrap } from "../shell/text.ts";
import { type Board, type Frame, newsRow } from "./board.ts";

type SquaresFrame = Frame<SquaresMarks>;

/** A square is twice as many columns wide as rows high, so that it looks square. */
const SQUARE = { width: 4, height: 2 };

/** Inside the frame. A blank column stands on both sides of each sprite, for the cursor's brackets. */
const POOL = { x: 24, width: SIDE * SQUARE.width + 1, height: SIDE * SQUARE.height };

const FRAME = [
  `.${"~".repeat(POOL.width)}.`,
  ...new Array<string>(POOL.height).fill(`|${" ".repeat(POOL.width)}|`),
  `'${"-".repeat(POOL.width)}'`,
];

/** The first row of the pool and of the panels beside it. */
export const topOf = (canvas: Canvas): number => newsRow(canvas) - 1 - POOL.height;

/** In a window of 23 rows, the letters stand on the pool's rim. */
const LETTERS_ROW = 1;

export const PANELS = { left: 3, right: 61, width: 17 };
const LEGEND_ENTRIES = 6;

const WATER: Style = { colour: "#4aa3c7" };
const WEED: Style = { colour: "#4fcf8f" };
export const FISH: Style = { colour: "#ffaf5f", isBold: true };
const BUBBLE: Style = { colour: "#9ffaff", ground: "#085888", isBold: true };
const BLOCKER: Style = { colour: "#f2616b" };
const LAST: Style = { colour: "#ffa43d", isBold: true };
const THREAT: Style = { colour: "#ff87d7", isBold: true };
const COLD_TO_HOT: readonly Colour[] = ["#5f7f9f", "#6fa8c9", "#d7d7af", "#ffd75f", "#ffaf5f"];

/** What one square looks like: two rows of three characters. */
interface Sprite {
  readonly lines: readonly string[];
  readonly style: Style;
}

const SPRITES = {
  empty: { lines: [" . ", "   "], style: { colour: "#6fa8c9" } },
  dimmedEmpty: { lines: [" x ", "   "], style: { colour: "#5f7f9f" } },
  glowing: { lines: [" : ", " : "], style: { colour: "#afff87", isBold: true } },
  risky: { lines: [" ! ", " ! "], style: { colour: "#ff8787", isBold: true } },
  bubble: { lines: [",-.", "`-'"], style: BUBBLE },
  dimmedBubble: { lines: [",x.", "`-'"], style: { colour: "#5590a8" } },
  wouldPop: {
    lines: [",*.", "`*'"],
    style: { colour: "#ffe680", ground: "#7c6410", isBold: true },
  },
  blocker: { lines: ["\\|/", "/|\\"], style: BLOCKER },
  advised: { lines: [">@<", ">@<"], style: { colour: "#afff87", isBold: true } },
  cursor: { lines: [" + ", " + "], style: STRONG },
} satisfies Record<string, Sprite>;

/** A bubble as it pops, from first to last. */
const BURST: readonly Sprite[] = [
  SPRITES.wouldPop,
  { lines: ["(*)", "(*)"], style: STRONG },
  { lines: ["' '", ". ."], style: { colour: "#6ff2ff", isBold: true } },
];

/** In milliseconds: how long each sprite of a burst lasts, and how much later a neighbour starts. */
const BURST_STEP = 70;
const RIPPLE_STEP = 25;
const POP_TIME = BURST.length * BURST_STEP + distance("a1", "h8") * RIPPLE_STEP;

const SEABED = [
  "      o",
  "   )    .",
  "  (   )",
  "   ) (      o",
  "  (   )   (",
  "__)__(_____)__",
];

const MENU_ART = [
  "  o                o",
  "  ,-. ,-. ,-. ,-.",
  "  `-' `-' `-' `-'",
  "      \\|/        o",
  "  ,-. /|\\  ><>",
  "  `-'          ) (",
  "              (   )  ",
];

const SEABED_INKS: Inks = { "(": WEED, ")": WEED, _: { colour: "#d7c08a" } };

/** A sign goes down the middle of a sprite, so that what is on the square stays in sight. */
function signed({ lines }: Sprite, sign: string, style: Style): Sprite {
  return { lines: lines.map((line) => `${line[0]}${sign}${line[2]}`), style };
}

/** A square's worth, from 0 to 1, as a digit. */
function heatSprite(heat: number): Sprite {
  const digit = Math.round(9 * heat);
  return { lines: [` ${digit} `, "   "], style: { colour: COLD_TO_HOT[digit >> 1] } };
}

function restingSprite(
  { rows, dimmed, glowing, risky, last }: SquaresMarks,
  square: string,
): Sprite {
  const piece = pieceOn(rows, square);
  if (square === last) return signed(SPRITES[piece], "!", LAST);
  if (risky?.includes(square)) return SPRITES.risky;
  if (piece === "empty" && glowing?.includes(square)) return SPRITES.glowing;
  if (piece === "blocker" || !dimmed?.includes(square)) return SPRITES[piece];
  return piece === "empty" ? SPRITES.dimmedEmpty : SPRITES.dimmedBubble;
}

function spriteOn(square: string, frame: SquaresFrame): Sprite {
  const { marks, cursor, hint, showsHeat, sinceMove } = frame;
  const placed = marks.changes?.find((change) => change.type === "place");
  const pop = marks.changes?.find((change) => change.type === "pop");
  if (placed && pop?.lines.flat().includes(square)) {
    const time = sinceMove - distance(placed.square, square) * RIPPLE_STEP;
    const burst = BURST[Math.max(0, Math.floor(time / BURST_STEP))];
    if (burst) return burst;
  }
  const preview = cursor ? marks.previews?.[cursor] : undefined;
  const heat = showsHeat ? hint?.heat[square] : undefined;
  let sprite = restingSprite(marks, square);
  if (hint?.places.includes(square)) sprite = SPRITES.advised;
  else if (preview?.lines.flat().includes(square)) sprite = SPRITES.wouldPop;
  else if (heat !== undefined) sprite = heatSprite(heat);
  else if (square === cursor && sprite === SPRITES.empty) sprite = SPRITES.cursor;
  return square === marks.threatened ? signed(sprite, "?", THREAT) : sprite;
}

function drawSquares(canvas: Canvas, frame: SquaresFrame): void {
  const { cursor, marks } = frame;
  canvas.fill({ ...POOL, y: topOf(canvas) }, { ground: "#04285c" });
  canvas.art(POOL.x - 1, topOf(canvas) - 1, FRAME, WATER);
  for (const square of NAMES) {
    const [letter = "", digit = ""] = square;
    const x = POOL.x + 1 + pointOf(square).x * SQUARE.width;
    const y = topOf(canvas) + pointOf(square).y * SQUARE.height;
    canvas.write(x, LETTERS_ROW, ` ${letter} `, cursor?.includes(letter) ? STRONG : FAINT);
    canvas.write(POOL.x - 3, y, digit, cursor?.includes(digit) ? STRONG : FAINT);
    for (const row of square === cursor ? [y, y + 1] : []) {
      canvas.write(x - 1, row, "[   ]", { ...STRONG, ground: "#3c4894" });
    }
    const { lines, style } = spriteOn(square, frame);
    canvas.art(x, y, lines, style);
    // A thread cannot be drawn between the squares, so its steps are numbered.
    const step = marks.thread?.lastIndexOf(square) ?? -1;
    if (step >= 0) canvas.write(x + 1, y + 1, String((step + 1) % 10), GOLD);
    canvas.target({ x, y, ...SQUARE }, frame.mouseTarget(square));
  }
}

/** The score counts up while the bubbles pop. */
function drawFigures(
  canvas: Canvas,
  { marks, score, hasNoScore, figures = [], sinceMove }: SquaresFrame,
): void {
  const points = marks.changes?.find((change) => change.type === "pop")?.points ?? 0;
  const uncounted = Math.round(points * Math.max(0, 1 - sinceMove / POP_TIME));
  const scores = hasNoScore ? [] : [{ label: "Score", value: numeral(score - uncounted) }];
  const all = [...scores, ...figures];
  all.forEach(({ label, value }, index) => {
    const y = topOf(canvas) + index * 3;
    canvas.write(PANELS.left, y, label.toUpperCase(), FAINT);
    const end = canvas.write(PANELS.left, y + 1, inAscii(value), STRONG);
    if (index === 0 && points > 0) canvas.write(end + 2, y + 1, `+${numeral(points)}`, GOLD);
  });
}

/** Only sprites that the board can have now are named. If there are too many, the first ones go. */
function drawLegend(canvas: Canvas, { marks, cursor, hint, showsHeat }: SquaresFrame): void {
  const { rows, dimmed = [], glowing = [], last, threatened, previews } = marks;
  const hasDimmedEmpty = dimmed.some((square) => pieceOn(rows, square) === "empty");
  const lastPiece = pieceOn(rows, last ?? "");
  const entries: [isShown: unknown, Sprite, meaning: string][] = [
    [true, SPRITES.bubble, "bubble"],
    [cursor && previews, SPRITES.wouldPop, "would pop"],
    [rows.some((row) => row.includes("#")), SPRITES.blocker, "blocker"],
    [
      last,
      signed(SPRITES[lastPiece], "!", LAST),
      lastPiece === "blocker" ? "last blocker" : "last move",
    ],
    [threatened, signed(SPRITES.empty, "?", THREAT), "next blocker"],
    [marks.thread?.length, { lines: ["1 2", "  3"], style: GOLD }, "last moves"],
    [glowing.length > 0, SPRITES.glowing, "can be next"],
    [marks.risky?.length, SPRITES.risky, "gives a cross"],
    [hasDimmedEmpty && !showsHeat, SPRITES.dimmedEmpty, "no line fits"],
    [hint, SPRITES.advised, cursor ? "play here" : "this move"],
    [showsHeat, heatSprite(1), "best, 0 worst"],
  ];
  const shown = entries.filter(([isShown]) => isShown).slice(-LEGEND_ENTRIES);
  shown.forEach(([, { lines, style }, meaning], index) => {
    canvas.art(PANELS.right, topOf(canvas) + index * 3, lines, style);
    canvas.write(PANELS.right + 5, topOf(canvas) + index * 3, meaning, FAINT);
  });
}

function draw(canvas: Canvas, frame: SquaresFrame): void {
  const { left, right, width } = PANELS;
  const top = topOf(canvas);
  const { score, result } = frame;
  drawSquares(canvas, frame);
  canvas.art(left - 1, newsRow(canvas) - SEABED.length, SEABED, WATER, SEABED_INKS);
  if (!result || frame.hasNoScore) {
    drawFigures(canvas, frame);
    drawLegend(canvas, frame);
    return;
  }
  canvas.write(left, top, "SCORE", FAINT);
  drawBigFigure(canvas, { x: left, y: top + 2 }, numeral(score), width);
  canvas.write(right, top, "GAME OVER", GOLD);
  canvas.art(right, top + 2, wrap(result.verdict.replace(/\w$/, "$&."), width), TEXT);
  drawFacts(canvas, { x: right, y: top + 6, width }, score, result.facts, 2);
}

export const squaresBoard: Board<SquaresMarks> = {
  defaults: {
    colour: "#6ff2ff",
    ground: "#04223f",
    art: MENU_ART,
    inks: {
      ...SEABED_INKS,
      ...inksOf(",-.`'", BUBBLE),
      ...inksOf("<>", FISH),
      ...inksOf("\\|/", BLOCKER),
    },
    moveHelp: 'Type an empty square, such as d4. "." is empty, "o" a bubble and "#" a blocker.',
  },
  animationTime: POP_TIME,
  hasFreeCursor: true,
  hasHeatMap: true,
  cursorKeys: () => ({ key: "Arrows", does: "move" }),
  /** It stays where it was, unless only other squares glow. */
  placeCursor: ({ marks: { glowing = [] } }, previous = "d4") =>
    glowing.includes(previous) ? previous : (glowing[0] ?? previous),
  moveCursor({ code }, cursor): string | undefined {
    const step = ARROWS[code];
    const { x, y } = pointOf(cursor);
    return (
      step && itemAt(NAMES, ((y + step.y + SIDE) % SIDE) * SIDE + ((x + step.x + SIDE) % SIDE))
    );
  },
  preview({ previews }, square): string | undefined {
    const preview = previews?.[square];
    return preview && `Play ${square}? ${preview.description}`;
  },
  draw,
  plain: ({ rows, threatened }, figures) => [
    "  a b c d e f g h",
    ...rows.map((row, index) => [index + 1, ...row].join(" ")),
    [...figures, ...(threatened ? [`Next blocker ${threatened}`] : [])].join("   "),
  ],
};

function inksOf(glyphs: string, style: Style): Inks {
  return Object.fromEntries([...glyphs].map((glyph) => [glyph, style]));
}
