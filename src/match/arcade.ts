import type { Options } from "../engine/replay.ts";
import { entryOf, modeOf } from "../games/catalogue.ts";
import type { Entry, Mode } from "../games/entry.ts";
import { LocalMatch } from "./local-match.ts";
import type { Match } from "./match.ts";
import { checkName } from "./name.ts";
import { beats, figureOf } from "./ranking.ts";
import type { Settings } from "./settings.ts";

/** What an address or a command line asks to play. */
export interface Request {
  readonly game: string;
  readonly options?: Options;
  readonly seed?: string;
  /** Starts anew even if such a game is unfinished. */
  readonly isNew?: boolean;
}

export interface HighScore {
  /** A score, or a time in frames, as the mode is ranked. */
  readonly figure: number;
  readonly name: string | null;
}

/** How a finished game stands against the records. */
export interface Standing {
  /** The high score before this game. */
  readonly best: HighScore | null;
  readonly isRecord: boolean;
  /** Whether to ask for the player's name, and hand it to `sign`. */
  readonly asksForName: boolean;
  /** The sentence that says why the game did not count, if it did not. */
  readonly practice: string | null;
}

/** What the front ends hand in, because nothing down here has chance of its own. */
export interface Surroundings {
  /** A new text that nobody can guess. */
  randomText(): string;
}

function whyPractice(entry: Entry, mode: Mode, { seed, options = {} }: Request): string | null {
  if (seed !== undefined) return "Practice: the seed was chosen.";
  const option = Object.keys(options).find(
    (name) => name !== "mode" && name !== "rules" && !entry.allowsInRecords?.(name, mode.id),
  );
  return option ? `Practice: the option ${option} was set.` : null;
}

const tableOf = (entry: Entry, mode: Mode): string => `${entry.game.id} ${mode.id}`;

/** One player's games: those in progress, and the high scores. Each front end has one. */
export class Arcade {
  readonly #surroundings: Surroundings;
  readonly #latest = new Map<string, Match>();
  readonly #highScores = new Map<string, HighScore>();
  readonly #standings = new WeakMap<Match, Standing>();

  #settings: Settings = {};

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** A setting given as undefined goes back to its default. */
  changeSettings(changed: Settings): void {
    this.#settings = { ...this.#settings, ...changed };
  }

  /** Goes on with the unfinished game that fits, or starts one. Rejects with a ValueError. */
  async open(request: Request): Promise<Match> {
    const entry = entryOf(request.game);
    const fresh = new LocalMatch(
      entry,
      request.seed ?? this.#surroundings.randomText(),
      request.options,
    );
    const slot = JSON.stringify([request.game, request.seed, Object.entries(fresh.options).sort()]);
    const earlier = this.#latest.get(slot);
    const match = earlier && !earlier.view.over && !request.isNew ? earlier : fresh;
    this.#latest.delete(slot);
    this.#latest.set(slot, match);
    fresh.watch(
      (view) => view.over && this.#finish(fresh, whyPractice(entry, fresh.mode, request)),
    );
    return match;
  }

  highScore(game: string, modeId?: string): HighScore | null {
    const entry = entryOf(game);
    const mode = modeOf(entry, modeId);
    const preset = mode.presetScore === undefined ? null : { figure: mode.presetScore, name: null };
    return this.#highScores.get(tableOf(entry, mode)) ?? preset;
  }

  /** How a finished match stands. */
  async standing(match: Match): Promise<Standing> {
    const best = this.highScore(match.entry.game.id, match.mode.id);
    return (
      this.#standings.get(match) ?? { best, isRecord: false, asksForName: false, practice: null }
    );
  }

  /** Puts a name to a record. Rejects with a ValueError for a name that cannot be used. */
  async sign(match: Match, typed: string): Promise<void> {
    const name = checkName(typed);
    const figure = figureOf(match.entry, match.mode, match.view);
    if (figure === null || !this.#standings.get(match)?.isRecord) return;
    this.#highScores.set(tableOf(match.entry, match.mode), { figure, name });
  }

  #finish(match: Match, practice: string | null): void {
    const { entry, mode, view } = match;
    const best = this.highScore(entry.game.id, mode.id);
    const figure = practice ? null : figureOf(entry, mode, view);
    const isRecord = figure !== null && (best ? beats(mode, figure, best.figure) : figure > 0);
    if (isRecord) this.#highScores.set(tableOf(entry, mode), { figure, name: null });
    const asksForName = isRecord && mode.presetScore !== undefined;
    this.#standings.set(match, { best, isRecord, asksForName, practice });
  }
}
