import { type Action, actionOf, DEFAULT_BINDINGS } from "../../controls/actions.ts";
import { Pilot } from "../../controls/pilot.ts";
import type { Cell, DrystoneView } from "../../games/drystone/types.ts";
import type { Change, Match } from "../../match/match.ts";
import { drystoneNarrator } from "../../narration/drystone.ts";
import { told } from "../../narration/narrator.ts";
import type { Area, Canvas, Size } from "../shell/canvas.ts";
import type { KeyHint, Screen, Stage } from "../shell/face.ts";
import type { Key } from "../shell/input.ts";
import { TEXT } from "../shell/style.ts";
import { HEADROOM, middleOf } from "./cells.ts";
import { CELL_WIDTH } from "./grains.ts";
import { type Layout, layoutOf, pointOf } from "./layout.ts";
import {
  barrowArea,
  bucketsArea,
  drawBarrow,
  drawBuckets,
  drawFigures,
  drawLegend,
  drawPlank,
  drawResult,
} from "./panels.ts";
import { drawScenery } from "./scenery.ts";
import { drawNotice, drawWall } from "./wall.ts";

const MOSS_TIME = 160;
const MOUSE_HELP = "Click a column to slide, the stone to turn, or its landing place to drop.";

const PLAYING_HINTS: readonly KeyHint[] = [
  { key: "Left, Right", does: "move" },
  { key: "Up", does: "turn", code: "ArrowUp" },
  { key: "Z", does: "turn back", code: "KeyZ" },
  { key: "Down", does: "lower", code: "ArrowDown" },
  { key: "Space", does: "drop", code: "Space" },
  { key: "C", does: "barrow", code: "KeyC" },
  { key: "M", does: "mortar", code: "KeyM" },
  { key: "P", does: "pause", code: "KeyP" },
];

const PAUSED_HINTS: readonly KeyHint[] = [
  { key: "P", does: "go on", code: "KeyP" },
  { key: "R", does: "restart", code: "KeyR" },
];

export class DrystoneScreen implements Screen<DrystoneView> {
  readonly size: Size;
  readonly #match: Match<DrystoneView>;
  readonly #layout: Layout;
  readonly #pilot: Pilot;
  /** Most views only pass a frame, so the last thing worth saying is kept. */
  #news: string;
  #moss: { readonly rows: readonly number[]; readonly until: number } = { rows: [], until: 0 };

  constructor(stage: Stage<DrystoneView>, now: number) {
    this.#match = stage.match;
    this.#layout = layoutOf(stage.match.view);
    this.size = this.#layout.size;
    this.#news = stage.match.isWatched ? "" : MOUSE_HELP;
    this.#pilot = new Pilot(stage.match, now, { onRestart: () => stage.restart() });
  }

  show(view: DrystoneView, change: Change, now: number): void {
    if (change === "jump" || view.events.length > 0) {
      this.#news = view.over ? "" : told(drystoneNarrator, view);
    }
    const clear = view.events.find((event) => event.type === "clear");
    if (change === "jump") this.#moss = { rows: [], until: 0 };
    else if (clear) this.#moss = { rows: clear.rows, until: now + MOSS_TIME };
  }

  isMoving(now: number): boolean {
    const { phase } = this.#pilot;
    const isRunning = !this.#match.isWatched && (phase === "countdown" || phase === "playing");
    return isRunning || now < this.#moss.until;
  }

  tick(now: number): void {
    this.#pilot.advance(now);
  }

  pause(now: number): void {
    if (!this.#match.isWatched) this.#pilot.pause(now);
  }

  hints(): readonly KeyHint[] {
    return this.#pilot.phase === "paused" ? PAUSED_HINTS : PLAYING_HINTS;
  }

  press({ code, stroke, withControl }: Key, now: number): boolean {
    const action = actionOf(DEFAULT_BINDINGS, code);
    if (!action || withControl) return false;
    if (stroke === "tap") this.#pilot.tap(action, now);
    else if (stroke === "down") this.#pilot.press(action, now);
    else this.#pilot.release(action, now);
    return true;
  }

  draw(canvas: Canvas, now: number): void {
    const layout = this.#layout;
    const { view } = this.#match;
    const { phase, countdown } = this.#pilot;
    drawScenery(canvas, layout, view);
    drawWall(canvas, layout, view, now < this.#moss.until ? this.#moss.rows : []);
    drawFigures(canvas, layout, view);
    drawBarrow(canvas, layout, view);
    drawBuckets(canvas, layout, view);
    if (view.over) {
      drawResult(canvas, layout, view);
      return;
    }
    drawPlank(canvas, layout, view);
    drawLegend(canvas, layout);
    canvas.centre(layout.turf + 1, this.#news, TEXT);
    if (phase === "playing") this.#offerMoves(canvas, view);
    else drawNotice(canvas, layout, phase === "paused" ? "PAUSED" : String(countdown));
    if (phase === "paused") this.#offer(canvas, { x: 0, y: 1, ...layout.size }, ["pause"]);
  }

  /** A click on the stone turns it, on its landing place drops it, and on a column slides it there. */
  #offerMoves(canvas: Canvas, { stone }: DrystoneView): void {
    if (!stone) return;
    const layout = this.#layout;
    const height = layout.rows + HEADROOM;
    const areaOf = (cell: Cell): Area => ({
      ...pointOf(layout, cell),
      width: CELL_WIDTH,
      height: 1,
    });
    for (let column = 0; column < layout.columns; column++) {
      const steps = column - middleOf(stone.cells);
      const slide = new Array<Action>(Math.abs(steps)).fill(steps < 0 ? "left" : "right");
      this.#offer(canvas, { ...areaOf([column, height - 1]), height }, slide);
    }
    for (const cell of stone.cells) this.#offer(canvas, areaOf(cell), ["cw"]);
    for (const cell of stone.landing) this.#offer(canvas, areaOf(cell), ["hard"]);
    this.#offer(canvas, barrowArea(layout), ["swap"]);
    this.#offer(canvas, bucketsArea(layout), ["mortar"]);
  }

  #offer(canvas: Canvas, area: Area, actions: readonly Action[]): void {
    canvas.target(area, {
      click: () => {
        for (const action of actions) this.#pilot.tap(action, performance.now());
      },
    });
  }
}
