import { itemAt } from "../../engine/item-at.ts";
import { modeOf } from "../../games/catalogue.ts";
import { entries } from "../../games/entries.ts";
import type { Entry } from "../../games/entry.ts";
import type { Unfinished } from "../../match/arcade.ts";
import { daysAfter } from "../../match/daily.ts";
import type { DailyTry } from "../../match/records.ts";
import { counted } from "../../narration/figures.ts";
import { dailyReport, streakPhrase } from "../../narration/sharing.ts";
import type { Canvas } from "../shell/canvas.ts";
import { BACK, drawFooter, type KeyHint, WATCH } from "../shell/footer.ts";
import { ARROWS, confirms, type Key, leaves, neighbour, numbered } from "../shell/input.ts";
import type { Lobby } from "../shell/lobby.ts";
import { COLUMN, drawPage } from "../shell/page.ts";
import type { Scene } from "../shell/scene.ts";
import { type Colour, FAINT, GOLD, STRONG, TEXT } from "../shell/style.ts";

const GAMES = entries.filter(({ dailyMode }) => dailyMode);
const ROWS = { date: 3, games: 6, aGame: 3, report: 17 };
const COPY: KeyHint = { key: "C", does: "copy", code: "KeyC" };

/** A day's challenge in each game: how it went, the streak, and the text to share. */
export class DailyScene implements Scene {
  readonly pollInterval = 2000;
  readonly #lobby: Lobby;
  #entry: Entry;
  #date: string;
  #unfinished: readonly Unfinished[] = [];
  #isCopied = false;

  constructor(lobby: Lobby, entry: Entry, date: string) {
    this.#lobby = lobby;
    this.#entry = entry.dailyMode ? entry : itemAt(GAMES, 0);
    this.#date = date;
  }

  get ground(): Colour {
    return this.#lobby.uiOf(this.#entry).ground;
  }

  async refresh(): Promise<void> {
    await this.#lobby.arcade.load();
    this.#unfinished = await this.#lobby.arcade.unfinished();
  }

  poll(): Promise<void> {
    return this.refresh();
  }

  draw(canvas: Canvas): void {
    drawPage(canvas, this.#lobby.uiOf(this.#entry), "Daily challenge");
    this.#drawDate(canvas);
    for (const entry of GAMES) this.#drawGame(canvas, entry);
    this.#drawReport(canvas);
    const hints = [
      { key: "Up, Down", does: "game" },
      { key: "Left, Right", does: "day" },
      { key: "Enter", does: this.#verb(), code: "Enter" },
      ...(this.#tryAt(this.#entry) ? [COPY, WATCH] : []),
      BACK,
    ];
    drawFooter(canvas, hints, this);
  }

  press(key: Key): void {
    const step = ARROWS[key.code];
    const entry = confirms(key) ? this.#entry : numbered(GAMES, key);
    const tried = this.#tryAt(this.#entry);
    this.#isCopied = false;
    if (step?.x) this.#changeDay(step.x);
    else if (step) this.#entry = neighbour(GAMES, this.#entry, step.y);
    else if (entry) this.#play(entry);
    else if (tried && key.code === COPY.code) this.#copy(tried);
    else if (tried && key.code === WATCH.code)
      this.#lobby.watch(this.#lobby.arcade.records.replay(tried.id));
    else if (leaves(key)) this.#lobby.stack.pop();
  }

  get #today(): string {
    return this.#lobby.arcade.environment.today();
  }

  #tryAt({ game }: Entry): DailyTry | undefined {
    return this.#lobby.arcade.records.dailies(game.id)[this.#date];
  }

  #begunOf({ id }: Entry): Unfinished | undefined {
    return this.#unfinished.find(
      ({ request }) => request.game === id && request.daily === this.#date,
    );
  }

  #isSpent({ id }: Entry): boolean {
    return this.#lobby.arcade.tries.isSpent(id, this.#date);
  }

  #verb(): string {
    if (this.#begunOf(this.#entry)) return "continue";
    return this.#date === this.#today && !this.#isSpent(this.#entry) ? "play" : "practise";
  }

  #statusOf(entry: Entry): string {
    const tried = this.#tryAt(entry);
    if (tried) return counted(tried.score, "point");
    const begun = this.#begunOf(entry);
    if (begun) return begun.practice ? "Begun, as practice" : "Begun";
    return this.#isSpent(entry) ? "Your try was practice" : "Not played";
  }

  /** A streak is today's, so it does not go with the result of another day. */
  #streakOf({ game }: Entry): number {
    return this.#date === this.#today ? this.#lobby.arcade.records.streak(game.id) : 0;
  }

  #reportOf({ score }: DailyTry): string {
    return dailyReport(this.#entry, this.#date, score, this.#streakOf(this.#entry));
  }

  #drawDate(canvas: Canvas): void {
    const isToday = this.#date === this.#today;
    const y = ROWS.date;
    const end = canvas.write(COLUMN.x, y, `<  ${this.#date}  ${isToday ? "today" : ">"}`, STRONG);
    const terms = isToday ? "The same luck for all. One try counts." : "Past days are practice.";
    canvas.write(COLUMN.x, y + 1, terms, FAINT);
    canvas.target({ x: COLUMN.x, y, width: 2, height: 1 }, { click: () => this.#changeDay(-1) });
    canvas.target({ x: end - 2, y, width: 2, height: 1 }, { click: () => this.#changeDay(1) });
  }

  #drawGame(canvas: Canvas, entry: Entry): void {
    const index = GAMES.indexOf(entry);
    const y = ROWS.games + index * ROWS.aGame;
    const isChosen = entry === this.#entry;
    const title = `${isChosen ? ">" : " "} ${index + 1}  ${entry.title}`;
    const end = canvas.write(COLUMN.x - 2, y, title, isChosen ? GOLD : STRONG);
    const streak = this.#streakOf(entry);
    const status = [this.#statusOf(entry), ...(streak > 0 ? [streakPhrase(streak)] : [])];
    canvas.write(end + 2, y, modeOf(entry, entry.dailyMode).id, FAINT);
    canvas.write(COLUMN.x + 3, y + 1, status.join(", "), isChosen ? TEXT : FAINT);
    const hover = (): void => {
      this.#isCopied &&= isChosen;
      this.#entry = entry;
    };
    canvas.target({ ...COLUMN, y, height: 2 }, { hover, click: () => this.#play(entry) });
  }

  #drawReport(canvas: Canvas): void {
    const tried = this.#tryAt(this.#entry);
    if (!tried) {
      const promise = "Finish it for a result to share. Play every day for a streak.";
      if (this.#date === this.#today && !this.#isSpent(this.#entry))
        canvas.centre(ROWS.report + 1, promise, FAINT);
      return;
    }
    const label = this.#isCopied
      ? "Copied, if your terminal allows it. If not, hold Shift and select:"
      : "To share:";
    canvas.centre(ROWS.report, label, FAINT);
    for (const [row, line] of this.#reportOf(tried).split("\n").entries()) {
      canvas.centre(ROWS.report + 1 + row, line, GOLD);
    }
  }

  #changeDay(step: number): void {
    const date = daysAfter(this.#date, step);
    if (step < 0 || date <= this.#today) this.#date = date;
  }

  #play({ game }: Entry): void {
    this.#lobby.play({ game: game.id, daily: this.#date });
  }

  #copy(tried: DailyTry): void {
    this.#lobby.stack.copy(this.#reportOf(tried));
    this.#isCopied = true;
  }
}
