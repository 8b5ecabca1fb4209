// The life of one game. A front end draws this state and sends it intents:
//
//   choosing → playing ⇄ paused → over → naming → handing-in ⇄ waiting → done
import { ValueError } from "../engine/errors.ts";
import type { Entry } from "../games/entry.ts";
import { type DailyTries, practiceNow, triesOfSave } from "./daily-tries.ts";
import type { Ending, EndingPhase } from "./ending.ts";
import { LocalMatch } from "./local-match.ts";
import { type Match, Watchers } from "./match.ts";
import type { Practice } from "./practice.ts";
import type { PuzzleHelp, PuzzleHint } from "./puzzle-help.ts";
import { PAUSE_LIMIT } from "./ranked/answers.ts";
import type { ServedMatch } from "./ranked/served-match.ts";
import { bookmarkOf, type Request } from "./request.ts";
import { effortOf, hasProgress, logOf, type Save, type SaveHeader, type SaveLine } from "./save.ts";
import type { OpenSave } from "./saves.ts";
import type { Environment } from "./store.ts";

/** `over` lasts only until the result is stored. */
export type Phase = "playing" | "paused" | "over" | EndingPhase;

/** A request that first needs the player to choose a mode. */
export interface Choosing {
  readonly phase: "choosing";
  readonly entry: Entry;
  readonly request: Request;
}

/** The part of the arcade that a flow works with. */
export interface FlowHome {
  readonly environment: Environment;
  readonly tries: DailyTries;
  /** Given for a puzzle, since no other game loads this code. */
  readonly PuzzleHelp?: typeof PuzzleHelp;
  /** Given for a game with seats, likewise. */
  readonly SeatedMatch?: typeof LocalMatch;
  /** Puts a finished game in the records. */
  finish(match: Match, save: Save): Promise<Ending>;
}

/** How the player came to a game. */
export interface Arrival {
  readonly isResumed?: boolean;
  readonly isPaused?: boolean;
  /** The latest other unfinished game of this kind, for "Back to my last game". */
  readonly lastGame?: Request;
  /** Whether the player has just left that game for this one. */
  readonly hasLeftGame?: boolean;
  /** Makes the match of a game that is played on the server. */
  readonly serve?: (onTrouble: () => void) => ServedMatch;
  /** For a game that is in the records already. */
  readonly ending?: Ending;
}

export class GameFlow {
  readonly match: Match;
  readonly header: SaveHeader;
  readonly arrival: Arrival;
  /** Null until the game is over and in the records. */
  ending: Ending | null = null;
  isPaused: boolean;
  readonly #home: FlowHome;
  readonly #save: OpenSave;
  readonly #local: LocalMatch | undefined;
  readonly #served: ServedMatch | undefined;
  readonly #help: PuzzleHelp | undefined;
  readonly #watchers = new Watchers();
  #ended: Promise<Ending | null> | undefined;
  #unwatchEnding: (() => void) | undefined;
  #endingTrouble: string | null = null;
  #hasLogged = false;

  constructor(home: FlowHome, entry: Entry, save: OpenSave, arrival: Arrival) {
    this.#home = home;
    this.#save = save;
    this.header = save.header;
    this.arrival = arrival;
    this.isPaused = arrival.isPaused ?? false;
    if (arrival.serve) {
      this.#served = arrival.serve(() => this.#watchers.tell());
      this.#served.watch(() => this.#log([]));
      this.match = this.#served;
    } else {
      const keep = (line: SaveLine): void => this.#log(line);
      const Local = home.SeatedMatch ?? LocalMatch;
      this.#local = new Local(entry, save.header, { past: logOf(save), keep });
      this.match = this.#local;
      this.#help = home.PuzzleHelp && new home.PuzzleHelp(this.#local, save, () => keep("hint"));
    }
    if (arrival.ending) this.#follow(arrival.ending);
    // A match can be over before its first move.
    this.#endIfOver();
    this.match.watch(() => this.#endIfOver());
  }

  get phase(): Phase {
    if (this.#isFinished) return this.ending?.phase ?? "over";
    return this.isPaused ? "paused" : "playing";
  }

  /** Whether a puzzle has failed. Its phase is still `playing`: the way on is `undo` or `tryAgain`. */
  get isStuck(): boolean {
    return this.match.view.over && !this.#isFinished;
  }

  /** A puzzle's tries so far, counting this one. */
  get tries(): number {
    return (this.ending?.result.puzzle ?? effortOf(this.#save)).tries;
  }

  get hints(): number {
    return (this.ending?.result.puzzle ?? effortOf(this.#save)).hints;
  }

  /** Whether the player can end the game here, and have it recorded. */
  get canStop(): boolean {
    return (this.match.mode.canBeStopped ?? false) && !this.#isFinished && hasProgress(this.#save);
  }

  get isRanked(): boolean {
    return this.header.ranked !== undefined;
  }

  /** Why the game does not count for the records, as things stand. */
  get practice(): Practice | null {
    return this.ending ? this.ending.result.practice : practiceNow(this.#save, this.#home.tries);
  }

  /** What an undo or a hint would cost now: the day's one try, a place in the records, or nothing. */
  get costOfHelp(): "daily" | "record" | null {
    if (this.practice || this.match.mode.rankedBy === "nothing") return null;
    return this.header.daily ? "daily" : "record";
  }

  /** Whether the game has undo at all. */
  get hasUndo(): boolean {
    return !this.isRanked && !this.match.mode.isRealTime;
  }

  /** Null if a turn can be taken back now. */
  get whyNoUndo(): string | null {
    if (this.isRanked) return "A ranked game has no undo.";
    if (!this.hasUndo) return `${this.match.mode.title} has no undo.`;
    return this.#local?.canUndo ? null : "There is no move to take back.";
  }

  /** Null if a hint can be given now. */
  get whyNoHint(): string | null {
    if (this.isRanked) return "A ranked game has no hints.";
    const { hasCoach, isPuzzle, title } = this.match.entry;
    if (!hasCoach && !isPuzzle) return `${title} has no hints.`;
    if (this.match.isRivalsTurn) return "It is not your turn yet.";
    return this.#isFinished ? "The game is over." : null;
  }

  /** Whether to offer "Finish for me". */
  get canFinishForPlayer(): boolean {
    const { entry, view } = this.match;
    return !this.isRanked && (entry.isDullFromHere?.(view) ?? false);
  }

  /** Why the last move is still waiting for the server, or the ending cannot be shown. */
  get trouble(): string | null {
    return this.#served?.trouble ?? this.#endingTrouble;
  }

  /** The seconds for which a ranked game against the clock may still be paused; else null. */
  get pauseLeft(): number | null {
    const { entry, mode, view } = this.match;
    if (!this.isRanked || !mode.isAgainstClock || !entry.clock || view.over) return null;
    const played = (entry.boardFigures?.(view).frames ?? 0) / entry.clock.framesASecond;
    const passed = (this.#home.environment.now() - this.header.startedAt) / 1000;
    return Math.max(0, Math.floor(PAUSE_LIMIT - Math.max(0, passed - played)));
  }

  /** A request with this comes back to this game, or to its result, after a reload too. */
  get bookmark(): string {
    return this.ending?.result.id ?? bookmarkOf(this.#save);
  }

  /** The request for a new game like this one. */
  get again(): Request {
    const { entry, options, nextOptions = options } = this.match;
    return { game: entry.id, options: nextOptions, isRanked: this.isRanked, isNew: true };
  }

  /** What follows this game: for a puzzle the next step, or a new deal of its grade. */
  get next(): Request {
    return this.#help?.next ?? this.again;
  }

  /** Told of each change but the moves themselves, which the match tells. */
  watch(watcher: () => void): () => void {
    return this.#watchers.add(watcher);
  }

  /** Once the game is over: its ending, as soon as it is in the records. After `trouble` it tries again. */
  async ended(): Promise<Ending | null> {
    if (this.#endingTrouble) this.#endIfOver();
    return this.ending ?? this.#ended ?? null;
  }

  undo(): void {
    if (this.whyNoUndo === null) this.#local?.undo();
  }

  /** Takes a puzzle back to its start. */
  tryAgain(): void {
    if (this.#help) this.#local?.restart();
  }

  /**
   * The first ask on a position says whether the puzzle can still be solved, and if not, which move
   * went wrong. The next takes back what cannot stay, and gives a move. Each is counted once.
   */
  puzzleHint(): PuzzleHint {
    const refusal = this.whyNoHint;
    return this.#help && !refusal ? this.#help.hint() : { sentence: refusal ?? "" };
  }

  stop(): void {
    if (!this.canStop) return;
    this.#local?.stop();
    this.#endIfOver();
  }

  /** Call it before a coach's hint is shown: the game is practice from then on. */
  noteHint(): void {
    if (this.whyNoHint === null && !this.#save.lines.includes("hint")) this.#log("hint");
  }

  /** Saves the moves of a turn that is still going on. Finished turns are saved unasked. */
  save(): void {
    this.#local?.save();
  }

  pause(): void {
    this.save();
    if (this.isPaused) return;
    this.isPaused = true;
    this.#watchers.tell();
  }

  resume(): void {
    this.isPaused = false;
    this.#watchers.tell();
  }

  /** The screen is gone. The game can be opened again, and its ending goes on. */
  close(): void {
    this.save();
    this.#served?.close();
    // The arcade keeps the ending, which would otherwise keep every state of this game in memory.
    this.#unwatchEnding?.();
  }

  get #isFinished(): boolean {
    return this.ending !== null || (this.#local?.isFinished ?? this.match.view.over);
  }

  #log(line: SaveLine): void {
    this.#save.add(line);
    // The work below grows with the game, and no move after the first changes its outcome.
    if (this.#hasLogged && typeof line !== "string") return;
    this.#hasLogged = true;
    void this.#home.tries.use(triesOfSave(this.#save));
    this.#watchers.tell();
  }

  #endIfOver(): void {
    if (this.isStuck) this.#watchers.tell();
    if (!this.#isFinished || this.ending || this.#ended) return;
    this.#endingTrouble = null;
    this.#ended = this.#home.finish(this.match, this.#save).then(
      (ending) => this.#follow(ending),
      (error: unknown) => {
        if (!(error instanceof ValueError)) throw error;
        this.#ended = undefined;
        this.#endingTrouble = `Your game is saved. ${error.message}`;
        this.#watchers.tell();
        return null;
      },
    );
    this.#watchers.tell();
  }

  #follow(ending: Ending): Ending {
    this.ending = ending;
    this.#unwatchEnding = ending.watch(() => this.#watchers.tell());
    this.#watchers.tell();
    return ending;
  }
}
