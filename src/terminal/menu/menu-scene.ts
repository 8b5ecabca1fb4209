import { itemAt } from "../../engine/item-at.ts";
import { catalogue, modeOf } from "../../games/catalogue.ts";
import type { Entry, Mode } from "../../games/entry.ts";
import type { Request } from "../../match/request.ts";
import { narratorOf } from "../../narration/narrators.ts";
import type { Area, Canvas } from "../shell/canvas.ts";
import type { KeyHint } from "../shell/face.ts";
import { drawFooter } from "../shell/footer.ts";
import { ARROWS, confirms, type Key, numbered } from "../shell/input.ts";
import { bestOf, type Lobby } from "../shell/lobby.ts";
import { artSizeOf, drawFrame } from "../shell/page.ts";
import { neighbour } from "../shell/ring.ts";
import type { Scene } from "../shell/scene.ts";
import { FAINT, GOLD, NIGHT, STRONG, type Style, TEXT } from "../shell/style.ts";
import { clip, wrap } from "../shell/wrap.ts";
import { menuHints } from "./hints.ts";

const LOGO = [
  "             _     _               _",
  "  __ _ _ __ (_) __| | ___ __ _  __| | ___",
  " / _` | '__|| |/ _` |/ __/ _` |/ _` |/ _ \\",
  "| (_| | |   | | (_| | (_| (_| | (_| |  __/",
  " \\__, |_|   |_|\\__,_|\\___\\__,_|\\__,_|\\___|",
  " |___/",
];

const CARDS = { y: 7, height: 15, narrowest: 22 };

/** The rows of a card, from its top edge. */
const ROWS = { art: 1, title: 9, tagline: 10, modes: 12, status: 13 };

interface Button {
  readonly label: string;
  readonly style: Style;
  click(): void;
}

function kindOf({ daily, seed }: Request): string {
  if (daily !== undefined) return "daily";
  return seed === undefined ? "local" : "practice";
}

/** The cards stand in the middle. More than fit slide along, to keep the chosen one in sight. */
function leftOfCards(widths: readonly number[], chosen: number, room: number): number {
  const span = (some: readonly number[]): number => some.reduce((sum, width) => sum + width + 1, 1);
  const margin = Math.max(0, Math.floor((room - span(widths)) / 2));
  return Math.min(margin, room - span(widths.slice(0, chosen + 1)));
}

/** A card for each game, side by side. */
export class MenuScene implements Scene {
  readonly ground = NIGHT;
  readonly #lobby: Lobby;
  readonly #modes = new Map<Entry, Mode>();
  #begun: readonly Request[] = [];
  #chosen = itemAt(catalogue, 0);

  constructor(lobby: Lobby) {
    this.#lobby = lobby;
  }

  choose(entry: Entry, mode = this.#modeOf(entry)): void {
    this.#chosen = entry;
    this.#modes.set(entry, mode);
  }

  /** Catches up with the game that was just left, and with other terminals. */
  async refresh(): Promise<void> {
    const { arcade } = this.#lobby;
    this.#begun = (await arcade.unfinished()).map(({ request }) => request);
    await arcade.records.refresh();
  }

  draw(canvas: Canvas): void {
    const { ranked } = this.#lobby;
    canvas.art(18, 0, LOGO, GOLD);
    if (ranked) canvas.centre(CARDS.y - 1, `Ranked play at ${ranked.client.line.url}`);
    const widths = catalogue.map((entry) =>
      Math.max(CARDS.narrowest, artSizeOf(this.#lobby.faceOf(entry)).width + 2),
    );
    let x = leftOfCards(widths, catalogue.indexOf(this.#chosen), canvas.width);
    const cards = catalogue.map((entry, index) => {
      // Neighbours share an edge.
      const area = { x, y: CARDS.y, width: itemAt(widths, index) + 2, height: CARDS.height };
      x += area.width - 1;
      return { entry, area };
    });
    for (const { entry, area } of cards) this.#drawCard(canvas, entry, area);
    const { entry, area } = itemAt(cards, catalogue.indexOf(this.#chosen));
    drawFrame(canvas, area, { colour: this.#lobby.faceOf(entry).colour, isBold: true }, "#=#");
    drawFooter(canvas, this.#hints(), this);
  }

  press(key: Key): void {
    const entry = this.#chosen;
    const step = ARROWS[key.code];
    const begun = this.#begunOf(entry);
    const picked = numbered(catalogue, key);
    if (step?.x) this.choose(neighbour(catalogue, entry, step.x));
    else if (step) this.choose(entry, neighbour(entry.modes, this.#modeOf(entry), step.y));
    else if (picked) this.#play(picked);
    else if (confirms(key)) this.#play(entry);
    else if (key.code === "KeyN") this.#lobby.offerNewGame(entry, { mode: this.#modeOf(entry).id });
    else if (key.code === "KeyD") this.#lobby.showDaily(entry);
    else if (key.code === "KeyC" && begun) this.#lobby.play(begun);
    else if (key.code === "KeyS") this.#lobby.showRecords(entry, this.#modeOf(entry));
    else if (key.code === "KeyL") this.#lobby.showLeaderboard(entry, this.#modeOf(entry));
    else if (key.code === "KeyW") this.#lobby.watchBot(entry, this.#modeOf(entry));
    else if (key.code === "Slash") this.#lobby.showHelp(entry, this.#hints());
    else if (key.code === "Tab") this.#showSettings();
    else if (key.code === "KeyQ") this.#lobby.stack.pop();
  }

  #hints(): KeyHint[] {
    return menuHints(this.#unfinished(this.#chosen) !== undefined, this.#lobby.ranked !== null);
  }

  /** Those of the chosen game, or else of the first that has any. */
  #showSettings(): void {
    const { arcade, stack } = this.#lobby;
    const faces = [this.#chosen, ...catalogue].map((entry) => this.#lobby.faceOf(entry));
    const scene = faces.find((face) => face.settingsScene)?.settingsScene?.(arcade, stack);
    if (scene) stack.push(scene);
  }

  #begunOf({ game }: Entry): Request | undefined {
    return this.#begun.find((request) => request.game === game.id);
  }

  /** Until the player chooses, it is that of the game in progress. */
  #modeOf(entry: Entry): Mode {
    return this.#modes.get(entry) ?? modeOf(entry, this.#begunOf(entry)?.options?.mode);
  }

  /** Such a game has a key of its own, so that it never hides the player's usual or ranked game. */
  #isOnTheSide(begun: Request): boolean {
    return this.#lobby.ranked !== null || kindOf(begun) !== "local";
  }

  /** The usual game in progress, if it is in the chosen mode. */
  #unfinished(entry: Entry): Request | undefined {
    const begun = this.#begunOf(entry);
    const isChosen = begun?.options?.mode === this.#modeOf(entry).id;
    return begun && isChosen && !this.#isOnTheSide(begun) ? begun : undefined;
  }

  #play(entry: Entry, mode = this.#modeOf(entry)): void {
    const { arcade, stack } = this.#lobby;
    this.choose(entry, mode);
    const request = this.#unfinished(entry) ?? { game: entry.game.id, options: { mode: mode.id } };
    const play = (): void => this.#lobby.play(request);
    const lesson =
      this.#isNewTo(entry) && this.#lobby.faceOf(entry).lessonScene?.(arcade, stack, play);
    if (lesson) stack.push(lesson);
    else play();
  }

  /** A game's lesson is remembered under its id. */
  #isNewTo(entry: Entry): boolean {
    const { arcade } = this.#lobby;
    const { id } = entry.game;
    const hasScored = entry.modes.some((mode) => arcade.records.highScore(id, mode.id));
    return !arcade.isTaught(id) && !hasScored && !this.#begunOf(entry);
  }

  #drawCard(canvas: Canvas, entry: Entry, area: Area): void {
    const face = this.#lobby.faceOf(entry);
    const { x, y, width } = area;
    const style = { colour: face.colour };
    canvas.fill(
      { x: x + 1, y: y + 1, width: width - 2, height: area.height - 2 },
      { ground: face.ground },
    );
    canvas.target(area, { hover: () => this.choose(entry), click: () => this.#play(entry) });
    drawFrame(canvas, area, FAINT);
    const left = x + Math.floor((width - artSizeOf(face).width) / 2);
    canvas.art(left, y + ROWS.art, face.art, style, face.inks);

    const title = `${catalogue.indexOf(entry) + 1}  ${entry.title}`;
    canvas.centre(y + ROWS.title, title, { ...style, isBold: true }, area);
    wrap(narratorOf(entry).tagline, width - 4).forEach((line, row) => {
      canvas.centre(y + ROWS.tagline + row, line, FAINT, area);
    });
    this.#drawModes(canvas, entry, { ...area, y: y + ROWS.modes, height: 1 });
    this.#drawStatus(canvas, entry, { ...area, y: y + ROWS.status, height: 1 });
  }

  #drawStatus(canvas: Canvas, entry: Entry, row: Area): void {
    const begun = this.#begunOf(entry);
    const best = bestOf(this.#lobby.arcade, entry, this.#modeOf(entry), true);
    if (begun && this.#isOnTheSide(begun)) {
      canvas.centre(row.y, `C: continue ${kindOf(begun)}`, GOLD, row);
      canvas.target(row, { hover: () => this.choose(entry), click: () => this.#lobby.play(begun) });
    } else if (this.#unfinished(entry)) canvas.centre(row.y, "Continue", GOLD, row);
    else canvas.centre(row.y, clip(best, row.width - 2), TEXT, row);
  }

  /** All the modes if there is room, and otherwise the chosen one between arrows that change it. */
  #drawModes(canvas: Canvas, entry: Entry, row: Area): void {
    const chosen = this.#modeOf(entry);
    const buttonOf = (mode: Mode): Button => ({
      label: mode === chosen ? `[${mode.id}]` : ` ${mode.id} `,
      style: mode === chosen ? STRONG : FAINT,
      click: () => this.#play(entry, mode),
    });
    const arrowOf = (label: string, step: number): Button => ({
      label,
      style: FAINT,
      click: () => this.choose(entry, neighbour(entry.modes, chosen, step)),
    });
    const all = entry.modes.map(buttonOf);
    const few = [arrowOf(" ^ ", -1), buttonOf(chosen), arrowOf(" v ", 1)];
    const lengthOf = (buttons: readonly Button[]): number =>
      buttons.reduce((sum, { label }) => sum + label.length, 0);
    const buttons = lengthOf(all) <= row.width - 2 ? all : few;
    let x = row.x + Math.floor((row.width - lengthOf(buttons)) / 2);
    for (const { label, style, click } of buttons) {
      canvas.target({ ...row, x, width: label.length }, { click, hover: () => this.choose(entry) });
      x = canvas.write(x, row.y, label, style);
    }
  }
}
