import { itemAt } from "../../engine/item-at.ts";
import { bubblesEntry } from "../../games/bubbles/entry.ts";
import type { Arcade } from "../../match/arcade.ts";
import { LocalMatch } from "../../match/local-match.ts";
import { BUBBLES_LESSON, type LessonStep, nudge } from "../../narration/bubbles-lesson.ts";
import type { Canvas } from "../shell/canvas.ts";
import { drawFooter, type KeyHint, MENU } from "../shell/footer.ts";
import type { GameUi, Screen } from "../shell/game-ui.ts";
import { confirms, type Key } from "../shell/input.ts";
import { drawHeading } from "../shell/page.ts";
import type { Scene, Stack } from "../shell/scene.ts";
import type { Colour } from "../shell/style.ts";
import { drawCaption } from "../shell/text.ts";

const SKIP: KeyHint = { key: "Esc", does: "skip the lesson", code: "Escape" };

/** The cursor starts here, clear of the prepared bubbles. */
const START = "f6";

/** A prepared board, which takes only the move that it teaches. */
class StepMatch extends LocalMatch {
  readonly step: LessonStep;

  constructor(step: LessonStep) {
    super(bubblesEntry, step.setup);
    this.step = step;
  }

  override send(move: string): Promise<string | null> {
    return move === this.step.square ? super.send(move) : Promise.resolve(nudge(this.step));
  }
}

/** A line, then a cross, on the game's own screen. Nothing of it is saved or scored. */
export class LessonScene implements Scene {
  readonly ground: Colour;
  readonly #ui: GameUi;
  readonly #arcade: Arcade;
  readonly #stack: Stack;
  readonly #onDone: () => void;
  #index = 0;
  #board: { readonly match: StepMatch; readonly screen: Screen };

  constructor(ui: GameUi, arcade: Arcade, stack: Stack, onDone: () => void) {
    this.ground = ui.ground;
    this.#ui = ui;
    this.#arcade = arcade;
    this.#stack = stack;
    this.#onDone = onDone;
    this.#board = this.#openStep();
  }

  draw(canvas: Canvas, now: number): void {
    const { match, screen } = this.#board;
    const { task, square, praise, moral } = match.step;
    screen.draw(canvas, now);
    if (this.#isSolved) canvas.dropTargets();
    drawHeading(canvas, this.#ui, match, [`Lesson ${this.#index + 1} of ${BUBBLES_LESSON.length}`]);
    const said = this.#isSolved
      ? `${praise} ${moral}`
      : `${task}: move to ${square} and press Enter.`;
    drawCaption(canvas, drawFooter(canvas, this.#hints(), this) - 1, said);
  }

  press(key: Key, now: number): void {
    if (key.code === MENU.code) this.#stack.pop();
    else if (key.code === SKIP.code) this.#finish();
    else if (!this.#isSolved || !confirms(key)) this.#board.screen.press(key, now);
    else if (this.#isLast) this.#finish();
    else {
      this.#index++;
      this.#board = this.#openStep();
    }
  }

  isMoving(now: number): boolean {
    return this.#board.screen.isMoving?.(now) ?? false;
  }

  get #isSolved(): boolean {
    return this.#board.match.view.score > 0;
  }

  get #isLast(): boolean {
    return this.#index === BUBBLES_LESSON.length - 1;
  }

  #hints(): KeyHint[] {
    if (!this.#isSolved) return [...this.#board.screen.hints(), SKIP];
    const enter = { key: "Enter", does: this.#isLast ? "start the game" : "go on", code: "Enter" };
    return this.#isLast ? [enter] : [enter, SKIP];
  }

  #openStep(): { match: StepMatch; screen: Screen } {
    const match = new StepMatch(itemAt(BUBBLES_LESSON, this.#index));
    const screen = this.#ui.screen(
      {
        match,
        settings: () => this.#arcade.settings,
        restart() {},
        redraw: () => this.#stack.redraw(),
      },
      performance.now(),
    );
    // A hint marks its places, and puts the cursor on its move.
    const places = [match.step.square];
    screen.advise({ move: START, places, advice: "", reason: "", heat: {}, cells: [] });
    match.watch((view, change) => {
      screen.advise(null);
      screen.show?.(view, change, performance.now());
    });
    return { match, screen };
  }

  #finish(): void {
    this.#arcade.noteTaught(this.#board.match.entry.id);
    this.#onDone();
  }
}
