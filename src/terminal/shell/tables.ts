// What the records, the leaderboard and the review share: tabs, ruled titles and striped rows.
import { catalogue } from "../../games/catalogue.ts";
import type { Entry, Mode } from "../../games/entry.ts";
import type { Area, Canvas, Point } from "./canvas.ts";
import { type Colour, FAINT, GOLD, RULE, STRONG, type Style } from "./style.ts";

/** A game and one of its modes, which has a table of scores to itself. */
export interface Table {
  readonly entry: Entry;
  readonly mode: Mode;
}

export const TABLES: readonly Table[] = catalogue.flatMap((entry) =>
  entry.modes.map((mode) => ({ entry, mode })),
);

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

interface Choice {
  readonly title: string;
  readonly tables: readonly Table[];
  readonly chosen: Table;
  /** Of the chosen game's tab. */
  readonly ink: Style;
  turnTo(mode: Mode): void;
}

/** The top two rows: a title, a tab for each game, and one for each mode. Returns the tabs' column. */
export function drawTableTabs(canvas: Canvas, choice: Choice): number {
  const { title, tables, chosen, ink, turnTo } = choice;
  const x = canvas.write(1, 0, `${title}   `, GOLD);
  const games = catalogue.map((entry, index) => ({
    label: `${index + 1} ${entry.title}`,
    isChosen: entry === chosen.entry,
    click: () => turnTo(entry.modes[0]),
  }));
  const modes = tables
    .filter(({ entry }) => entry === chosen.entry)
    .map(({ mode }) => ({
      label: mode.id,
      isChosen: mode === chosen.mode,
      click: () => turnTo(mode),
    }));
  drawTabs(canvas, { x, y: 0 }, games, ink);
  drawTabs(canvas, { x, y: 1 }, modes);
  return x;
}

type Row = Omit<Area, "height">;

const STRIPE: Colour = "#181e3c";
const CHOSEN: Colour = "#303c74";

/** A title, and a rule from it to the end of its row. */
export function drawRuledTitle(canvas: Canvas, row: Row, title: string, ink: Style): void {
  const end = canvas.write(row.x, row.y, `${title} `, ink);
  canvas.write(end, row.y, "-".repeat(Math.max(0, row.x + row.width - end)), RULE);
}

/** The ground of an empty list: every other row is lighter, to lead the eye across. */
export function drawStripes(canvas: Canvas, area: Area): void {
  for (let row = 0; row < area.height; row += 2) {
    canvas.fill({ ...area, y: area.y + row, height: 1 }, { ground: STRIPE });
  }
}

/** The ground of the chosen row. */
export function drawHighlight(canvas: Canvas, row: Row): void {
  canvas.fill({ ...row, height: 1 }, { ground: CHOSEN });
}
