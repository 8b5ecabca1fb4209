import { itemAt } from "../../engine/item-at.ts";
import type { Options } from "../../engine/replay.ts";
import type { Entry, Mode } from "../../games/entry.ts";
import type { Request } from "../../match/request.ts";
import type { Canvas } from "./canvas.ts";
import { BACK, drawFooter, HELP, type KeyHint } from "./footer.ts";
import type { GameUi, OptionField } from "./game-ui.ts";
import { ARROWS, confirms, type Key, leaves } from "./input.ts";
import { bestOf, type Lobby } from "./lobby.ts";
import { COLUMN, drawPage } from "./page.ts";
import type { Scene } from "./scene.ts";
import { type Colour, FAINT, GOLD, STRONG, TEXT } from "./style.ts";
import { clip } from "./text.ts";

const MIDDLE_ROW = 12;
const ROWS_A_MODE = 3;

/**
 * Asks for a mode, and for the game's own options, then plays the request with them.
 * Each has a number, the modes first: a mode's number starts the game, an option's changes it.
 * Left and Right change the option that was last touched.
 */
export class NewGameScene implements Scene {
  readonly ground: Colour;
  readonly #lobby: Lobby;
  readonly #entry: Entry;
  readonly #ui: GameUi;
  readonly #fields: readonly OptionField[];
  readonly #request: Request;
  readonly #options: Record<string, unknown>;
  #mode: number;
  #field = 0;

  constructor(lobby: Lobby, entry: Entry, request: Request) {
    this.#lobby = lobby;
    this.#entry = entry;
    this.#ui = lobby.uiOf(entry);
    this.#fields = this.#ui.optionFields ?? [];
    this.#request = request;
    this.#options = { ...request.options };
    this.#mode = Math.max(
      0,
      entry.modes.findIndex(({ id }) => id === request.options?.mode),
    );
    this.ground = this.#ui.ground;
  }

  draw(canvas: Canvas): void {
    const { title, modes, asksForMode } = this.#entry;
    drawPage(canvas, this.#ui, `${title}: ${asksForMode ? "choose a difficulty" : "new game"}`);
    const modeRows = modes.length * ROWS_A_MODE;
    const top = MIDDLE_ROW - Math.ceil((modeRows + this.#fields.length) / 2);
    for (const [index, mode] of modes.entries()) {
      this.#drawMode(canvas, top + index * ROWS_A_MODE, mode, index);
    }
    for (const [index, field] of this.#fields.entries()) {
      this.#drawField(canvas, top + modeRows + index, field, modes.length + index);
    }
    drawFooter(canvas, this.#hints(), this);
  }

  press(key: Key): void {
    const { length } = this.#entry.modes;
    const step = ARROWS[key.code];
    if (step?.x && this.#fields.length > 0) this.#change(this.#field, step.x);
    else if (step) this.#mode = (this.#mode + step.x + step.y + length) % length;
    else if (confirms(key)) this.#take(this.#mode);
    else if (/^Digit[1-9]$/.test(key.code)) this.#take(Number(key.code.at(-1)) - 1);
    else if (key.code === "Slash") this.#lobby.showHelp(this.#entry, this.#hints());
    else if (leaves(key)) this.#lobby.stack.pop();
  }

  #hints(): KeyHint[] {
    const hasFields = this.#fields.length > 0;
    return [
      { key: hasFields ? "Up, Down" : "Arrows", does: "choose" },
      ...(hasFields ? [{ key: "Left, Right", does: "change" }] : []),
      { key: "Enter", does: "play", code: "Enter" },
      HELP,
      BACK,
    ];
  }

  #drawMode(canvas: Canvas, y: number, mode: Mode, index: number): void {
    const isChosen = index === this.#mode;
    const best = bestOf(this.#lobby.arcade, this.#entry, mode, true);
    const title = `${isChosen ? ">" : " "} ${index + 1}  ${mode.title.padEnd(9)}`;
    const end = canvas.write(COLUMN.x - 2, y, title, isChosen ? GOLD : STRONG) + 1;
    canvas.write(end, y, clip(best, COLUMN.x + COLUMN.width - end), isChosen ? TEXT : FAINT);
    canvas.write(COLUMN.x + 3, y + 1, mode.summary, isChosen ? TEXT : FAINT);
    const hover = (): void => {
      this.#mode = index;
    };
    canvas.target({ ...COLUMN, y, height: 2 }, { hover, click: () => this.#take(index) });
  }

  #drawField(canvas: Canvas, y: number, field: OptionField, index: number): void {
    const place = this.#fields.indexOf(field);
    const width = Math.max(...this.#fields.map(({ label }) => label.length));
    const start = canvas.write(COLUMN.x, y, `${index + 1}  ${field.label.padEnd(width)}  `);
    const { label } = itemAt(field.choices, this.#choiceOf(field));
    if (place === this.#field) canvas.write(start, y, `< ${label} >`, GOLD);
    else canvas.write(start, y, `[ ${label} ]`, STRONG);
    canvas.target({ ...COLUMN, y, height: 1 }, { click: () => this.#change(place, 1) });
    canvas.target({ x: start, y, width: 2, height: 1 }, { click: () => this.#change(place, -1) });
  }

  #choiceOf({ name, choices, usual }: OptionField): number {
    return Math.max(
      0,
      choices.findIndex(({ value }) => value === (this.#options[name] ?? usual)),
    );
  }

  #change(place: number, step: number): void {
    const field = itemAt(this.#fields, place);
    const { name, choices, usual = choices[0]?.value } = field;
    const { length } = choices;
    const { value } = itemAt(choices, (this.#choiceOf(field) + step + length) % length);
    this.#field = place;
    if (value === usual) delete this.#options[name];
    else this.#options[name] = value;
  }

  #take(index: number): void {
    const mode = this.#entry.modes[index];
    const place = index - this.#entry.modes.length;
    if (mode) {
      const options: Options = { ...this.#options, mode: mode.id };
      this.#lobby.play({ ...this.#request, options });
    } else if (place < this.#fields.length) {
      this.#change(place, 1);
    }
  }
}
