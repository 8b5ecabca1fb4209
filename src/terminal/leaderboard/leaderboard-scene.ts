import type { Mode } from "../../games/entry.ts";
import { localDate } from "../../match/daily.ts";
import {
  type Board,
  type BoardQuery,
  PERIODS,
  type Period,
  Refusal,
} from "../../match/ranked/answers.ts";
import type { Client } from "../../match/ranked/client.ts";
import type { Placing } from "../../match/result.ts";
import { foldName } from "../../match/typed-name.ts";
import { numeral, rankedFigure } from "../../narration/figures.ts";
import { type Area, type Canvas, widthOf } from "../shell/canvas.ts";
import { BACK, drawFooter, type KeyHint } from "../shell/footer.ts";
import { ARROWS, confirms, type Key, leaves, neighbour } from "../shell/input.ts";
import type { Lobby } from "../shell/lobby.ts";
import { drawPicture, titleStyleOf } from "../shell/page.ts";
import type { Scene } from "../shell/scene.ts";
import { FAINT, GOLD, NIGHT } from "../shell/style.ts";
import { drawList, drawTabs, type GameMode, ModeTabs } from "../shell/tables.ts";
import { clip, wrap } from "../shell/text.ts";

type Listing = Board["entries"][number];

/** Room for a name of 20 wide characters. */
const NAME_WIDTH = 40;

function line(rank: string, name: string, figure: string, date: string): string {
  const shown = clip(name, NAME_WIDTH);
  const padding = " ".repeat(NAME_WIDTH - widthOf(shown));
  return `${rank.padStart(6)}  ${shown}${padding}${figure.padStart(11)}  ${date.padEnd(10)}`;
}

export function headingLine(mode: Mode): string {
  return line("Rank", "Name", mode.rankedBy === "time" ? "Time" : "Score", "Date");
}

export function listingLine(mode: Mode, listing: Listing): string {
  const { rank, name, score, frames = 0, enteredAt } = listing;
  const figure = rankedFigure(mode, mode.rankedBy === "time" ? frames : score);
  return line(numeral(rank), name, figure, localDate(enteredAt));
}

const PERIOD_NAMES: Record<Period, string> = { today: "today", week: "this week", all: "all time" };

const NOBODY = "Nobody is here yet. Finish a game, and be the first.";

const TOP = 5;
const PAGE = 15;
const LIST: Area = { x: 1, y: TOP, width: 78, height: PAGE };

/** A server's best games: a mode, a period and a page at a time. No key waits for a page. */
export class LeaderboardScene implements Scene {
  readonly ground = NIGHT;
  readonly pollInterval = 5000;
  readonly #lobby: Lobby;
  readonly #client: Client;
  readonly #tabs: ModeTabs;
  #period: Period = "all";
  #per: BoardQuery["per"];
  #page: number;
  #cursor: number;
  #listings: readonly Listing[] = [];
  #hasMore = false;
  /** The sentence shown instead of the list. */
  #news: string | null = null;
  #requests = 0;

  /** It opens on each name's best, or at `placing`, which is a place among all entries. */
  constructor(lobby: Lobby, client: Client, first: GameMode, placing?: Placing) {
    const place = (placing?.rank ?? 1) - 1;
    this.#lobby = lobby;
    this.#client = client;
    this.#tabs = new ModeTabs(
      first,
      () => this.#showFirstPage(),
      ({ rankedBy }) => rankedBy !== "nothing",
    );
    this.#per = placing ? "entry" : "name";
    this.#page = Math.floor(place / PAGE);
    this.#cursor = place % PAGE;
    void this.#load();
  }

  draw(canvas: Canvas): void {
    const { entry, mode } = this.#tabs.chosen;
    const ui = this.#lobby.uiOf(entry);
    const ink = titleStyleOf(ui);
    const x = this.#tabs.draw(canvas, "LEADERBOARD", ink);
    const periods = PERIODS.map((period) => ({
      label: PERIOD_NAMES[period],
      isChosen: period === this.#period,
      click: () => this.#showFirstPage(period),
    }));
    drawTabs(canvas, { x, y: 2 }, periods);
    canvas.flushRight(2, this.#per === "name" ? "each name's best" : "every game", FAINT, 78);
    if (this.#news === NOBODY) drawPicture(canvas, TOP + 1, ui);
    else {
      canvas.write(LIST.x + 1, TOP - 1, headingLine(mode), ink);
      const lines = this.#listings.map((listing) => listingLine(mode, listing));
      drawList(canvas, LIST, lines, this.#cursor, (row) => this.#watch(row));
    }
    // With no accounts, a name is all that makes an entry the player's own.
    const own = foldName(this.#lobby.arcade.settings.name ?? "");
    for (const [row, { name }] of this.#listings.entries()) {
      if (foldName(name) === own) canvas.flushRight(TOP + row, "<you", GOLD, 78);
    }
    for (const [row, line] of wrap(this.#news ?? "", canvas.width - 2).entries())
      canvas.centre(TOP + 10 + row, line);
    this.#drawPaging(canvas, TOP + PAGE + 1);
    drawFooter(canvas, this.#hints(), this);
  }

  press(key: Key): void {
    if (this.#tabs.press(key)) return;
    const step = ARROWS[key.code];
    if (step) this.#moveCursor(step.y);
    else if (confirms(key)) this.#watch(this.#cursor);
    else if (key.code === "Tab") this.#showFirstPage(neighbour(PERIODS, this.#period, 1));
    else if (key.code === "PageDown") this.#turnPage(1);
    else if (key.code === "PageUp") this.#turnPage(-1);
    else if (key.code === "KeyE") this.#switchRows();
    else if (key.code === "KeyR") void this.#load();
    else if (leaves(key)) this.#lobby.stack.pop();
  }

  #hints(): KeyHint[] {
    return [
      { key: "Arrows", does: "mode, entry" },
      { key: "Tab", does: "period", code: "Tab" },
      ...(this.#listings.length > 0 ? [{ key: "Enter", does: "watch", code: "Enter" }] : []),
      { key: "E", does: this.#per === "name" ? "every game" : "each name", code: "KeyE" },
      BACK,
    ];
  }

  #drawPaging(canvas: Canvas, y: number): void {
    const offer = (x: number, label: string, step: number): void => {
      const width = canvas.write(x, y, label, FAINT) - x;
      canvas.target({ x, y, width, height: 1 }, { click: () => this.#turnPage(step) });
    };
    if (this.#page > 0 || this.#hasMore) canvas.centre(y, `Page ${this.#page + 1}`);
    if (this.#page > 0) offer(25, "< PgUp", -1);
    if (this.#hasMore) offer(49, "PgDn >", 1);
  }

  #showFirstPage(period = this.#period): void {
    this.#period = period;
    this.#page = 0;
    this.#cursor = 0;
    void this.#load();
  }

  #switchRows(): void {
    this.#per = this.#per === "name" ? "entry" : "name";
    this.#showFirstPage();
  }

  #turnPage(step: number, cursor = 0): void {
    if (step > 0 ? !this.#hasMore : this.#page === 0) return;
    this.#page += step;
    this.#cursor = cursor;
    void this.#load();
  }

  #moveCursor(step: number): void {
    const row = this.#cursor + step;
    if (this.#listings[row]) this.#cursor = row;
    else if (this.#listings.length > 0) this.#turnPage(step, step > 0 ? 0 : PAGE - 1);
  }

  #watch(row: number): void {
    const listing = this.#listings[row];
    if (!listing) return;
    this.#cursor = row;
    this.#lobby.watch(this.#client.replay(listing.replayId));
  }

  #load(): Promise<void> {
    this.#show([], "Asking the server...");
    return this.poll();
  }

  /** It asks for one entry more than fits, to learn whether there is another page. */
  async poll(): Promise<void> {
    const request = ++this.#requests;
    const { entry, mode } = this.#tabs.chosen;
    const answer = await this.#client
      .board(entry.id, mode.id, {
        period: this.#period,
        per: this.#per,
        offset: this.#page * PAGE,
        limit: PAGE + 1,
      })
      .catch((error: unknown) => (error instanceof Refusal ? error : Promise.reject(error)));
    if (request !== this.#requests) return;
    if (answer instanceof Refusal) this.#show([], `${answer.message} R tries again.`);
    else this.#show(answer.entries, answer.entries.length > 0 ? null : NOBODY);
  }

  #show(listings: readonly Listing[], news: string | null): void {
    this.#listings = listings.slice(0, PAGE);
    this.#hasMore = listings.length > PAGE;
    this.#news = news;
    if (listings.length > 0) this.#cursor = Math.min(this.#cursor, listings.length - 1);
    this.#lobby.stack.redraw();
  }
}
