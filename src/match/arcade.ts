import { ValueError } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import type { Replay, Setup } from "../engine/replay.ts";
import { catalogue, loadEntry, modeOf } from "../games/catalogue.ts";
import type { Entry } from "../games/entry.ts";
import { dateOfSeed } from "./daily.ts";
import { DailyTries, practiceNow, triesUsedBy } from "./daily-tries.ts";
import type { Ending } from "./ending.ts";
import { Endings } from "./endings.ts";
import { type Choosing, type FlowHome, GameFlow } from "./flow.ts";
import type { Ladder } from "./ladder.ts";
import { fetched } from "./late-code.ts";
import type { Match } from "./match.ts";
import { migrate } from "./migrations.ts";
import { findOpening, type Opening, withServer } from "./opening.ts";
import type { Practice } from "./practice.ts";
import { Records } from "./records.ts";
import { headerFor, type Request, requestFor } from "./request.ts";
import type { Seating } from "./result.ts";
import { RetryingStore } from "./retrying-store.ts";
import { hasProgress, isLeft, isSeeded, newSave, type Save, slotOf } from "./save.ts";
import { matchOf, Saves } from "./saves.ts";
import { loadSettings, mergeSettings, type Settings, storeSettings } from "./settings.ts";
import { dealAhead, firstState } from "./setup.ts";
import type { Environment } from "./store.ts";

/** A game to go on with. */
export interface Unfinished {
  readonly request: Request;
  readonly practice: Practice | null;
  /** Null while the game is on the server. */
  readonly view: GameView | null;
}

/** One player's games, records and settings. Each front end has one, and awaits `load` first. */
export class Arcade {
  readonly environment: Environment & { readonly store: RetryingStore };
  readonly records: Records;
  readonly tries: DailyTries;
  readonly saves: Saves;
  readonly endings: Endings;
  #settings: Settings = {};
  #migrated: Promise<void> | undefined;
  #current: GameFlow | undefined;
  #requests = 0;
  #lastTask: Promise<unknown> = Promise.resolve();

  constructor(given: Environment) {
    const store = new RetryingStore(given.store, given.notify);
    const environment = { ...given, store };
    this.environment = environment;
    this.records = new Records(environment);
    this.tries = new DailyTries(store);
    this.saves = new Saves(environment);
    this.endings = new Endings(this);
  }

  /** Reads the settings and high scores. Calling it again catches up with other tabs and imports. */
  async load(): Promise<this> {
    this.#migrated ??= migrate(this);
    await this.#migrated;
    [this.#settings] = await Promise.all([
      loadSettings(this.environment),
      this.records.refresh(),
      this.tries.refresh(),
    ]);
    return this;
  }

  /** For work on all the data, such as an export. A shelf that cannot be read is an error in it. */
  get strictEnvironment(): Environment {
    return { ...this.environment, store: this.environment.store.strict };
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** A setting given as undefined goes back to its default. */
  changeSettings(changed: Settings): void {
    this.#settings = mergeSettings(this.#settings, changed);
    void storeSettings(this.environment, changed);
  }

  isTaught(lesson: string): boolean {
    return this.#settings.taught?.includes(lesson) ?? false;
  }

  /** A lesson or tip is given once, in whichever front end it first comes up. */
  noteTaught(lesson: string): void {
    if (!this.isTaught(lesson)) this.changeSettings({ taught: [lesson] });
  }

  /** As `open`, but a game that asks for its mode or its players does so, unless one in progress spares the question. */
  async request(request: Request): Promise<GameFlow | Choosing> {
    const { game, options = {}, seed, daily, bookmark, isNew, isRanked = false } = request;
    const entry = await loadEntry(game);
    const answer = entry.seats ? (options.rival ?? seed) : options.mode;
    if (!(entry.asksForMode || entry.seats) || (answer ?? daily ?? bookmark) !== undefined)
      return this.open(request);
    // A bad seed or option is refused before the question, not after it.
    headerFor(entry, request, this.environment);
    const isPlain = !isNew && seed === undefined && Object.keys(options).length === 0;
    const meant = (isPlain ? await this.#inTurn(() => this.#unfinishedOf(entry.id)) : []).find(
      ({ request: other }) =>
        (other.daily ?? other.seed) === undefined && (other.isRanked ?? false) === isRanked,
    );
    return meant ? this.open(meant.request) : { phase: "choosing", entry, request };
  }

  /** Goes on with the game that the request means, or starts one. Rejects with a ValueError. */
  async open(request: Request): Promise<GameFlow> {
    const number = ++this.#requests;
    const entry = await loadEntry(request.game);
    const found = await this.#inTurn(() => findOpening(this, entry, request));
    // The server is asked out of turn, so that a slow one holds up nothing else.
    const opening = await withServer(this, entry, found);
    if (opening !== found && number !== this.#requests)
      throw new ValueError("Another game has been opened since.");
    const puzzles = entry.isPuzzle ? await fetched(import("./puzzles.ts")) : undefined;
    const seats = entry.seats && (await fetched(import("./seated-match.ts")));
    const code = { PuzzleHelp: puzzles?.PuzzleHelp, SeatedMatch: seats?.SeatedMatch };
    return this.#inTurn(() => this.#begin(entry, opening, request, code));
  }

  /** Starts a practice game where a replay ends, with the same players. The request leads to it. */
  async takeOver(
    { game, rules, seed, options, moves }: Replay,
    seating?: Seating,
  ): Promise<Request> {
    const entry = await loadEntry(game);
    const header = headerFor(
      entry,
      { game, seed, options: { ...options, rules, ...seating } },
      this.environment,
    );
    const save = newSave({ ...header, practice: "takeover" }, [moves]);
    if ((await matchOf(save, this.environment)).view.over)
      throw new ValueError("The game is over here. Go back a move to take it over.");
    await this.noteSeen(header);
    return requestFor(entry, await this.#inTurn(() => this.saves.open(save)));
  }

  /** The games in progress, by game and then the latest first, for the menus. */
  unfinished(): Promise<Unfinished[]> {
    return this.#inTurn(async () => {
      const found: Unfinished[] = [];
      for (const { id } of catalogue) found.push(...(await this.#unfinishedOf(id)));
      return found;
    });
  }

  /** How far the player has climbed a puzzle's ladder. */
  async ladder(game: string): Promise<Ladder> {
    const { ladderIn, solvedSteps } = await fetched(import("./puzzles.ts"));
    return ladderIn(await this.#inTurn(() => solvedSteps(this.environment)), game);
  }

  /** The date of the daily challenge, still to be played, whose try a replay or a request would spend. */
  dailySpoiledBy({ game, seed = "", daily }: Request): string | undefined {
    const today = this.environment.today();
    const date = daily && daily > today ? daily : dateOfSeed(seed);
    return date && date >= today && !this.tries.isSpent(game, date) ? date : undefined;
  }

  /** Call it before a replay or a review is shown. */
  noteSeen(deal: Pick<Setup, "game" | "seed">): Promise<void> {
    return this.tries.use(triesUsedBy(deal));
  }

  /**
   * Call it when the player is at no result, as at a menu. The names that were left in their boxes are
   * used, and the server is sent what it is owed. Opening a game does so too.
   */
  settle(): Promise<Ending[]> {
    return this.#inTurn(() => this.endings.settle());
  }

  /**
   * Call it as a program ends. What the server is owed is sent, unless it has failed already.
   * Resolves to the endings that are left for the next start.
   */
  async close(): Promise<Ending[]> {
    this.#current?.close();
    const url = this.environment.server?.transport.url;
    const owed = (await this.settle()).filter(({ result }) => url && result.ranked?.server === url);
    await Promise.all(owed.map((ending) => ending.trouble ?? ending.sent(1)));
    const waiting = owed.filter(({ phase }) => phase === "waiting");
    this.endings.stop();
    return waiting;
  }

  /** Each task reads the saves and then changes them, so they must not overlap. */
  #inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    this.#current?.save();
    const done = this.#lastTask.then(task);
    this.#lastTask = done.catch(() => undefined);
    return done;
  }

  /** The latest game in each slot. */
  async #unfinishedOf(game: string): Promise<Unfinished[]> {
    const found = new Map<string, Unfinished>();
    for (const save of await this.saves.of(game)) {
      const slot = slotOf(save.header);
      if (found.has(slot) || isLeft(save) || !hasProgress(save)) continue;
      const view = await this.endings.viewUnlessOver(save);
      if (view === undefined) continue;
      const request = requestFor(await loadEntry(game), save);
      found.set(slot, { request, view, practice: practiceNow(save, this.tries) });
    }
    return [...found.values()];
  }

  async #begin(
    entry: Entry,
    opening: Opening,
    { isNew }: Request,
    code: Pick<FlowHome, "PuzzleHelp" | "SeatedMatch">,
  ): Promise<GameFlow> {
    const { save: from, ending } = opening;
    await dealAhead(this.environment, entry, from.header);
    // A bad seed is refused before anything is stored.
    if (entry.isPuzzle) firstState(entry, from.header);
    const before = this.#current;
    if (opening.replaces) await this.saves.remove(opening.replaces);
    const save = ending ? { ...from, add: () => undefined } : await this.saves.open(from);
    // A chosen seed can show its luck before the first move, as in Foresight.
    if (isSeeded(save.header)) await this.noteSeen(save.header);
    await this.endings.settle(ending?.result.id);
    const last = (await this.saves.of(entry.id)).find(
      (other) => other.key !== save.key && hasProgress(other),
    );
    const leavesCurrent = isNew && before?.match.entry === entry && !before.ending;
    const home = {
      environment: this.environment,
      tries: this.tries,
      ...code,
      finish: (match: Match, over: Save) => this.#inTurn(() => this.endings.enter(match, over)),
    };
    before?.close();
    this.#current = new GameFlow(home, entry, save, {
      ...opening,
      isPaused: opening.isPaused && modeOf(entry, save.header.options.mode).isRealTime,
      lastGame: last && requestFor(entry, last),
      hasLeftGame: last !== undefined && (opening.hasLeftGame || leavesCurrent),
    });
    return this.#current;
  }
}
