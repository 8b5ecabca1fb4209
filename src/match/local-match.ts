import { IllegalMoveError } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import type { Options, Replay, Setup } from "../engine/replay.ts";
import { modeOf } from "../games/catalogue.ts";
import type { Entry, Mode } from "../games/entry.ts";
import type { Change, Match, Watcher } from "./match.ts";
import { Watchers } from "./match.ts";
import { addMove, Recorder } from "./recorder.ts";
import { firstState } from "./setup.ts";

/** What a player did: some moves, an undo, a puzzle begun again or a stop. A match can be built again from its log. */
export type LogEntry = readonly string[] | "undo" | "again" | "stop";

export interface LocalOptions {
  /** The log of a game that goes on. An illegal one throws an IllegalMoveError. */
  readonly past?: Iterable<LogEntry>;
  /** Told each entry before any watcher sees it, so that nothing is shown before it is saved. */
  keep?(entry: LogEntry): void;
}

interface TurnStart {
  readonly state: unknown;
  readonly moves: number;
}

/** A match played on this device. It holds the state, and records the moves as a replay. */
export class LocalMatch implements Match {
  readonly entry: Entry;
  readonly mode: Mode;
  readonly options: Options;
  readonly isWatched = false;
  readonly #keep: LocalOptions["keep"];
  readonly #watchers = new Watchers<GameView>();
  readonly #recorder: Recorder;
  /** The start of each turn up to this one, where the mode has undo. */
  readonly #turnStarts: TurnStart[] = [];
  #unsaved: string[] = [];
  #isStopped = false;
  #state: unknown;
  #view: GameView;

  /** @throws ValueError for a bad seed or option. */
  constructor(entry: Entry, setup: Setup, { past = [], keep }: LocalOptions = {}) {
    this.#state = firstState(entry, setup);
    this.entry = entry;
    this.mode = modeOf(this.entry, setup.options.mode);
    this.options = setup.options;
    this.#recorder = new Recorder(this.entry, setup);
    this.#beginTurn();
    for (const logged of past) {
      if (this.#isStopped) throw new IllegalMoveError("The game is over.");
      if (typeof logged === "string") this.#do(logged);
      else for (const move of logged) this.#play(move);
    }
    this.#unsaved = [];
    this.#keep = keep;
    this.#view = this.#currentView();
  }

  get view(): GameView {
    return this.#view;
  }

  get moves(): readonly string[] {
    return this.#view.over || this.#isStopped ? [] : this.entry.game.moves(this.#state);
  }

  get replay(): Replay {
    return this.#recorder.replay(this.#view.score);
  }

  /** Whether it is ready for the records. A puzzle that has failed is not: it can be taken back. */
  get isFinished(): boolean {
    const { over, score } = this.#view;
    return this.#isStopped || (over && (!this.entry.isPuzzle || score > 0));
  }

  get canUndo(): boolean {
    return this.#turnStarts.length > 1 && !this.isFinished;
  }

  /** The move is played, and the watchers are told, before this returns. */
  send(move: string): Promise<string | null> {
    if (this.#view.over || this.#isStopped) return Promise.resolve("The game is over.");
    try {
      const endsTurn = this.#play(move);
      if (endsTurn || this.#recorder.isFull) this.save();
    } catch (error) {
      if (error instanceof IllegalMoveError) return Promise.resolve(error.message);
      throw error;
    }
    this.#show("move");
    return Promise.resolve(null);
  }

  undo(turns = 1): void {
    this.#goBack("undo", turns);
  }

  /** Takes back every turn. */
  restart(): void {
    this.#goBack("again");
  }

  /** Ends the game where it stands. The rules know nothing of this, so the view stays as it is. */
  stop(): void {
    this.save();
    this.#do("stop");
    this.#keep?.("stop");
  }

  /** Saves the moves of a turn that is still going on. Finished turns are saved unasked. */
  save(): void {
    if (this.#unsaved.length === 0) return;
    this.#keep?.(this.#unsaved);
    this.#unsaved = [];
  }

  watch(watcher: Watcher<GameView>): () => void {
    return this.#watchers.add(watcher);
  }

  /** Returns whether the move ended a turn. */
  #play(move: string): boolean {
    if (this.#recorder.isFull)
      throw new IllegalMoveError("The game is longer than a replay may be.");
    const before = this.#state;
    this.#state = this.entry.game.play(before, move);
    if (this.entry.wasBlocked?.(before, this.#state)) return false;
    this.#recorder.add(move);
    addMove(this.entry, this.#unsaved, move);
    const endsTurn = this.entry.endsTurn?.(before, this.#state) ?? true;
    if (endsTurn) this.#beginTurn();
    return endsTurn;
  }

  #beginTurn(): void {
    if (!this.mode.isRealTime)
      this.#turnStarts.push({ state: this.#state, moves: this.#recorder.length });
  }

  #goBack(how: "undo" | "again", times = 1): void {
    if (!this.canUndo) return;
    this.#unsaved = [];
    for (let done = 0; done < times; done++) {
      this.#do(how);
      this.#keep?.(how);
    }
    this.#show("jump");
  }

  #do(action: Extract<LogEntry, string>): void {
    if (action !== "stop") this.#takeBackTo(action === "undo" ? this.#turnStarts.length - 2 : 0);
    else if (this.mode.canBeStopped) this.#isStopped = true;
    else throw new IllegalMoveError(`${this.mode.title} cannot be stopped.`);
  }

  #takeBackTo(turn: number): void {
    const previous = this.#turnStarts[turn];
    if (!previous) throw new IllegalMoveError("There is no move to take back.");
    this.#turnStarts.length = turn + 1;
    this.#state = previous.state;
    this.#recorder.cutTo(previous.moves);
  }

  /** A game that fills its replay ends there. */
  #currentView(): GameView {
    const view = this.entry.game.view(this.#state);
    return this.#recorder.isFull ? { ...view, over: true } : view;
  }

  #show(change: Change): void {
    this.#view = this.#currentView();
    this.#watchers.tell(this.#view, change);
  }
}
