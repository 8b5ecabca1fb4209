import { setImmediate } from "node:timers/promises";
import type { Mistake, Review } from "../../bots/review.ts";
import type { Playback } from "../../match/playback.ts";
import type { Practice } from "../../match/practice.ts";
import { numeral } from "../../narration/figures.ts";
import { replayLabels } from "../../narration/replay.ts";
import {
  accuracyHeading,
  flawlessSentence,
  mistakeHeading,
  openingSentence,
  scoreSum,
  skillAndLuck,
} from "../../narration/review.ts";
import type { Canvas, Inks } from "../shell/canvas.ts";
import { BACK, drawFooter, HELP, type KeyHint, TRY_AGAIN } from "../shell/footer.ts";
import type { GameUi } from "../shell/game-ui.ts";
import { ARROWS, confirms, type Key, leaves, neighbour } from "../shell/input.ts";
import type { Lobby } from "../shell/lobby.ts";
import { drawHeading, drawPicture, titleStyleOf } from "../shell/page.ts";
import type { Scene } from "../shell/scene.ts";
import {
  FAINT,
  GOLD,
  GOOD,
  NIGHT,
  SOLID_GOLD,
  STRONG,
  type Style,
  TEXT,
  WARNING,
} from "../shell/style.ts";
import { drawRuledTitle, HIGHLIGHT } from "../shell/tables.ts";
import { wrap } from "../shell/text.ts";
import { MistakeScene, tryAgain } from "./mistake-scene.ts";
import { chartLines, comparisonLines, methodLines, TEXT_WIDTH } from "./text.ts";

const CHOOSING: KeyHint = { key: "Up, Down", does: "choose" };
const SHOWING: readonly KeyHint[] = [{ key: "Enter", does: "show it", code: "Enter" }, TRY_AGAIN];

const CHART_INKS: Inks = { "#": SOLID_GOLD, ":": GOLD, "+": GOOD, "-": WARNING };

/** The coach's review of a game: its figures, a chart, and the costliest turns to choose from. */
export class ReviewScene implements Scene {
  readonly ground = NIGHT;
  readonly #lobby: Lobby;
  readonly #playback: Playback;
  readonly #ui: GameUi;
  readonly #labels: readonly string[];
  #showsMethod = false;
  #review: Review | null = null;
  #share = 0;
  #chosen: Mistake | undefined;
  #isClosed = false;

  constructor(lobby: Lobby, playback: Playback, practice?: Practice | null) {
    const { mode, replay } = playback;
    this.#labels = [`Score ${numeral(replay.score)}`, ...replayLabels(mode, replay, practice)];
    this.#lobby = lobby;
    this.#playback = playback;
    this.#ui = lobby.uiOf(playback.entry);
    void this.#study();
  }

  draw(canvas: Canvas): void {
    const review = this.#review;
    if (review?.finding) this.#drawFinding(canvas, review);
    else if (review?.turns.length === 0) canvas.centre(11, flawlessSentence(review));
    else if (review) this.#drawReview(canvas, review);
    else canvas.centre(11, `The coach is studying the game: ${Math.floor(100 * this.#share)}%`);
    drawHeading(canvas, this.#ui, this.#playback, this.#labels);
    const method = review?.turns.length
      ? [{ ...HELP, does: this.#showsMethod ? "chart" : "method" }]
      : [];
    const choosing = this.#chosen && !review?.finding ? [CHOOSING] : [];
    drawFooter(canvas, [...choosing, ...(this.#chosen ? SHOWING : []), ...method, BACK], this);
  }

  press(key: Key): void {
    const [review, chosen] = [this.#review, this.#chosen];
    const step = ARROWS[key.code];
    if (leaves(key)) this.#lobby.stack.pop();
    else if (key.code === HELP.code) this.#showsMethod = !this.#showsMethod;
    else if (!review || !chosen) return;
    else if (step) this.#chosen = neighbour(review.mistakes, chosen, step.x + step.y);
    else if (confirms(key)) this.#show(review);
    else if (key.code === TRY_AGAIN.code) tryAgain(this.#lobby, this.#playback, chosen);
  }

  close(): void {
    this.#isClosed = true;
  }

  async #study(): Promise<void> {
    const { review } = await import("../../bots/review.ts");
    this.#review = await review(this.#playback.replay, (share) => {
      this.#share = share;
      this.#lobby.stack.redraw();
      // Yield between turns so that keys are read. Once the scene is closed, never resume.
      return this.#isClosed ? new Promise(() => undefined) : setImmediate();
    });
    this.#chosen = this.#review.mistakes[0];
    this.#lobby.stack.redraw();
  }

  #drawReview(canvas: Canvas, review: Review): void {
    const accuracy = accuracyHeading(review);
    const [title = "", ...chart] = chartLines(review, TEXT_WIDTH);
    const ink = titleStyleOf(this.#ui);
    let y = 1;
    const write = (lines: readonly string[], style: Style): void => {
      for (const line of lines) canvas.write(1, y++, line, style);
    };
    const writeTitle = (text: string): void =>
      drawRuledTitle(canvas, { x: 1, y: y++, width: TEXT_WIDTH }, text, ink);
    canvas.flushRight(0, accuracy, GOLD);
    write(["", openingSentence(review)], STRONG);
    write([...wrap(scoreSum(review) ?? "", TEXT_WIDTH), ""], TEXT);
    writeTitle(this.#showsMethod ? "How the coach judges" : title);
    if (this.#showsMethod)
      write([...wrap(skillAndLuck(review), TEXT_WIDTH), ...methodLines(review)], TEXT);
    else for (const line of chart) canvas.art(1, y++, [line], FAINT, CHART_INKS);
    y++;
    if (this.#chosen) writeTitle("Moves to learn from");
    else this.#drawPraise(canvas, y, review);
    this.#drawMistakes(canvas, y, review);
  }

  /** A review without figures: its sentence, how it was found, and the turn to blame if there is one. */
  #drawFinding(canvas: Canvas, review: Review): void {
    let y = 2;
    const writeTitle = (text: string): void =>
      drawRuledTitle(canvas, { x: 1, y: y++, width: TEXT_WIDTH }, text, titleStyleOf(this.#ui));
    for (const line of [...wrap(openingSentence(review, this.#playback.seating), TEXT_WIDTH), ""])
      canvas.write(1, y++, line, STRONG);
    if (this.#chosen) {
      writeTitle("A move to learn from");
      y = this.#drawMistakes(canvas, y, review) + 1;
    }
    writeTitle("How the coach judges");
    for (const line of wrap(review.method, TEXT_WIDTH)) canvas.write(1, y++, line, TEXT);
  }

  /** Returns the first row under them. */
  #drawMistakes(canvas: Canvas, top: number, review: Review): number {
    let y = top;
    const write = (lines: readonly string[], style: Style): void => {
      for (const line of lines) canvas.write(1, y++, line, style);
    };
    for (const mistake of review.mistakes) {
      const click = (): void => {
        this.#chosen = mistake;
        this.#show(review);
      };
      canvas.target({ x: 1, y, width: TEXT_WIDTH, height: 1 }, { click });
      const heading = mistakeHeading(review, mistake);
      if (mistake !== this.#chosen) write([`  ${heading}`], TEXT);
      else {
        canvas.fill({ x: 1, y, width: TEXT_WIDTH, height: 1 }, HIGHLIGHT);
        write([`> ${heading}`], GOLD);
        write(comparisonLines(mistake), TEXT);
      }
    }
    return y;
  }

  /** Praises a flawless game, under the game's picture if the chart has left room for it. */
  #drawPraise(canvas: Canvas, top: number, review: Review): void {
    const underPicture = top + this.#ui.art.length + 2;
    const hasRoom = underPicture < canvas.height - 2;
    if (hasRoom) drawPicture(canvas, top + 1, this.#ui);
    canvas.centre(hasRoom ? underPicture : top, flawlessSentence(review), GOLD);
  }

  #show(review: Review): void {
    if (!this.#chosen) return;
    this.#lobby.stack.push(new MistakeScene(this.#lobby, this.#playback, review, this.#chosen));
  }
}
