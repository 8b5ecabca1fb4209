// What the records, the leaderboard and the review share: tabs, ruled titles and lists.
import { itemAt } from "../../engine/item-at.ts";
import { entries } from "../../games/entries.ts";
import type { Entry, Mode } from "../../games/entry.ts";
import { type Area, type Canvas, type Point, widthOf } from "./canvas.ts";
import { ARROWS, type Key, neighbour, numbered } from "./input.ts";
import { type Colour, FAINT, GOLD, RULE, STRONG, type Style, TEXT } from "./style.ts";
import { clip } from "./text.ts";

const STRIPE: Colour = "#181e3c";
export const HIGHLIGHT: Style = { ground: "#303c74" };

interface Tab {
  readonly label: string;
  readonly isChosen: boolean;
  click(): void;
}

export function drawTabs(canvas: Canvas, start: Point, tabs: readonly Tab[], ink = STRONG): void {
  let { x, y } = start;
  for (const { label, isChosen, click } of tabs) {
    const end = canvas.write(x, y, isChosen ? `[${label}]` : ` ${label} `, isChosen ? ink : FAINT);
    canvas.target({ x, y, width: end - x, height: 1 }, { click });
    x = end + 1;
  }
}

/** A game and one of its modes. */
export interface GameMode {
  readonly entry: Entry;
  readonly mode: Mode;
}

/** The top two rows of a page of scores: a title, a tab for each game, and one for each mode. */
export class ModeTabs {
  chosen: GameMode;
  readonly #all: readonly GameMode[];
  readonly #games: readonly Entry[];
  readonly #onChange: () => void;

  /** Only the modes that pass `isListed` get a tab. */
  constructor(first: GameMode, onChange: () => void, isListed = (_mode: Mode): boolean => true) {
    this.#all = entries.flatMap((entry) =>
      // A puzzle's grades share one page.
      entry.modes
        .filter(isListed)
        .slice(0, entry.isPuzzle ? 1 : undefined)
        .map((mode) => ({ entry, mode })),
    );
    this.#games = entries.filter((entry) => entry.modes.some(isListed));
    this.#onChange = onChange;
    this.chosen = this.#all.find(({ mode }) => mode === first.mode) ?? this.#firstOf(first.entry);
  }

  /** Returns the column where the tabs start. */
  draw(canvas: Canvas, title: string, ink: Style): number {
    const x = canvas.write(1, 0, `${title}   `, GOLD);
    // If the titles do not all fit, the games that are not chosen show only their numbers.
    const fits =
      this.#games.reduce((end, game) => end + widthOf(game.title) + 5, x) <= canvas.width;
    const games = this.#games.map((entry, index) => ({
      label: fits || entry === this.chosen.entry ? `${index + 1} ${entry.title}` : `${index + 1}`,
      isChosen: entry === this.chosen.entry,
      click: () => this.#choose(this.#firstOf(entry)),
    }));
    const modes = this.#all
      .filter(({ entry }) => entry === this.chosen.entry && !entry.isPuzzle)
      .map((each) => ({
        label: each.mode.id,
        isChosen: each === this.chosen,
        click: () => this.#choose(each),
      }));
    drawTabs(canvas, { x, y: 0 }, games, ink);
    drawTabs(canvas, { x, y: 1 }, modes);
    return x;
  }

  /** Left and Right choose a mode, and a digit a game. Returns whether it used the key. */
  press(key: Key): boolean {
    const step = ARROWS[key.code]?.x;
    const entry = numbered(this.#games, key);
    if (step) this.#choose(neighbour(this.#all, this.chosen, step));
    else if (entry) this.#choose(this.#firstOf(entry));
    return Boolean(step || entry);
  }

  #firstOf(game: Entry): GameMode {
    return this.#all.find(({ entry }) => entry === game) ?? itemAt(this.#all, 0);
  }

  #choose(chosen: GameMode): void {
    this.chosen = chosen;
    this.#onChange();
  }
}

/** A title, and a rule from it to the end of its row. */
export function drawRuledTitle(
  canvas: Canvas,
  row: Omit<Area, "height">,
  title: string,
  ink: Style,
): void {
  const end = canvas.write(row.x, row.y, `${title} `, ink);
  canvas.write(end, row.y, "-".repeat(Math.max(0, row.x + row.width - end)), RULE);
}

/** Lines on a striped ground. A list longer than its area scrolls to keep the chosen line in sight. */
export function drawList(
  canvas: Canvas,
  area: Area,
  lines: readonly string[],
  chosen: number,
  click: (index: number) => void,
): void {
  const scrolled = Math.max(0, Math.min(chosen + 1, lines.length) - area.height);
  for (let index = scrolled; index < scrolled + area.height; index++) {
    const row = { ...area, y: area.y + index - scrolled, height: 1 };
    const line = lines[index];
    if ((index - scrolled) % 2 === 0) canvas.fill(row, { ground: STRIPE });
    if (line === undefined) continue;
    const isChosen = index === chosen;
    if (isChosen) canvas.fill(row, HIGHLIGHT);
    canvas.write(
      row.x,
      row.y,
      clip((isChosen ? ">" : " ") + line, row.width),
      isChosen ? GOLD : TEXT,
    );
    canvas.target(row, { click: () => click(index) });
  }
}
