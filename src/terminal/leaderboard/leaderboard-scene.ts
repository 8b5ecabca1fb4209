import { itemAt } from "../../engine/item-at.ts";
import { catalogue } from "../../games/catalogue.ts";
import type { Entry, Mode } from "../../games/entry.ts";
import { PERIODS, type Period, type Placing, Refusal } from "../../ranked/answers.ts";
import type { Client } from "../../ranked/client.ts";
import type { Area, Canvas } from "../shell/canvas.ts";
import { BACK, drawFooter, type KeyHint } from "../shell/footer.ts";
import { ARROWS, confirms, type Key, leaves, neighbour, numbered } from "../shell/input.ts";
import type { Lobby } from "../shell/lobby.ts";
import { drawPicture, titleStyleOf } from "../shell/page.ts";
import type { Scene } from "../shell/scene.ts";
import { FAINT, GOLD, NIGHT, STRONG, TEXT } from "../shell/style.ts";
import {
  drawHighlight,
  drawStripes,
  drawTableTabs,
  drawTabs,
  TABLES,
  type Table,
} from "../shell/tables.ts";
import { wrap } from "../shell/text.ts";
import { headingLine, type Listing, listingLine } from "./lines.ts";

const RANKED_TABLES = TABLES.filter(({ mode }) => mode.rankedBy !== "nothing");
const PERIOD_NAMES: Record<Period, string> = { today: "today", week: "this week", all: "all time" };

const NOBODY = "Nobody is here yet. Finish a game, and be the first.";

const TOP = 5;
const PAGE = 15;
const LIST: Area = { x: 1, y: TOP, width: 78, height: PAGE };

/** A server's best games: a mode, a period and a page at a time. No key waits for a page. */
export class LeaderboardScene implements Scene {
  readonly ground = NIGHT;
  readonly #lobby: Lobby;
  readonly #client: Client;
  #table: Table;
  #period: Period = "all";
  #page: number;
  #cursor: number;
  #listings: readonly Listing[] = [];
  #hasMore = false;
  /** Said in the place of the list. */
  #news: string | null = null;
  #requests = 0;

  /** It opens at `placing`, if there is one. */
  constructor(lobby: Lobby, client: Client, { entry, mode }: Table, placing?: Placing) {
    const place = (placing?.rank ?? 1) - 1;
    this.#lobby = lobby;
    this.#client = client;
    this.#table = tableOf(mode) ?? firstTableOf(entry);
    this.#page = Math.floor(place / PAGE);
    this.#cursor = place % PAGE;
    void this.#load();
  }

  draw(canvas: Canvas): void {
    const { entry, mode } = this.#table;
    const ui = this.#lobby.uiOf(entry);
    const ink = titleStyleOf(ui);
    const x = drawTableTabs(canvas, {
      title: "LEADERBOARD",
      tables: RANKED_TABLES,
      chosen: this.#table,
      ink,
      turnTo: (to) => this.#turnTo(tableOf(to)),
    });
    const periods = PERIODS.map((period) => ({
      label: PERIOD_NAMES[period],
      isChosen: period === this.#period,
      click: () => this.#turnTo(this.#table, period),
    }));
    drawTabs(canvas, { x, y: 2 }, periods);
    if (this.#isDeserted) drawPicture(canvas, TOP + 1, ui);
    else {
      canvas.write(LIST.x + 1, TOP - 1, headingLine(mode), ink);
      drawStripes(canvas, LIST);
    }
    for (const [row, listing] of this.#listings.entries()) this.#drawListing(canvas, row, listing);
    for (const [row, line] of wrap(this.#news ?? "", canvas.width - 2).entries())
      canvas.centre(TOP + 10 + row, line);
    this.#drawPaging(canvas, TOP + PAGE + 1);
    drawFooter(canvas, this.#hints(), this);
  }

  press(key: Key): void {
    const step = ARROWS[key.code];
    const entry = numbered(catalogue, key);
    if (step?.x) this.#turnTo(neighbour(RANKED_TABLES, this.#table, step.x));
    else if (step) this.#moveCursor(step.y);
    else if (entry) this.#turnTo(firstTableOf(entry));
    else if (confirms(key)) this.#watch(this.#cursor);
    else if (key.code === "Tab") this.#turnTo(this.#table, neighbour(PERIODS, this.#period, 1));
    else if (key.code === "PageDown") this.#turnPage(1);
    else if (key.code === "PageUp") this.#turnPage(-1);
    else if (key.code === "KeyR") void this.#load();
    else if (leaves(key)) this.#lobby.stack.pop();
  }

  get #isDeserted(): boolean {
    return this.#news === NOBODY;
  }

  #hints(): KeyHint[] {
    return [
      { key: "Arrows", does: "mode, entry" },
      { key: "Tab", does: "period", code: "Tab" },
      ...(this.#listings.length > 0 ? [{ key: "Enter", does: "watch", code: "Enter" }] : []),
      { key: "R", does: "refresh", code: "KeyR" },
      BACK,
    ];
  }

  /** With no accounts, a name is all that makes an entry the player's own. */
  #drawListing(canvas: Canvas, row: number, listing: Listing): void {
    const y = TOP + row;
    const isChosen = row === this.#cursor;
    const isOwn = listing.name === this.#lobby.arcade.settings.name;
    const text = (isChosen ? ">" : " ") + listingLine(this.#table.mode, listing);
    if (isChosen) drawHighlight(canvas, { ...LIST, y });
    const end = canvas.write(LIST.x, y, text, isChosen ? GOLD : isOwn ? STRONG : TEXT);
    if (isOwn) canvas.write(end, y, " <you", GOLD);
    canvas.target({ ...LIST, y, height: 1 }, { click: () => this.#watch(row) });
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

  #turnTo(table = this.#table, period = this.#period): void {
    this.#table = table;
    this.#period = period;
    this.#page = 0;
    this.#cursor = 0;
    void this.#load();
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

  /** It asks for one entry more than fits, to learn whether there is another page. */
  async #load(): Promise<void> {
    const request = ++this.#requests;
    const { entry, mode } = this.#table;
    this.#show([], "Asking the server...");
    const answer = await this.#client
      .board(entry.id, mode.id, this.#period, this.#page * PAGE, PAGE + 1)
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

function tableOf(mode: Mode): Table | undefined {
  return RANKED_TABLES.find((table) => table.mode === mode);
}

function firstTableOf(entry: Entry): Table {
  return tableOf(entry.modes[0]) ?? itemAt(RANKED_TABLES, 0);
}
