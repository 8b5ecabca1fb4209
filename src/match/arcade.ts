import { ValueError } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import type { Replay } from "../engine/replay.ts";
import { catalogue } from "../games/catalogue.ts";
import type { LocalMatch } from "./local-match.ts";
import type { Match } from "./match.ts";
import { checkName } from "./name.ts";
import { Records } from "./records.ts";
import { headerFor, type Request, requestFor } from "./request.ts";
import { RetryingStore } from "./retrying-store.ts";
import { isHelp, isLeft, practiceOf, type Save, type SaveHeader, slotOf } from "./save.ts";
import { hasProgress, matchOf, type OpenSave, Saves } from "./saves.ts";
import { loadSettings, type Settings, storeSettings } from "./settings.ts";
import { firstState } from "./setup.ts";
import { enter, type Standing } from "./standing.ts";
import type { Environment } from "./store.ts";

/** A game to go on with. */
export interface Unfinished {
  readonly request: Request;
  readonly view: GameView;
}

/** What the arcade knows of a match that it opened. */
interface Opened extends OpenSave {
  readonly isResumed: boolean;
}

const isOwnAndBegun = (save: Save): boolean =>
  hasProgress(save) && save.header.ranked === undefined;

/** One player's games, records and settings. Each front end has one, and awaits `load` first. */
export class Arcade {
  readonly environment: Environment & { readonly store: RetryingStore };
  readonly records: Records;
  readonly #saves: Saves;
  readonly #opened = new WeakMap<Match, Opened>();
  readonly #standings = new WeakMap<Match, Promise<Standing>>();
  #settings: Settings = {};
  #playing: Match | undefined;
  #lastTask: Promise<unknown> = Promise.resolve();

  constructor(environment: Environment) {
    this.environment = {
      ...environment,
      store: new RetryingStore(environment.store, environment.notify),
    };
    this.records = new Records(this.environment);
    this.#saves = new Saves(this.environment);
  }

  /** Reads the settings and high scores. Calling it again catches up with other tabs and imports. */
  async load(): Promise<this> {
    [this.#settings] = await Promise.all([loadSettings(this.environment), this.records.refresh()]);
    return this;
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** A setting given as undefined goes back to its default. */
  changeSettings(changed: Settings): void {
    this.#settings = { ...this.#settings, ...changed };
    void storeSettings(this.environment, changed);
  }

  isTaught(lesson: string): boolean {
    return this.#settings.taught?.includes(lesson) ?? false;
  }

  /** A lesson or tip is given once, in whichever front end it first comes up. */
  noteTaught(lesson: string): void {
    if (!this.isTaught(lesson))
      this.changeSettings({ taught: [...(this.#settings.taught ?? []), lesson] });
  }

  /** Goes on with the unfinished game that fits, or starts one. Rejects with a ValueError. */
  open(request: Request): Promise<Match> {
    return this.#inTurn(async () => {
      const header = headerFor(request, this.environment);
      firstState(header);
      const inSlot = (await this.#saves.all()).filter(
        (save) => slotOf(save.header) === slotOf(header),
      );
      const wanted =
        inSlot.find(({ id }) => id === request.save) ?? inSlot.find((save) => !isLeft(save));
      const canGoOn = wanted && (await this.#restore(wanted));
      if (canGoOn && !request.isNew && wanted.header.ranked === request.ranked)
        return this.#begin(wanted);
      return this.#begin({ id: "", header: this.#asNewTry(header, inSlot), lines: [] });
    });
  }

  /** Starts a practice game where a replay ends. The request leads to it. */
  takeOver({ game, rules, seed, options, moves }: Replay): Promise<Request> {
    return this.#inTurn(async () => {
      const header = headerFor({ game, seed, options: { ...options, rules } }, this.environment);
      const save: Save = { id: "", header: { ...header, practice: "takeover" }, lines: [moves] };
      if (matchOf(save).view.over)
        throw new ValueError("The game is over here. Go back a move to take it over.");
      return requestFor((await this.#saves.open(save, await this.#saves.all())).save);
    });
  }

  /** The latest game in progress of each kind, for the menus. */
  unfinished(): Promise<Unfinished[]> {
    return this.#inTurn(async () => {
      const begun = (await this.#saves.all()).filter(
        (save) => isOwnAndBegun(save) && !isLeft(save),
      );
      const found: Unfinished[] = [];
      for (const { game } of catalogue) {
        const save = begun.find(({ header }) => header.game === game.id);
        const match = save && (await this.#restore(save));
        if (match) found.push({ request: requestFor(save), view: match.view });
      }
      return found;
    });
  }

  /** The ordinary unfinished game that a request without a mode means, which spares the question. */
  async meantBy({ game, seed, options = {}, isNew }: Request): Promise<Request | undefined> {
    if (isNew || seed !== undefined || Object.keys(options).length > 0) return undefined;
    return (await this.unfinished())
      .map(({ request }) => request)
      .find((request) => request.game === game && !request.daily && request.seed === undefined);
  }

  /** The request for "Back to my last game": the latest unfinished one of its kind before this match. */
  lastGame(match: Match): Promise<Request | null> {
    return this.#inTurn(async () => {
      const ownId = this.#opened.get(match)?.save.id;
      const last = (await this.#saves.all()).find(
        (save) => save.header.game === match.entry.id && save.id !== ownId && isOwnAndBegun(save),
      );
      return last ? requestFor(last) : null;
    });
  }

  /** Has a match that is played on a server go into these records too, under `id`, when it ends. */
  adopt(match: Match, id: string): void {
    const { now } = this.environment;
    const origin = { id, startedAt: now(), daily: null, practice: null };
    this.#whenOver(match, () => enter(this.records, match, origin, now()));
  }

  /** Whether a match went on from where the player had left it. */
  isResumed(match: Match): boolean {
    return this.#opened.get(match)?.isResumed ?? false;
  }

  /** Call it before a hint is shown: the game is practice from then on. */
  noteHint(match: Match): void {
    const opened = this.#opened.get(match);
    if (opened && !opened.save.lines.includes("hint")) opened.add("hint");
  }

  /** Whether a match is the one try at a daily challenge, and still counts. */
  isDailyTry(match: Match): boolean {
    const save = this.#opened.get(match)?.save;
    return Boolean(save?.header.daily && !practiceOf(save));
  }

  /** Whether an undo, a hint or a replay has made a match practice. */
  wasHelped(match: Match): boolean {
    const save = this.#opened.get(match)?.save;
    return save?.header.practice === "takeover" || (save?.lines.some(isHelp) ?? false);
  }

  /** How a finished match stands, once it is in the records. */
  async standing(match: Match): Promise<Standing> {
    const best = this.records.highScore(match.entry.id, match.mode.id);
    return (
      this.#standings.get(match) ?? {
        result: null,
        best,
        isRecord: false,
        asksForName: false,
        practice: null,
      }
    );
  }

  /** Puts a name to a finished game, and remembers it. Rejects with a ValueError for a bad name. */
  async sign(match: Match, typed: string): Promise<void> {
    const name = checkName(typed);
    const { result } = await this.standing(match);
    this.changeSettings({ name });
    if (result && match.replay) await this.records.add({ ...result, name }, match.replay);
  }

  /** Each task reads the saves and then changes them, so they must not overlap. */
  #inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    this.#playing?.save();
    const done = this.#lastTask.then(task);
    this.#lastTask = done.catch(() => undefined);
    return done;
  }

  /** A daily challenge that was begun or finished before has had its try. */
  #asNewTry(header: SaveHeader, inSlot: readonly Save[]): SaveHeader {
    const { game, daily, practice } = header;
    if (!daily) return header;
    if (daily > this.environment.today())
      throw new ValueError(`The challenge of ${daily} is not out yet.`);
    const wasTried = inSlot.some(hasProgress) || this.records.hasTried(game, daily);
    return { ...header, practice: practice ?? (wasTried ? "second-try" : null) };
  }

  /** The match of a save, if it can go on. One that ended just before a crash goes to the records. */
  async #restore(save: Save): Promise<LocalMatch | undefined> {
    const match = await this.#saves.restore(save);
    if (!match?.view.over) return match;
    await this.#finish(match, save);
    return undefined;
  }

  async #begin(from: Save): Promise<Match> {
    const opened: Opened = {
      ...(await this.#saves.open(from, await this.#saves.all())),
      isResumed: hasProgress(from),
    };
    const match = matchOf(opened.save, opened.add);
    this.#opened.set(match, opened);
    this.#playing = match;
    this.#whenOver(match, () => this.#finish(match, opened.save));
    return match;
  }

  /** A match can be over before its first move. */
  #whenOver(match: Match, record: () => Promise<Standing>): void {
    const check = ({ over }: GameView): void => {
      if (over) this.#standings.set(match, this.#inTurn(record));
    };
    match.watch(check);
    check(match.view);
  }

  async #finish(match: LocalMatch, save: Save): Promise<Standing> {
    const origin = { ...save.header, id: save.id, practice: practiceOf(save) };
    const standing = await enter(this.records, match, origin, this.environment.now());
    await this.#saves.close(save);
    return standing;
  }
}
