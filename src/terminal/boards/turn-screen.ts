// The one screen of all turn-based games: it draws a presentation, and sends the moves picked on it.
import type { Marks } from "../../boards/marks.ts";
import {
  type Button,
  type Presentation,
  type Presenter,
  pick,
  type Selection,
  targetsOf,
} from "../../boards/presenter.ts";
import type { Hint } from "../../bots/playbook.ts";
import type { GameView } from "../../engine/game.ts";
import type { Change } from "../../match/match.ts";
import { numeral } from "../../narration/figures.ts";
import { narratorOf } from "../../narration/narrators.ts";
import type { Canvas, Target } from "../shell/canvas.ts";
import type { KeyHint } from "../shell/footer.ts";
import type { GameUi, Screen, Stage, Tip } from "../shell/game-ui.ts";
import { ARROWS, confirms, type Key, neighbour } from "../shell/input.ts";
import { FAINT, GOLD, STRONG, TEXT, WARNING } from "../shell/style.ts";
import { inAscii } from "../shell/text.ts";
import { type Board, newsRow, promptRow } from "./board.ts";

/** In milliseconds. */
const DOUBLE_CLICK = 300;

const HEAT_MAP: KeyHint = { key: "M", does: "heat map", code: "KeyM" };

/** The two rows under the board, and the footer's word for what Enter does. */
export interface Words {
  readonly news: string;
  readonly prompt: string;
  readonly verb: string;
}

/** A game needs only its presenter and its board. */
interface TurnGame<View extends GameView, BoardMarks extends Marks>
  extends Partial<Omit<GameUi<View>, "screen" | "plain">> {
  readonly presenter: Presenter<View, BoardMarks>;
  readonly board: Board<BoardMarks>;
  /** The board is drawn over it. */
  drawScenery?(canvas: Canvas, view: View, selection: Selection): void;
  /** Replaces the presentation's words. `cursor` is null while nothing can be picked. */
  words?(view: View, selection: Selection, cursor: string | null): Words;
  tips?(view: View): readonly Tip[];
  /** Replaces the line of figures in the line dialogue. */
  plainStatus?(view: View): readonly string[];
}

export function turnBasedUi<View extends GameView, BoardMarks extends Marks>(
  game: TurnGame<View, BoardMarks>,
): GameUi<View> {
  const plain = (view: View): string => {
    const { marks, figures = [] } = game.presenter.present(view, []);
    const all = [{ label: "Score", value: numeral(view.score) }, ...figures];
    const status = game.plainStatus?.(view);
    const texts = status ? [] : all.map(({ label, value }) => inAscii(`${label} ${value}`));
    return [...game.board.plain(marks, texts), ...(status ?? [])].join("\n");
  };
  return { ...game.board.defaults, ...game, plain, screen: (stage) => new TurnScreen(game, stage) };
}

class TurnScreen<View extends GameView, BoardMarks extends Marks> implements Screen<View> {
  readonly #game: TurnGame<View, BoardMarks>;
  readonly #stage: Pick<Stage<View>, "match" | "redraw">;
  #selection: Selection;
  /** The place on the board under the cursor. */
  #place: string;
  /** The button under the cursor, which goes to the buttons while the board has no targets. */
  #button: string | undefined;
  #hint: Hint | null = null;
  /** Someone who only watches has no key for the heat map, and sees it with every hint. */
  #wantsHeat: boolean;
  #movedAt = Number.NEGATIVE_INFINITY;
  #refusal: string | null = null;
  /** The last move sent from this position. */
  #sent: { readonly isLegal: boolean } | null = null;
  #lastClick = { target: "", at: 0 };

  constructor(game: TurnGame<View, BoardMarks>, stage: Pick<Stage<View>, "match" | "redraw">) {
    this.#game = game;
    this.#stage = stage;
    this.#wantsHeat = stage.match.isWatched;
    this.#selection = this.#firstSelection("jump");
    this.#place = game.board.placeCursor(this.#present());
  }

  show(_view: View, change: Change, now: number): void {
    this.#selection = this.#firstSelection(change);
    this.#place = this.#game.board.placeCursor(this.#present(), this.#place);
    this.#movedAt = change === "move" ? now : Number.NEGATIVE_INFINITY;
    this.#button = undefined;
    this.#refusal = null;
    this.#sent = null;
  }

  /** Picks all but the last target of the hinted move and points at that, so that Enter plays it. */
  advise(hint: Hint | null): void {
    this.#hint = hint;
    if (!hint) return;
    this.#selection = [];
    if (this.#stage.match.isWatched) return;
    const targets = targetsOf(this.#game.presenter, this.#stage.match.view, hint.move);
    for (const target of targets.slice(0, -1)) this.#pick(target);
    this.#aim(targets.at(-1) ?? this.#place);
  }

  isMoving(now: number): boolean {
    return now - this.#movedAt < this.#game.board.animationTime;
  }

  hints(): readonly KeyHint[] {
    const presentation = this.#present();
    const { marks, targets, buttons = [] } = presentation;
    const isOnBoard = targets.length > 0;
    const choosing = buttons.length > 1 ? [{ key: "Arrows", does: "choose" }] : [];
    return [
      ...(isOnBoard ? [this.#game.board.cursorKeys(marks)] : choosing),
      { key: "Enter", does: this.#wordsOf(presentation).verb, code: "Enter" },
      ...buttons.flatMap(({ key, label, isDisabled }) =>
        key ? [{ key, does: label, code: `Key${key}`, isMinor: isDisabled || !isOnBoard }] : [],
      ),
      ...(this.#hasHeatMap ? [HEAT_MAP] : []),
    ];
  }

  tips(): readonly Tip[] {
    if (this.#present().targets.length === 0) return [];
    return this.#game.tips?.(this.#stage.match.view) ?? [];
  }

  press(key: Key): boolean {
    const presentation = this.#present();
    const { targets, buttons = [] } = presentation;
    const cursor = this.#cursorOf(presentation);
    if (cursor === null) return false;
    const isOnBoard = targets.length > 0;
    const step = ARROWS[key.code];
    const button = buttons.find((each) => each.key && key.code === `Key${each.key}`);
    const place = isOnBoard && this.#game.board.moveCursor(key, cursor, targets);
    const steering = this.#game.board.pickedBy?.(key);
    if (confirms(key)) this.#pick(cursor);
    else if (steering) this.#pick(steering);
    else if (button) this.#pick(button.target);
    else if (place) {
      // A place that the cursor cannot rest on is picked, so that the rules say what is wrong with it.
      if (!this.#aim(place)) this.#pick(place);
    } else if (step) {
      const names = buttons.map(({ target }) => target);
      this.#aim(neighbour(names, cursor, step.x + step.y));
    } else if (key.code === "Escape" && isOnBoard && this.#selection.length > 0) {
      this.#selection = [];
    } else if (key.code === HEAT_MAP.code && this.#hasHeatMap) this.#wantsHeat = !this.#wantsHeat;
    else return false;
    return true;
  }

  draw(canvas: Canvas, now: number): void {
    const { entry, view, seating } = this.#stage.match;
    const narrator = narratorOf(entry, seating);
    const presentation = this.#present();
    this.#game.drawScenery?.(canvas, view, this.#selection);
    this.#game.board.draw(canvas, {
      ...presentation,
      score: view.score,
      hasNoScore: entry.isPuzzle,
      cursor: presentation.targets.length > 0 ? this.#cursorOf(presentation) : null,
      hint: this.#hint,
      showsHeat: this.#wantsHeat && this.#hasHeatMap,
      sinceMove: now - this.#movedAt,
      result: view.over ? { verdict: narrator.verdict(view), facts: narrator.facts(view) } : null,
      mouseTarget: (place) => this.#mouseTarget(place),
    });
    const { news, prompt } = this.#wordsOf(presentation);
    if (this.#refusal) canvas.fill({ x: 0, y: newsRow(canvas), width: canvas.width, height: 1 });
    canvas.centre(newsRow(canvas), inAscii(this.#refusal ?? news), this.#refusal ? WARNING : TEXT);
    this.#drawPrompt(canvas, inAscii(prompt), presentation);
  }

  /** Beside a board in play the buttons stay at the right edge, however long the prompt is. */
  #drawPrompt(canvas: Canvas, prompt: string, presentation: Presentation): void {
    const isOnBoard = presentation.targets.length > 0;
    const cursor = this.#cursorOf(presentation);
    const buttons = isOnBoard || cursor ? (presentation.buttons ?? []) : [];
    const labelOf = ({ label, badge }: Button): string =>
      inAscii(badge ? `${label} ${badge}` : label);
    const width = buttons.reduce((sum, button) => sum + ` [ ${labelOf(button)} ] `.length, 0);
    const isSpread = isOnBoard && width > 0;
    const left = isSpread ? 1 : Math.floor((canvas.width - prompt.length - width) / 2);
    const afterPrompt = canvas.write(
      left,
      promptRow(canvas),
      prompt,
      isOnBoard && !isSpread ? GOLD : STRONG,
    );
    let x = isSpread ? canvas.width - width : afterPrompt + 1;
    for (const button of buttons) {
      const isChosen = button.isPressed || button.target === cursor;
      const text = isChosen ? `>[ ${labelOf(button)} ]<` : ` [ ${labelOf(button)} ] `;
      canvas.target(
        { x, y: promptRow(canvas), width: text.length, height: 1 },
        this.#mouseTarget(button.target),
      );
      x = canvas.write(
        x,
        promptRow(canvas),
        text,
        isChosen ? GOLD : button.isDisabled ? FAINT : TEXT,
      );
    }
  }

  get #hasHeatMap(): boolean {
    return this.#game.board.hasHeatMap === true && Object.keys(this.#hint?.heat ?? {}).length > 0;
  }

  #present(): Presentation<BoardMarks> {
    return this.#game.presenter.present(this.#stage.match.view, this.#selection);
  }

  /** A player who resumes or undoes goes straight on, without seeing the last outcome again. */
  #firstSelection(change: Change): Selection {
    const { view, isWatched } = this.#stage.match;
    if (change === "jump" && !isWatched && !view.over) return [];
    return this.#game.presenter.selectionAfterMove?.(view) ?? [];
  }

  #cursorOf({ targets, buttons }: Presentation): string | null {
    const { view, isWatched } = this.#stage.match;
    if (view.over || isWatched) return null;
    return targets.length > 0 ? this.#place : (this.#button ?? buttons?.[0]?.target ?? null);
  }

  #wordsOf(presentation: Presentation<BoardMarks>): Words {
    const { marks, targets, headline, news, prompt = "" } = presentation;
    const cursor = this.#cursorOf(presentation);
    return (
      this.#game.words?.(this.#stage.match.view, this.#selection, cursor) ?? {
        news: [headline, news].filter(Boolean).join(" "),
        prompt: cursor ? (this.#game.board.preview?.(marks, cursor) ?? prompt) : "",
        verb: targets.length > 0 ? "place" : "go on",
      }
    );
  }

  /** Moves the cursor to a place or a button. Returns whether it can rest there. */
  #aim(target: string): boolean {
    const { targets, buttons = [] } = this.#present();
    if (buttons.some((button) => button.target === target)) this.#button = target;
    else if (targets.includes(target) || this.#game.board.hasFreeCursor) {
      if (target !== this.#place) this.#refusal = null;
      this.#place = target;
    } else return false;
    return true;
  }

  #mouseTarget(target: string): Target {
    const click = (): void => {
      const at = performance.now();
      if (target === this.#lastClick.target && at - this.#lastClick.at < DOUBLE_CLICK) return;
      // A double click must not complete a selection and then make a second move as well.
      const repeats = this.#present().buttons?.find((each) => each.target === target)?.repeats;
      this.#lastClick = { target: this.#selection.length > 0 && !repeats ? target : "", at };
      this.#aim(target);
      this.#pick(target);
    };
    return { hover: () => this.#aim(target), click };
  }

  #pick(target: string): void {
    // A second move, sent before the answer to the first, would land in a position not yet seen.
    if (this.#sent?.isLegal) return;
    const { targets, buttons = [] } = this.#present();
    const picked = pick(this.#game.presenter, this.#stage.match.view, this.#selection, target);
    this.#refusal = "refusal" in picked ? picked.refusal : null;
    if ("selection" in picked) this.#selection = picked.selection ?? this.#selection;
    if (!("move" in picked)) return;
    const isLegal = targets.includes(target) || buttons.some((each) => each.target === target);
    void this.#send(picked.move, isLegal);
  }

  async #send(move: string, isLegal: boolean): Promise<void> {
    const sent = { isLegal };
    this.#sent = sent;
    const refusal = await this.#stage.match.send(move);
    if (refusal === null || sent !== this.#sent) return;
    this.#sent = null;
    this.#refusal = refusal;
    this.#stage.redraw();
  }
}
