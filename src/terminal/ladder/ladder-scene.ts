import type { Entry } from "../../games/entry.ts";
import { LADDER_STEPS } from "../../games/puzzle.ts";
import type { Ladder } from "../../match/ladder.ts";
import { puzzleStars } from "../../match/stars.ts";
import { effortPhrase, ladderSentence } from "../../narration/puzzles.ts";
import type { Canvas, Point } from "../shell/canvas.ts";
import { BACK, drawFooter, HELP, type KeyHint } from "../shell/footer.ts";
import type { GameUi } from "../shell/game-ui.ts";
import { ARROWS, confirms, type Key, leaves, numbered } from "../shell/input.ts";
import type { Lobby } from "../shell/lobby.ts";
import { drawPageFrame } from "../shell/page.ts";
import type { Scene } from "../shell/scene.ts";
import { type Colour, FAINT, GOLD, GOOD, RULE, STRONG, TEXT } from "../shell/style.ts";

const STEPS_A_ROW = 10;
const ROWS = LADDER_STEPS / STEPS_A_ROW;
/** The first step's cell, and the size of each. The path climbs from there. */
const PATH = { x: 6, y: 15, width: 7, height: 2 };
const GRADES_ROW = 20;
const GRADE_WIDTH = 16;

const KEYS: readonly KeyHint[] = [
  { key: "Arrows", does: "choose" },
  { key: "Enter", does: "play", code: "Enter" },
  { key: "1-3", does: "new puzzle" },
  HELP,
  BACK,
];

/** The path winds, so every other row runs from right to left. Doing this twice undoes it. */
const wound = (column: number, row: number): number =>
  row % 2 === 0 ? column : STEPS_A_ROW - 1 - column;

/** A step's column, and its row from the bottom. */
function placeOf(step: number): Point {
  const y = Math.floor((step - 1) / STEPS_A_ROW);
  return { x: wound((step - 1) % STEPS_A_ROW, y), y };
}

/** A puzzle's ladder, with the solved steps lit, and under it a new deal of each grade. */
export class LadderScene implements Scene {
  readonly ground: Colour;
  readonly #lobby: Lobby;
  readonly #entry: Entry;
  readonly #ui: GameUi;
  #ladder: Ladder = { solved: new Map(), next: 1 };
  /** Until the player chooses a step, it is the next one. */
  #chosen: number | undefined;

  constructor(lobby: Lobby, entry: Entry) {
    this.#lobby = lobby;
    this.#entry = entry;
    this.#ui = lobby.uiOf(entry);
    this.ground = this.#ui.ground;
  }

  async refresh(): Promise<void> {
    this.#ladder = await this.#lobby.arcade.ladder(this.#entry.id);
  }

  draw(canvas: Canvas): void {
    drawPageFrame(canvas, this.#ui, `${this.#entry.title}: the ladder`);
    canvas.centre(3, ladderSentence(this.#ladder), TEXT);
    for (let step = 1; step <= LADDER_STEPS; step++) this.#drawStep(canvas, step);
    const effort = this.#ladder.solved.get(this.#step);
    const standing = effort ? `solved: ${effortPhrase(effort)}` : "not solved yet";
    canvas.centre(GRADES_ROW - 2, `Step ${this.#step}, ${standing}.`, GOLD);
    const start = canvas.write(PATH.x + 1, GRADES_ROW, "Or a new puzzle:   ", FAINT);
    for (const [index, { id, title }] of this.#entry.modes.entries()) {
      const x = start + index * GRADE_WIDTH;
      const width = canvas.write(x, GRADES_ROW, `[ ${index + 1} ${title} ]`, STRONG) - x;
      canvas.target({ x, y: GRADES_ROW, width, height: 1 }, { click: () => this.#deal(id) });
    }
    drawFooter(canvas, KEYS, this);
  }

  press(key: Key): void {
    const arrow = ARROWS[key.code];
    const grade = numbered(this.#entry.modes, key);
    if (arrow) this.#move(arrow);
    else if (grade) this.#deal(grade.id);
    else if (confirms(key)) this.#play(this.#step);
    else if (key.code === HELP.code) this.#lobby.showHelp(this.#entry, KEYS);
    else if (leaves(key)) this.#lobby.stack.pop();
  }

  get #step(): number {
    return this.#chosen ?? this.#ladder.next;
  }

  #drawStep(canvas: Canvas, step: number): void {
    const place = placeOf(step);
    const [x, y] = [PATH.x + place.x * PATH.width, PATH.y - place.y * PATH.height];
    const effort = this.#ladder.solved.get(step);
    const number = String(step).padStart(2, "0");
    const isChosen = step === this.#step;
    const style = effort ? GOOD : step === this.#ladder.next ? STRONG : FAINT;
    canvas.write(x, y, isChosen ? `>${number}<` : ` ${number} `, isChosen ? GOLD : style);
    if (place.x < STEPS_A_ROW - 1) canvas.write(x + 4, y, "---", RULE);
    if (effort) canvas.write(x + 1, y + 1, "*".repeat(puzzleStars(effort)), GOLD);
    // The stars take the row under a step, so the path turns beside it.
    if (step % STEPS_A_ROW === 0 && step < LADDER_STEPS) {
      const side = place.x === 0 ? x - 1 : x + 4;
      canvas.art(side, y - PATH.height, [".", "|", "'"], RULE);
    }
    const hover = (): void => {
      this.#chosen = step;
    };
    canvas.target({ x, y, width: 4, height: 2 }, { hover, click: () => this.#play(step) });
  }

  #move(arrow: Point): void {
    const place = placeOf(this.#step);
    const [x, y] = [place.x + arrow.x, place.y - arrow.y];
    if (x >= 0 && x < STEPS_A_ROW && y >= 0 && y < ROWS)
      this.#chosen = y * STEPS_A_ROW + wound(x, y) + 1;
  }

  #play(step: number): void {
    this.#lobby.play({ game: this.#entry.id, options: { step } });
  }

  #deal(mode: string): void {
    this.#lobby.play({ game: this.#entry.id, options: { mode } });
  }
}
