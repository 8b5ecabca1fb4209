import { drystoneMarks, spoilsHint, wallSize } from "../../boards/drystone.ts";
import { HEADROOM } from "../../boards/wall.ts";
import type { Hint } from "../../bots/playbook.ts";
import {
  type Action,
  actionOf,
  type Bindings,
  bindingsOf,
  keyName,
} from "../../controls/actions.ts";
import { GameLoop } from "../../controls/game-loop.ts";
import { handlingOf, repeats } from "../../controls/repeat.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import type { Change, Match } from "../../match/match.ts";
import { drystoneNarrator } from "../../narration/drystone.ts";
import { told } from "../../narration/narrator.ts";
import { BETWEEN_POSTS, cellArea, drawWall, middleOf } from "../boards/wall.ts";
import type { Area, Canvas, Size } from "../shell/canvas.ts";
import { isShellKey, type KeyHint, minor } from "../shell/footer.ts";
import type { Screen, Stage, Tip } from "../shell/game-ui.ts";
import { confirms, type Key } from "../shell/input.ts";
import { drawFrame } from "../shell/page.ts";
import { GOLD, STRONG, TEXT } from "../shell/style.ts";
import { barrowArea, bucketsArea, drawScenery, type Layout, layoutOf, timeOf } from "./scenery.ts";

/** The rows from the turf up to the word PAUSED: high on the usual wall, and clear of a low one. */
const NOTICE_HEIGHT = 12;

/** In milliseconds. */
const MOSS_TIME = 160;

/** In milliseconds. A held key is repeated, so one that is silent for this long has lost its release. */
const LONGEST_SILENCE = 2000;

const SNUG_TIP: Tip = { lesson: "drystone-snug", text: drystoneNarrator.steps[1].text };

/** These act once while their key is held, as a repeat would cost a stone, a bucket or the game. */
const ONCE: readonly Action[] = ["hard", "mortar", "pause", "restart"];

/** A word or a figure, framed, in the middle of the screen. */
function drawNotice(canvas: Canvas, layout: Layout, text: string): void {
  const edge = `+${"-".repeat(text.length + 4)}+`;
  const top = layout.turf - NOTICE_HEIGHT;
  [edge, `|  ${text}  |`, edge].forEach((line, down) => {
    canvas.centre(top + down, line, { ...GOLD, ...BETWEEN_POSTS });
  });
}

const START: KeyHint = { key: "Enter", does: "start the clock", code: "Enter" };

/** Every key, framed, over the wall. */
function drawKeys(canvas: Canvas, keys: readonly KeyHint[]): void {
  const area = { x: canvas.width / 2 - 14, y: 5, width: 27, height: keys.length + 5 };
  canvas.fill(area, BETWEEN_POSTS);
  drawFrame(canvas, area, GOLD);
  canvas.centre(area.y, "  The keys  ", GOLD);
  keys.forEach((hint, index) => {
    canvas.write(area.x + 2, area.y + 2 + index, hint.key, STRONG);
    canvas.write(area.x + 15, area.y + 2 + index, hint.does, TEXT);
  });
  canvas.centre(area.y + keys.length + 3, "Enter starts the clock", GOLD);
}

export class DrystoneScreen implements Screen<DrystoneView> {
  readonly size: Size;
  readonly #match: Match<DrystoneView>;
  readonly #loop: GameLoop;
  readonly #bindings: () => Bindings;
  /** When the terminal last told of each key that is held. */
  readonly #heardAt = new Map<Action, number>();
  /** Most views only pass a frame, so the last thing worth saying is kept. */
  #news = "";
  readonly #flow: Stage<DrystoneView>["flow"];
  /** A daily challenge has one try, so a newcomer reads the keys before its clock starts. */
  #showsKeys: boolean;
  #hint: Hint | null = null;
  #moss: { readonly rows: readonly number[]; readonly until: number } = { rows: [], until: 0 };

  constructor(stage: Stage<DrystoneView>, now: number) {
    this.#match = stage.match;
    this.size = layoutOf(stage.match.view).size;
    this.#bindings = () => bindingsOf(stage.settings());
    this.#loop = new GameLoop(stage.match, now, {
      flow: stage.flow,
      handling: () => handlingOf(stage.settings()),
      onRestart: () => stage.restart(),
    });
    this.#flow = stage.flow;
    const isNewcomer = !stage.settings().taught?.includes(SNUG_TIP.lesson);
    this.#showsKeys = isNewcomer && Boolean(this.#flow?.header.daily) && !this.#flow?.ending;
    if (this.#showsKeys) this.#loop.pause(now);
  }

  show(view: DrystoneView, change: Change, now: number): void {
    if (change === "jump" || view.events.length > 0) {
      this.#news = view.over ? "" : told(drystoneNarrator, view);
    }
    const clear = view.events.find((event) => event.type === "clear");
    if (change === "jump") this.#moss = { rows: [], until: 0 };
    else if (clear) this.#moss = { rows: clear.rows, until: now + MOSS_TIME };
  }

  spoilsHint(before: DrystoneView, after: DrystoneView): boolean {
    return spoilsHint(before, after, this.#hint ?? undefined);
  }

  advise(hint: Hint | null): void {
    this.#hint = hint;
    if (hint) this.#news = "";
  }

  isMoving(now: number): boolean {
    const { phase } = this.#loop;
    const isRunning =
      !this.#match.isWatched &&
      !this.#flow?.ending &&
      (phase === "countdown" || phase === "playing");
    return isRunning || now < this.#moss.until;
  }

  tick(now: number): void {
    for (const [action, at] of this.#heardAt) {
      if (now - at > LONGEST_SILENCE) this.#letGo(action, now);
    }
    this.#loop.advance(now);
  }

  pause(now: number): void {
    if (!this.#match.isWatched) this.#loop.pause(now);
  }

  /** The first key of each action. The footer has room for mortar or the pause, but not for both. */
  hints(): readonly KeyHint[] {
    const { mode, view } = this.#match;
    const hasMortar = view.buckets > 0;
    const hint = (action: Action, does: string, isMinor = false): KeyHint => {
      const [code = ""] = this.#bindings()[action];
      return { key: code === "Escape" ? "Esc" : keyName(code), does, code, isMinor };
    };
    const moves = [
      { key: `${hint("left", "").key}, ${hint("right", "").key}`, does: "move" },
      hint("cw", "turn"),
      hint("ccw", "turn back", true),
      hint("soft", "lower", true),
      hint("hard", "drop"),
      { key: "Click", does: "move, drop", isMinor: true },
      hint("swap", "barrow"),
      hint("mortar", "mortar", !hasMortar),
    ];
    if (this.#showsKeys) return [...moves.map(minor), START];
    if (this.#loop.phase === "paused") {
      return [...moves.map(minor), hint("pause", "go on"), hint("restart", "restart")];
    }
    const pause = hint("pause", "pause", hasMortar || !mode.isRealTime);
    return [...moves, pause, hint("restart", "restart", true)];
  }

  tips(): readonly Tip[] {
    return [SNUG_TIP];
  }

  press(key: Key, now: number): boolean {
    const action = this.#actionOf(key);
    if (this.#showsKeys && confirms(key)) {
      this.#showsKeys = false;
      this.#loop.resume(now);
      return true;
    }
    if (!action || isShellKey(key) || this.#showsKeys) return false;
    if (key.stroke !== "tap" && repeats(action)) {
      // A key that goes down again was up in between, whether or not the terminal said so.
      if (key.stroke === "down") this.#letGo(action, now);
      this.#loop.press(action, now);
      this.#heardAt.set(action, now);
    } else if (key.stroke !== "repeat") this.#loop.tap(action, now);
    return true;
  }

  release(key: Key, now: number): void {
    const action = this.#actionOf(key);
    if (action) this.#letGo(action, now);
  }

  takes(key: Key): boolean {
    return this.#actionOf(key) !== undefined;
  }

  actsOnce(key: Key): boolean {
    return ONCE.some((action) => action === this.#actionOf(key));
  }

  look(now: number): string {
    const { view } = this.#match;
    const { phase, countdown } = this.#loop;
    const isMossy = now < this.#moss.until;
    const { stones, stone, buckets, barrow } = view;
    return [phase, countdown, isMossy, stones, stone?.cells, buckets, barrow, timeOf(view)].join();
  }

  draw(canvas: Canvas, now: number): void {
    const isStopped = this.#flow?.ending?.result.isStopped;
    const view = isStopped ? { ...this.#match.view, over: true } : this.#match.view;
    const layout = layoutOf(view, canvas.height);
    const { phase, countdown } = this.#loop;
    const marks = { ...drystoneMarks(view), hinted: this.#hint?.cells };
    drawScenery(canvas, layout, view, this.#match.mode);
    drawWall(canvas, layout.origin, marks, now < this.#moss.until ? this.#moss.rows : []);
    if (view.over) return;
    if (this.#showsKeys) {
      drawKeys(canvas, this.hints().slice(0, -1));
      return;
    }
    canvas.centre(layout.turf + 1, this.#news, TEXT);
    if (phase === "playing") this.#offerMoves(canvas, layout, view);
    else if (phase === "countdown") drawNotice(canvas, layout, String(countdown));
    // With a hint, the whole wall must stay in sight.
    else if (this.#hint) canvas.write(layout.rightPanel, layout.turf - 8, "PAUSED", GOLD);
    else drawNotice(canvas, layout, "PAUSED");
    if (phase === "paused") this.#offer(canvas, { x: 0, y: 1, ...layout.size }, ["pause"]);
  }

  #letGo(action: Action, now: number): void {
    this.#heardAt.delete(action);
    this.#loop.release(action, now);
  }

  #actionOf({ code, position = code }: Key): Action | undefined {
    return actionOf(this.#bindings(), position);
  }

  /** A click on the stone turns it, on its landing place drops it, and on a column slides it there. */
  #offerMoves(canvas: Canvas, layout: Layout, view: DrystoneView): void {
    const { stone } = view;
    if (!stone) return;
    const { rows, columns } = wallSize(view);
    const height = rows + HEADROOM;
    for (let column = 0; column < columns; column++) {
      const steps = column - middleOf(stone.cells);
      const slide = new Array<Action>(Math.abs(steps)).fill(steps < 0 ? "left" : "right");
      this.#offer(canvas, { ...cellArea(layout.origin, [column, height - 1]), height }, slide);
    }
    for (const cell of stone.cells) this.#offer(canvas, cellArea(layout.origin, cell), ["cw"]);
    for (const cell of stone.landing) this.#offer(canvas, cellArea(layout.origin, cell), ["hard"]);
    this.#offer(canvas, barrowArea(layout), ["swap"]);
    this.#offer(canvas, bucketsArea(layout), ["mortar"]);
  }

  #offer(canvas: Canvas, area: Area, actions: readonly Action[]): void {
    canvas.target(area, {
      click: () => {
        for (const action of actions) this.#loop.tap(action, performance.now());
      },
    });
  }
}
