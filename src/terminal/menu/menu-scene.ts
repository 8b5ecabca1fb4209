import { itemAt } from "../../engine/item-at.ts";
import { infoOf, modeOf } from "../../games/catalogue.ts";
import { entries } from "../../games/entries.ts";
import type { Entry, Mode } from "../../games/entry.ts";
import type { Unfinished } from "../../match/arcade.ts";
import { counted, dayName } from "../../narration/figures.ts";
import { opponentPhrase } from "../../narration/rivals.ts";
import { kindTitle } from "../../narration/standing.ts";
import type { Canvas } from "../shell/canvas.ts";
import { choiceScene } from "../shell/choice-scene.ts";
import {
  drawFooter,
  fitted,
  HELP,
  type KeyHint,
  LEADERBOARD,
  NEW,
  SETTINGS,
} from "../shell/footer.ts";
import { ARROWS, confirms, type Key, neighbour, numbered } from "../shell/input.ts";
import { bestOf, type Lobby, rankedIfPossible } from "../shell/lobby.ts";
import { drawFrame, pictureSizeOf, titleStyleOf } from "../shell/page.ts";
import type { Scene } from "../shell/scene.ts";
import { FAINT, GOLD, NIGHT, TEXT } from "../shell/style.ts";
import { type Button, type Card, drawCard, drawTiles } from "./card.ts";

const LOGO = [
  "             _     _               _",
  "  __ _ _ __ (_) __| | ___ __ _  __| | ___",
  " / _` | '__|| |/ _` |/ __/ _` |/ _` |/ _ \\",
  "| (_| | |   | | (_| | (_| (_| | (_| |  __/",
  " \\__, |_|   |_|\\__,_|\\___\\__,_|\\__,_|\\___|",
  " |___/",
];

const CARDS = { y: 6, height: 14, narrowest: 22 };

const WORLDS = entries
  .filter(({ tile }) => !tile)
  .map((first) => ({ first, tiles: entries.filter(({ tile }) => tile?.world === first.id) }));

const DAILY: KeyHint = { key: "D", does: "daily", code: "KeyD" };
const RECORDS: KeyHint = { key: "S", does: "records", code: "KeyS" };
const WATCH_BOT: KeyHint = { key: "W", does: "watch the bot play", code: "KeyW", isMinor: true };
const QUIT: KeyHint = { key: "Q", does: "quit", code: "KeyQ" };

/** One word for what sets a game in progress apart. */
function kindOf({ request, practice }: Unfinished, hasServer: boolean): string {
  if (request.daily) return "daily";
  if (request.options?.step) return `step ${request.options.step}`;
  if (practice) return "practice";
  return hasServer && !request.isRanked ? "local" : (request.options?.mode ?? "");
}

/** "Hard, practice, 120 points". */
function describe(entry: Entry, { request, practice, view }: Unfinished): string {
  const parts = [
    request.daily ? `Daily of ${dayName(request.daily)}` : kindTitle(entry, request.options ?? {}),
    request.isRanked && "ranked",
    practice && "practice",
    view && !entry.isPuzzle && !entry.seats && counted(view.score, "point"),
    entry.seats && opponentPhrase(request.options),
  ];
  return parts.filter(Boolean).join(", ");
}

/** A card for each world, side by side. Another of its games takes the card while it is chosen. */
export class MenuScene implements Scene {
  readonly ground = NIGHT;
  readonly #lobby: Lobby;
  readonly #modes = new Map<Entry, Mode>();
  #begun: readonly Unfinished[] = [];
  #chosen = itemAt(entries, 0);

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
    await arcade.settle();
    this.#begun = await arcade.unfinished();
    await arcade.records.refresh();
  }

  draw(canvas: Canvas): void {
    const { server } = this.#lobby.arcade.environment;
    canvas.art(18, 0, LOGO, GOLD);
    if (server) canvas.write(27, CARDS.y - 1, `Ranked play at ${server.transport.url}`, FAINT);
    const widths = WORLDS.map(({ first }) =>
      Math.max(CARDS.narrowest, pictureSizeOf(this.#lobby.uiOf(first)).width + 2),
    );
    // Neighbours share an edge.
    let x = Math.floor((canvas.width - widths.reduce((sum, width) => sum + width + 1, 1)) / 2);
    const cards = WORLDS.map(({ first, tiles }, index) => {
      const area = { x, y: CARDS.y, width: itemAt(widths, index) + 2, height: CARDS.height };
      x += area.width - 1;
      const entry = tiles.includes(this.#chosen) ? this.#chosen : first;
      drawCard(canvas, area, this.#cardOf(entry));
      drawTiles(
        canvas,
        area,
        tiles.map((tile) => this.#cardOf(tile)),
        this.#chosen,
      );
      return { entry, area };
    });
    for (const { entry, area } of cards.filter((card) => card.entry === this.#chosen))
      drawFrame(canvas, area, titleStyleOf(this.#lobby.uiOf(entry)), "#=#");
    drawFooter(canvas, this.#hints(), this);
  }

  press(key: Key): void {
    const entry = this.#chosen;
    const step = ARROWS[key.code];
    const picked = numbered(entries, key);
    if (step?.x) this.choose(neighbour(entries, entry, step.x));
    else if (step) this.choose(entry, neighbour(entry.modes, this.#modeOf(entry), step.y));
    else if (picked) this.#play(picked);
    else if (confirms(key)) this.#play(entry);
    else if (key.code === "KeyN") this.#lobby.offerNewGame(entry, { mode: this.#modeOf(entry).id });
    else if (key.code === "KeyD") this.#lobby.showDaily(entry);
    else if (key.code === "KeyC") this.#continueOther(entry);
    else if (key.code === "KeyS") this.#lobby.showRecords(entry, this.#modeOf(entry));
    else if (key.code === "KeyL") this.#lobby.showLeaderboard(entry, this.#modeOf(entry));
    else if (key.code === "KeyW") this.#lobby.watchBot(entry, this.#modeOf(entry));
    else if (key.code === "Slash") this.#lobby.showHelp(entry, this.#hints());
    else if (key.code === "Tab") this.#showSettings();
    else if (key.code === "KeyQ") this.#lobby.stack.pop();
  }

  #hints(): KeyHint[] {
    const canContinue = this.#unfinished(this.#chosen) !== undefined;
    const choosing = [
      { key: "Arrows", does: "choose" },
      { key: "Enter", does: canContinue ? "continue" : "play", code: "Enter" },
      { ...NEW, isMinor: !canContinue || this.#hasServer },
    ];
    const pages = [...(this.#hasServer ? [LEADERBOARD] : []), DAILY, RECORDS];
    return fitted(choosing, pages, [WATCH_BOT, SETTINGS, HELP, QUIT]);
  }

  get #hasServer(): boolean {
    return this.#lobby.arcade.environment.server !== undefined;
  }

  /** Those of the chosen game, or else of the first that has any. */
  #showSettings(): void {
    const { arcade, stack } = this.#lobby;
    const uis = [this.#chosen, ...entries].map((entry) => this.#lobby.uiOf(entry));
    const scene = uis.find((ui) => ui.settingsScene)?.settingsScene?.(arcade, stack);
    if (scene) stack.push(scene);
  }

  #begunOf({ id }: Entry): Unfinished[] {
    return this.#begun.filter(({ request }) => request.game === id);
  }

  /** Whether Play goes on with this game: a ranked one if there is a server, and else an ordinary one. */
  #isUsual({ request }: Unfinished): boolean {
    // Play leads to a puzzle's ladder.
    if (infoOf(request.game).isPuzzle) return false;
    const usual = rankedIfPossible(this.#lobby.arcade, { ...request, bookmark: undefined });
    return (request.daily ?? request.seed) === undefined && usual.isRanked === request.isRanked;
  }

  /** Until the player chooses, it is that of the game in progress. */
  #modeOf(entry: Entry): Mode {
    const all = this.#begunOf(entry);
    const begun = all.find((each) => this.#isUsual(each)) ?? all[0];
    return this.#modes.get(entry) ?? modeOf(entry, begun?.request.options?.mode);
  }

  /** The game that Enter goes on with: the usual one in the chosen mode. */
  #unfinished(entry: Entry): Unfinished | undefined {
    const { id } = this.#modeOf(entry);
    return this.#begunOf(entry).find(
      (begun) => this.#isUsual(begun) && begun.request.options?.mode === id,
    );
  }

  /** The games in progress that Enter does not lead to. */
  #othersOf(entry: Entry): Unfinished[] {
    return this.#begunOf(entry).filter((begun) => begun !== this.#unfinished(entry));
  }

  #continueOther(entry: Entry): void {
    const lobby = this.#lobby;
    const others = this.#othersOf(entry);
    const choices = this.#begunOf(entry).map((begun) => ({
      label: describe(entry, begun),
      take: () => lobby.play(begun.request),
    }));
    const only = others[0] ?? this.#unfinished(entry);
    if (others.length > 1)
      lobby.stack.push(choiceScene(lobby, entry, { heading: `${entry.title}: continue`, choices }));
    else if (only) lobby.play(only.request);
  }

  #play(entry: Entry, mode = this.#modeOf(entry)): void {
    const { arcade, stack } = this.#lobby;
    this.choose(entry, mode);
    const request = this.#unfinished(entry)?.request ?? {
      game: entry.id,
      options: { mode: mode.id },
    };
    const play = (): void =>
      entry.isPuzzle ? this.#lobby.showLadder(entry) : this.#lobby.play(request);
    const lesson =
      this.#isNewTo(entry) && this.#lobby.uiOf(entry).lessonScene?.(arcade, stack, play);
    if (lesson) stack.push(lesson);
    else play();
  }

  /** A game's lesson is remembered under its id. */
  #isNewTo(entry: Entry): boolean {
    const { arcade } = this.#lobby;
    const { id } = entry.game;
    const hasScored = entry.modes.some((mode) => arcade.records.highScore(id, mode.id));
    return !arcade.isTaught(id) && !hasScored && this.#begunOf(entry).length === 0;
  }

  #cardOf(entry: Entry): Card {
    return {
      entry,
      ui: this.#lobby.uiOf(entry),
      mode: this.#modeOf(entry),
      status: this.#statusOf(entry),
      choose: (mode) => this.choose(entry, mode),
      play: (mode) => this.#play(entry, mode),
    };
  }

  #statusOf(entry: Entry): Button {
    const [other, another] = this.#othersOf(entry);
    if (other) {
      const label = another
        ? `C: continue (${this.#begunOf(entry).length})`
        : `C: continue ${kindOf(other, this.#hasServer)}`;
      return { label, style: GOLD, click: () => this.#continueOther(entry) };
    }
    const click = (): void => this.#play(entry);
    if (this.#unfinished(entry))
      return { label: `Continue ${this.#modeOf(entry).id}`, style: GOLD, click };
    const best = bestOf(this.#lobby.arcade, entry, this.#modeOf(entry), true);
    return { label: best, style: TEXT, click };
  }
}
