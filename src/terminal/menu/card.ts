import { entries } from "../../games/entries.ts";
import type { Entry, Mode } from "../../games/entry.ts";
import { narratorOf } from "../../narration/narrators.ts";
import type { Area, Canvas } from "../shell/canvas.ts";
import type { GameUi } from "../shell/game-ui.ts";
import { neighbour } from "../shell/input.ts";
import { drawFrame, drawPicture, titleStyleOf } from "../shell/page.ts";
import { FAINT, GOLD, STRONG, type Style, TEXT } from "../shell/style.ts";
import { clip, wrap } from "../shell/text.ts";

/** The rows of a card, from its top edge. */
const ROWS = { art: 1, title: 8, tagline: 9, modes: 11, status: 12 };

export interface Button {
  readonly label: string;
  readonly style: Style;
  click(): void;
}

/** A game in the menu. */
export interface Card {
  readonly entry: Entry;
  readonly ui: GameUi;
  readonly mode: Mode;
  /** Its last line: the game in progress, or the score to beat. */
  readonly status: Button;
  choose(mode?: Mode): void;
  play(mode?: Mode): void;
}

const lengthOf = (buttons: readonly Button[]): number =>
  buttons.reduce((sum, { label }) => sum + label.length, 0);

/** All the modes if there is room, and otherwise the chosen one between arrows that change it. */
function modeButtons(card: Card, room: number): Button[] {
  const { modes } = card.entry;
  const buttonOf = (mode: Mode): Button => ({
    label: mode === card.mode ? `[${mode.id}]` : ` ${mode.id} `,
    style: mode === card.mode ? STRONG : FAINT,
    click: () => card.play(mode),
  });
  const arrowOf = (label: string, step: number): Button => ({
    label,
    style: FAINT,
    click: () => card.choose(neighbour(modes, card.mode, step)),
  });
  const all = modes.map(buttonOf);
  return lengthOf(all) <= room ? all : [arrowOf(" ^ ", -1), buttonOf(card.mode), arrowOf(" v ", 1)];
}

export function drawCard(canvas: Canvas, area: Area, card: Card): void {
  const { entry, ui, status } = card;
  const { y } = area;
  const inside = { x: area.x + 1, y: y + 1, width: area.width - 2, height: area.height - 2 };
  const hover = (): void => card.choose();
  canvas.fill(inside, { ground: ui.ground });
  canvas.target(area, { hover, click: () => card.play() });
  drawFrame(canvas, area, FAINT);
  drawPicture(canvas, y + ROWS.art, ui, area);

  const title = `${entries.indexOf(entry) + 1}  ${entry.title}`;
  canvas.centre(y + ROWS.title, title, titleStyleOf(ui), area);
  wrap(narratorOf(entry).tagline, inside.width - 2).forEach((line, row) => {
    canvas.centre(y + ROWS.tagline + row, line, FAINT, area);
  });

  const buttons = modeButtons(card, inside.width);
  let x = area.x + Math.floor((area.width - lengthOf(buttons)) / 2);
  for (const { label, style, click } of buttons) {
    canvas.target({ x, y: y + ROWS.modes, width: label.length, height: 1 }, { hover, click });
    x = canvas.write(x, y + ROWS.modes, label, style);
  }
  canvas.centre(y + ROWS.status, clip(status.label, inside.width), status.style, area);
  canvas.target({ ...area, y: y + ROWS.status, height: 1 }, { hover, click: status.click });
}

/** The other games of a world, one to a row under its card. */
export function drawTiles(canvas: Canvas, area: Area, tiles: readonly Card[], chosen: Entry): void {
  for (const [row, { entry, play }] of tiles.entries()) {
    const y = area.y + area.height + row;
    const title = `${entries.indexOf(entry) + 1}  ${entry.title}`;
    const end = canvas.write(area.x + 1, y, title, entry === chosen ? GOLD : TEXT);
    const label = entry.tile?.label.toLowerCase() ?? "";
    canvas.write(end + 1, y, label, FAINT);
    canvas.target({ x: area.x, y, width: area.width, height: 1 }, { click: () => play() });
  }
}
