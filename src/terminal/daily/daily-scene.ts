import { type Verdict, verdictOf } from "../../bots/verdict.ts";
import { itemAt } from "../../engine/item-at.ts";
import { type Replay, writeReplay } from "../../engine/replay.ts";
import { entries } from "../../games/entries.ts";
import type { Entry } from "../../games/entry.ts";
import type { Unfinished } from "../../match/arcade.ts";
import { daysAfter } from "../../match/daily.ts";
import { type Day, dailiesLeft, dayOf, dayStreak, minutesUntilTomorrow } from "../../match/day.ts";
import type { DailyTry } from "../../match/records.ts";
import { dayReport, outcomeOf, streakPhrase, waitPhrase } from "../../narration/day.ts";
import type { Canvas } from "../shell/canvas.ts";
import { BACK, drawFooter, type KeyHint, WATCH } from "../shell/footer.ts";
import { ARROWS, confirms, type Key, leaves, neighbour, numbered } from "../shell/input.ts";
import type { Lobby } from "../shell/lobby.ts";
import { COLUMN, drawPage } from "../shell/page.ts";
import type { Scene } from "../shell/scene.ts";
import { type Colour, FAINT, GOLD, STRONG, TEXT } from "../shell/style.ts";

const GAMES = entries.filter(({ dailyMode }) => dailyMode);
const ROWS = { date: 3, games: 6, standing: 12, report: 14 };
const STATUS_INDENT = 24;
const COPY: KeyHint = { key: "C", does: "copy", code: "KeyC" };

/** A day's challenge in each game: how it went, the streak, and the whole day to share. */
export class DailyScene implements Scene {
  readonly pollInterval = 2000;
  readonly #lobby: Lobby;
  readonly #verdicts = new Map<string, Promise<Verdict>>();
  #entry: Entry;
  #date: string;
  #unfinished: readonly Unfinished[] = [];
  #day: Day | undefined;
  #isCopied = false;

  constructor(lobby: Lobby, entry: Entry, date: string) {
    this.#lobby = lobby;
    // After one challenge, Enter leads on to the next.
    const left = dailiesLeft(lobby.arcade).map(({ id }) => id);
    const isOpen = ({ id }: Entry): boolean =>
      left.includes(id) && date === lobby.arcade.environment.today();
    this.#entry = [entry, ...GAMES].find(isOpen) ?? (entry.dailyMode ? entry : itemAt(GAMES, 0));
    this.#date = date;
  }

  get ground(): Colour {
    return this.#lobby.uiOf(this.#entry).ground;
  }

  async refresh(): Promise<void> {
    await this.#lobby.arcade.load();
    this.#unfinished = await this.#lobby.arcade.unfinished();
    this.#day = await dayOf(this.#lobby.arcade, this.#date, (replay) => this.#judge(replay));
  }

  poll(): Promise<void> {
    return this.refresh();
  }

  draw(canvas: Canvas): void {
    drawPage(canvas, this.#lobby.uiOf(this.#entry), "Daily challenge");
    this.#drawDate(canvas);
    for (const entry of GAMES) this.#drawGame(canvas, entry);
    this.#drawStanding(canvas);
    this.#drawReport(canvas);
    const hints = [
      { key: "Up, Down", does: "game" },
      { key: "Left, Right", does: "day" },
      { key: "Enter", does: this.#verb(), code: "Enter" },
      ...(this.#report ? [COPY] : []),
      ...(this.#tryAt(this.#entry) ? [WATCH] : []),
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
    else if (key.code === COPY.code) this.#copy();
    else if (tried && key.code === WATCH.code)
      this.#lobby.watch(this.#lobby.arcade.records.replay(tried.id));
    else if (leaves(key)) this.#lobby.stack.pop();
  }

  get #today(): string {
    return this.#lobby.arcade.environment.today();
  }

  /** A verdict can take most of a second, and this page polls, so each game is judged once. */
  #judge(replay: Replay): Promise<Verdict> {
    const key = writeReplay(replay);
    const verdict = this.#verdicts.get(key) ?? verdictOf(replay);
    this.#verdicts.set(key, verdict);
    return verdict;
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
    if (tried) return outcomeOf({ info: entry, score: tried.score });
    const begun = this.#begunOf(entry);
    if (begun) return begun.practice ? "Begun, as practice" : "Begun";
    return this.#isSpent(entry) ? "Tried, as practice" : "Not played";
  }

  /** Undefined until a challenge of the day in sight has counted. */
  get #report(): string | undefined {
    const day = this.#day;
    const isPlayed =
      day?.date === this.#date && day.results.some(({ score }) => score !== undefined);
    return isPlayed ? dayReport(day) : undefined;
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
    const y = ROWS.games + index;
    const isChosen = entry === this.#entry;
    const title = `${isChosen ? ">" : " "} ${index + 1}  ${entry.title}`;
    canvas.write(COLUMN.x - 2, y, title, isChosen ? GOLD : STRONG);
    canvas.write(COLUMN.x + STATUS_INDENT, y, this.#statusOf(entry), isChosen ? TEXT : FAINT);
    const hover = (): void => {
      this.#entry = entry;
    };
    canvas.target({ ...COLUMN, y, height: 1 }, { hover, click: () => this.#play(entry) });
  }

  #drawStanding(canvas: Canvas): void {
    if (this.#date !== this.#today) return;
    const { arcade } = this.#lobby;
    const streak = dayStreak(arcade);
    const wait = waitPhrase(minutesUntilTomorrow(arcade.environment.now()));
    const words = [
      streak > 0 ? `${streakPhrase(streak)}.` : "No streak yet.",
      dailiesLeft(arcade).length > 0 ? "" : `More in ${wait}.`,
    ];
    canvas.write(COLUMN.x, ROWS.standing, words.join(" "), TEXT);
  }

  #drawReport(canvas: Canvas): void {
    if (!this.#report) return;
    const label = this.#isCopied ? "Copied. If not, hold Shift and select:" : "To share:";
    canvas.write(COLUMN.x, ROWS.report, label, FAINT);
    for (const [row, line] of this.#report.split("\n").entries())
      canvas.write(COLUMN.x, ROWS.report + 1 + row, line, GOLD);
  }

  #changeDay(step: number): void {
    const date = daysAfter(this.#date, step);
    if (step < 0 || date <= this.#today) this.#date = date;
    this.#lobby.stack.waitFor(this.refresh());
  }

  #play({ game }: Entry): void {
    this.#lobby.play({ game: game.id, daily: this.#date });
  }

  #copy(): void {
    if (!this.#report) return;
    this.#lobby.stack.copy(this.#report);
    this.#isCopied = true;
  }
}
