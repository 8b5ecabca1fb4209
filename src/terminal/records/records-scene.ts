import { entries } from "../../games/entries.ts";
import type { Entry, Mode } from "../../games/entry.ts";
import { type PuzzleStatistics, puzzleStatisticsOf } from "../../match/puzzle-statistics.ts";
import { canBeNamed, type Result } from "../../match/result.ts";
import { type SeatStatistics, seatStatisticsOf } from "../../match/seating.ts";
import { type Statistics, statisticsOf } from "../../match/statistics.ts";
import { counted } from "../../narration/figures.ts";
import type { Area, Canvas } from "../shell/canvas.ts";
import { BACK, drawFooter, type KeyHint, NAME, REVIEW } from "../shell/footer.ts";
import { ARROWS, confirms, type Key, leaves } from "../shell/input.ts";
import type { Lobby } from "../shell/lobby.ts";
import { drawPicture, titleStyleOf } from "../shell/page.ts";
import type { Scene } from "../shell/scene.ts";
import { FAINT, NIGHT, type Style, TEXT, WARNING } from "../shell/style.ts";
import { drawList, drawRuledTitle, ModeTabs } from "../shell/tables.ts";
import { ladderSummary, puzzleSectionsOf } from "./puzzle-text.ts";
import { friendSummary, rivalSectionsOf } from "./rival-text.ts";
import { type Section, sectionsOf, summaryOf } from "./text.ts";

/** The lines of each section. Its title is in the row above. */
const AREAS = {
  best: { x: 1, y: 4, width: 46, height: 10 },
  recent: { x: 1, y: 16, width: 46, height: 6 },
  histogram: { x: 49, y: 4, width: 30, height: 11 },
  trend: { x: 49, y: 16, width: 30, height: 6 },
  table: { x: 2, y: 4, width: 77, height: 4 },
  list: { x: 1, y: 10, width: 78, height: 10 },
} as const;

const ASKING: readonly KeyHint[] = [
  { key: "Y", does: "clear them", code: "KeyY" },
  { key: "N", does: "keep them", code: "KeyN" },
];

/** The finished games, a mode at a time. One cursor runs down the best and on through the latest. */
export class RecordsScene implements Scene {
  readonly ground = NIGHT;
  readonly #lobby: Lobby;
  #results: readonly Result[] = [];
  readonly #tabs: ModeTabs;
  #statistics: Statistics;
  readonly #puzzles = new Map<Entry, PuzzleStatistics>();
  #cursor = 0;
  #isAsking = false;

  constructor(lobby: Lobby, entry: Entry, mode: Mode) {
    this.#lobby = lobby;
    this.#tabs = new ModeTabs({ entry, mode }, () => this.#showMode());
    this.#statistics = statisticsOf([], entry, mode);
  }

  async refresh(): Promise<void> {
    const { entry, mode } = this.#tabs.chosen;
    const { arcade } = this.#lobby;
    this.#results = await arcade.records.results();
    for (const puzzle of entries.filter(({ isPuzzle }) => isPuzzle)) {
      const ladder = await arcade.ladder(puzzle.id);
      this.#puzzles.set(puzzle, puzzleStatisticsOf(this.#results, puzzle, ladder));
    }
    this.#statistics = statisticsOf(this.#results, entry, mode);
  }

  draw(canvas: Canvas): void {
    const x = this.#tabs.draw(canvas, "RECORDS", this.#ink());
    const [puzzle, seats] = [this.#puzzle, this.#seats];
    if (puzzle) {
      const { grades, recent } = puzzleSectionsOf(puzzle);
      canvas.write(x + 1, 1, ladderSummary(puzzle));
      this.#drawTableAndList(canvas, grades, recent);
    } else if (seats) {
      const { rivals, recent } = rivalSectionsOf(seats);
      canvas.write(x + 1, 2, friendSummary(seats), FAINT);
      this.#drawTableAndList(canvas, rivals, recent);
    } else this.#drawMode(canvas, x);
    if (this.#isAsking) {
      const games = counted(this.#results.length, "game");
      canvas.dropTargets();
      canvas.fill({ x: 0, y: canvas.height - 2, width: canvas.width, height: 1 });
      canvas.centre(
        canvas.height - 2,
        `Clear all records and replays (${games})? This cannot be undone.`,
        WARNING,
      );
    }
    drawFooter(canvas, this.#isAsking ? ASKING : this.#hints(), this);
  }

  press(key: Key): void {
    const step = ARROWS[key.code];
    const chosen = this.#listed[this.#cursor];
    if (this.#isAsking) this.#answer(key);
    else if (this.#tabs.press(key)) return;
    else if (step)
      this.#cursor = Math.max(0, Math.min(this.#listed.length - 1, this.#cursor + step.y));
    else if (confirms(key)) this.#watch(this.#cursor);
    else if (key.code === REVIEW.code) this.#review();
    else if (key.code === NAME.code && chosen && canBeNamed(chosen)) this.#lobby.addName(chosen);
    else if (key.code === "KeyC") this.#isAsking = this.#results.length > 0;
    else if (leaves(key)) this.#lobby.stack.pop();
  }

  get #puzzle(): PuzzleStatistics | undefined {
    return this.#puzzles.get(this.#tabs.chosen.entry);
  }

  get #seats(): SeatStatistics | undefined {
    const { id, seats } = this.#tabs.chosen.entry;
    return seats && seatStatisticsOf(this.#results, id);
  }

  /** The game on each line that the cursor can reach. A preset score has none. */
  get #listed(): (Result | null)[] {
    const latest = (this.#puzzle ?? this.#seats)?.recent;
    if (latest) return [...latest];
    const { best, recent } = this.#statistics;
    return [...best.map(({ result }) => result), ...recent];
  }

  #hints(): KeyHint[] {
    const watch = { key: "Enter", does: "watch", code: "Enter" };
    const chosen = this.#listed[this.#cursor];
    return [
      { key: "Arrows", does: this.#listed.length > 1 ? "mode, game" : "mode" },
      ...(chosen ? [watch] : []),
      ...(chosen && this.#tabs.chosen.entry.hasCoach ? [REVIEW] : []),
      ...(chosen?.name === null && canBeNamed(chosen) ? [NAME] : []),
      ...(this.#results.length > 0 ? [{ key: "C", does: "clear", code: "KeyC" }] : []),
      BACK,
    ];
  }

  #drawMode(canvas: Canvas, x: number): void {
    const { mode } = this.#tabs.chosen;
    const sections = sectionsOf(mode, this.#statistics, AREAS.trend.width);
    const summary = summaryOf(mode, this.#statistics);
    if (this.#listed.length === 0) this.#drawInvitation(canvas, summary);
    else canvas.write(x + 1, 2, summary, FAINT);
    this.#drawList(canvas, AREAS.best, sections.best, 0);
    this.#drawList(canvas, AREAS.recent, sections.recent, sections.best.lines.length);
    this.#drawChart(canvas, AREAS.histogram, sections.histogram);
    this.#drawChart(canvas, AREAS.trend, sections.trend);
  }

  #drawTableAndList(canvas: Canvas, table: Section, recent: Section): void {
    const { x: left, y, width } = AREAS.table;
    drawRuledTitle(canvas, { x: left - 1, y: y - 1, width: width + 1 }, table.title, this.#ink());
    canvas.art(left, y, table.lines, TEXT);
    this.#drawList(canvas, AREAS.list, recent, 0);
  }

  #drawInvitation(canvas: Canvas, summary: string): void {
    drawPicture(canvas, 6, this.#lobby.uiOf(this.#tabs.chosen.entry));
    canvas.centre(15, summary);
    canvas.centre(16, "Finish one, and its result and replay are kept here.", FAINT);
  }

  /** `first` is the cursor's number for the first line. */
  #drawList(canvas: Canvas, area: Area, { title, lines }: Section, first: number): void {
    if (lines.length === 0) return;
    drawRuledTitle(canvas, { ...area, y: area.y - 1 }, title, this.#ink());
    drawList(canvas, area, lines, this.#cursor - first, (index) => this.#watch(first + index));
  }

  #drawChart(canvas: Canvas, { x, y, width }: Area, { title, lines }: Section): void {
    if (lines.length === 0) return;
    drawRuledTitle(canvas, { x, y: y - 1, width }, title, this.#ink());
    canvas.art(x, y, lines, TEXT, { "#": this.#ink(), o: this.#ink(), "|": FAINT, "-": FAINT });
  }

  #ink(): Style {
    return titleStyleOf(this.#lobby.uiOf(this.#tabs.chosen.entry));
  }

  #showMode(): void {
    const { entry, mode } = this.#tabs.chosen;
    this.#statistics = statisticsOf(this.#results, entry, mode);
    this.#cursor = 0;
  }

  #watch(index: number): void {
    const result = this.#listed[index];
    this.#cursor = index;
    if (result)
      this.#lobby.watch(
        this.#lobby.arcade.records.replay(result.id),
        result.practice,
        result.seating,
      );
  }

  #review(): void {
    const result = this.#listed[this.#cursor];
    if (result && this.#tabs.chosen.entry.hasCoach)
      this.#lobby.review(
        this.#lobby.arcade.records.replay(result.id),
        result.practice,
        result.seating,
      );
  }

  #answer({ code }: Key): void {
    this.#isAsking = false;
    if (code !== "KeyY") return;
    this.#lobby.stack.waitFor(this.#lobby.arcade.records.clear().then(() => this.refresh()));
    this.#results = [];
    this.#showMode();
  }
}
