import type { Hint } from "../../bots/playbook.ts";
import { wouldPop } from "../../games/bubbles/outlook.ts";
import { nameOf, SIDE, type Square, squareNamed } from "../../games/bubbles/squares.ts";
import type { BubblesView, PopEvent } from "../../games/bubbles/types.ts";
import type { Change } from "../../match/match.ts";
import { bubblesNarrator } from "../../narration/bubbles.ts";
import { told } from "../../narration/narrator.ts";
import type { Area, Canvas } from "../shell/canvas.ts";
import type { KeyHint } from "../shell/footer.ts";
import type { Screen, Stage } from "../shell/game-ui.ts";
import { ARROWS, confirms, type Key } from "../shell/input.ts";
import { FAINT, GOLD, STRONG, type Style, WARNING } from "../shell/style.ts";
import { WATER } from "./art.ts";
import { marksOf, POP_TIME, pointOf } from "./marks.ts";
import { drawFigures, drawLegend, drawResult, drawSeabed } from "./panels.ts";

/** A square is twice as many columns wide as rows high, so that it looks square. */
const SQUARE = { width: 4, height: 2 };

/** Inside the frame. A blank column stands on both sides of every mark, for the cursor's brackets. */
const BOARD: Area = { x: 24, y: 3, width: SIDE * SQUARE.width + 1, height: SIDE * SQUARE.height };

const FRAME = [
  `.${"~".repeat(BOARD.width)}.`,
  ...new Array<string>(BOARD.height).fill(`|${" ".repeat(BOARD.width)}|`),
  `'${"-".repeat(BOARD.width)}'`,
];

const POOL: Style = { ground: "#04285c" };
const CURSOR: Style = { ...STRONG, ground: "#3c4894" };
const NEWS_ROW = 20;

/** Where the cursor starts. In a lesson it stands clear of the prepared bubbles. */
const START = "d4";
const LESSON_START = "f6";

const HEAT_MAP: KeyHint = { key: "M", does: "heat map", code: "KeyM" };

function areaOf(square: Square): Area {
  const { x, y } = pointOf(square);
  return { x: BOARD.x + 1 + x * SQUARE.width, y: BOARD.y + y * SQUARE.height, ...SQUARE };
}

/** Not every terminal's font has a multiplication sign. */
const inAscii = (sentence: string): string => sentence.replaceAll("×", "x");

type BubblesStage = Pick<Stage<BubblesView>, "match" | "redraw">;

export class BubblesScreen implements Screen<BubblesView> {
  readonly #stage: BubblesStage;
  /** The square that a lesson asks for. */
  readonly #goal: string | null;
  #cursor: Square;
  #movedAt = Number.NEGATIVE_INFINITY;
  #isAwaitingAnswer = false;
  #refusal: string | null = null;
  #hint: Hint | null = null;
  /** Someone who only watches has no key for it, and sees it with every hint. */
  #wantsHeat: boolean;

  constructor(stage: BubblesStage, goal: string | null = null) {
    this.#goal = goal;
    this.#cursor = squareNamed(goal ? LESSON_START : START) ?? 0;
    this.#stage = stage;
    this.#wantsHeat = stage.match.isWatched;
  }

  hints(): readonly KeyHint[] {
    return [
      { key: "Arrows", does: "move" },
      { key: "Enter", does: "place", code: "Enter" },
      ...(this.#hint ? [HEAT_MAP] : []),
    ];
  }

  press(key: Key): boolean {
    const step = ARROWS[key.code];
    const { x, y } = pointOf(this.#cursor);
    if (step) this.#aim(((y + step.y + SIDE) % SIDE) * SIDE + ((x + step.x + SIDE) % SIDE));
    else if (confirms(key)) void this.#place(this.#cursor);
    else if (key.code === HEAT_MAP.code && this.#hint) this.#wantsHeat = !this.#wantsHeat;
    else return false;
    return true;
  }

  advise(hint: Hint | null): void {
    this.#hint = hint;
    if (hint) this.#aim(squareNamed(hint.move) ?? this.#cursor);
  }

  show(_view: BubblesView, change: Change, now: number): void {
    this.#movedAt = change === "move" ? now : Number.NEGATIVE_INFINITY;
    this.#isAwaitingAnswer = false;
    this.#refusal = null;
  }

  isMoving(now: number): boolean {
    return now - this.#movedAt < POP_TIME;
  }

  draw(canvas: Canvas, now: number): void {
    const { view, isWatched } = this.#stage.match;
    const cursor = view.over || isWatched ? null : nameOf(this.#cursor);
    const preview = cursor ? wouldPop(view, cursor) : null;
    const sinceMove = now - this.#movedAt;
    const hint = this.#hint;
    const goal = view.turn === 0 ? this.#goal : null;
    const showsHeat = this.#wantsHeat && hint !== null;
    const moment = { cursor, preview, hint, goal, showsHeat, sinceMove };

    this.#drawBoard(canvas, cursor);
    marksOf(view, moment).forEach(({ lines, style }, square) => {
      const area = areaOf(square);
      canvas.art(area.x, area.y, lines, style);
      canvas.target(area, { hover: () => this.#aim(square), click: () => this.#place(square) });
    });
    if (view.blockerFirst) canvas.flushRight(0, "Blocker lands first", FAINT);
    drawSeabed(canvas);
    if (view.over) drawResult(canvas, view);
    else {
      drawFigures(canvas, view, sinceMove);
      drawLegend(canvas, view, moment);
    }
    this.#drawNews(canvas, view, preview);
  }

  #drawBoard(canvas: Canvas, cursor: string | null): void {
    canvas.fill(BOARD, POOL);
    canvas.art(BOARD.x - 1, BOARD.y - 1, FRAME, WATER);
    for (let index = 0; index < SIDE; index++) {
      const diagonal = index * SIDE + index;
      const [letter = "", digit = ""] = nameOf(diagonal);
      const { x, y } = areaOf(diagonal);
      canvas.write(x + 1, BOARD.y - 2, letter, cursor?.includes(letter) ? STRONG : FAINT);
      canvas.write(BOARD.x - 3, y, digit, cursor?.includes(digit) ? STRONG : FAINT);
    }
    if (!cursor) return;
    const { x, y } = areaOf(this.#cursor);
    for (const row of [y, y + 1]) canvas.write(x - 1, row, "[   ]", CURSOR);
  }

  /** What the last move caused; under it, what the next one would, or why it was refused. */
  #drawNews(canvas: Canvas, view: BubblesView, preview: PopEvent | null): void {
    const events = view.events.filter(({ type }) => type === "pop" || type === "blocker");
    canvas.centre(NEWS_ROW, inAscii(told(bubblesNarrator, { ...view, events })));
    if (this.#refusal) {
      canvas.centre(NEWS_ROW + 1, this.#refusal, WARNING);
    } else if (preview && !this.#goal) {
      const outcome = inAscii(bubblesNarrator.sentence(preview, view));
      canvas.centre(NEWS_ROW + 1, `Play ${nameOf(this.#cursor)}? ${outcome}`, GOLD);
    }
  }

  #aim(square: Square): void {
    if (square !== this.#cursor) this.#refusal = null;
    this.#cursor = square;
  }

  async #place(square: Square): Promise<void> {
    this.#aim(square);
    if (this.#isAwaitingAnswer) return;
    const { match } = this.#stage;
    // Only a legal move is worth waiting for. The refusal of any other must not hold up the next.
    this.#isAwaitingAnswer = match.moves.includes(nameOf(square));
    const refusal = await match.send(nameOf(square));
    if (refusal === null) return;
    this.#isAwaitingAnswer = false;
    if (square === this.#cursor) this.#refusal = refusal;
    this.#stage.redraw();
  }
}
