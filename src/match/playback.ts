import type { GameView } from "../engine/game.ts";
import { itemAt } from "../engine/item-at.ts";
import { type Options, type Replay, replayOf } from "../engine/replay.ts";
import { loadEntry, modeOf } from "../games/catalogue.ts";
import type { Entry, Mode } from "../games/entry.ts";
import type { Change, Match, Watcher } from "./match.ts";
import { Watchers } from "./match.ts";
import type { Seating } from "./result.ts";
import { figureOf } from "./result.ts";
import { firstState } from "./setup.ts";
import { type Breathe, verify } from "./verify.ts";

export const SPEEDS = [0.5, 1, 2, 4, 8] as const;

/** A state is kept this often, so that seeking plays only a few turns. */
const TURNS_TO_A_LANDMARK = 32;
/** So that a stall, or a flood of moves that take no time, never holds up a frame. */
const LONGEST_GAP = 250;
const MOST_STEPS_AT_ONCE = 200;
const USUAL_TURN_PACE = 700;

/** A replay being watched, as a match that any screen can show. */
export class Playback implements Match {
  readonly entry: Entry;
  readonly mode: Mode;
  readonly options: Options;
  readonly replay: Replay;
  readonly isWatched = true;
  /** A replay does not say who played it. Whoever has its result can. */
  seating?: Seating;
  readonly moves = [];
  isPlaying = false;
  speed = 1;
  /** What the whole game is ranked by, as `figureOf` gives it. */
  figure: number | null = null;
  readonly #watchers = new Watchers<GameView>();
  /** The index of the first move of each turn, and last the number of moves. */
  readonly #turnStarts = [0];
  readonly #landmarks: unknown[];
  /** Whether the moves tell the time. A bot's do not, and are shown at an even pace. */
  readonly #isTimed: boolean;
  #state: unknown;
  #view: GameView;
  #turn = 0;
  #index = 0;
  #framesIntoMove = 0;
  #credit = 0;

  private constructor(entry: Entry, replay: Replay) {
    this.#state = firstState(entry, replay);
    this.replay = replay;
    this.entry = entry;
    this.mode = modeOf(this.entry, replay.options.mode);
    this.options = { ...replay.options, mode: this.mode.id };
    this.#landmarks = [this.#state];
    this.#isTimed = replay.moves.some((move) => this.entry.clock?.framesOf(move));
    this.#view = this.entry.game.view(this.#state);
  }

  /** A playback, paused at the start. Rejects with a ValueError if the replay does not verify. */
  static async open(replay: Replay, breathe?: Breathe): Promise<Playback> {
    const playback = new Playback(await loadEntry(replay.game), replay);
    const onMove = (index: number, before: unknown, after: unknown): void => {
      const endsTurn = playback.entry.endsTurn?.(before, after) ?? true;
      if (!endsTurn && index + 1 < replay.moves.length) return;
      playback.#turnStarts.push(index + 1);
      if (playback.turns % TURNS_TO_A_LANDMARK === 0) playback.#landmarks.push(after);
    };
    const end = await verify(replay, { breathe, onMove });
    playback.figure = figureOf(playback.entry, playback.mode, end);
    return playback;
  }

  get view(): GameView {
    return this.#view;
  }

  /** The turns shown so far, and in all. A turn is a move, or in Drystone a stone. */
  get turn(): number {
    return this.#turn;
  }

  get turns(): number {
    return this.#turnStarts.length - 1;
  }

  /** The game up to where it is shown, to take over. */
  get soFar(): Replay {
    const begun =
      this.#framesIntoMove > 0 ? (this.entry.clock?.wait(this.#framesIntoMove) ?? []) : [];
    return replayOf(
      this.replay,
      this.replay.moves.slice(0, this.#index).concat(begun),
      this.#view.score,
    );
  }

  /** At the end, it plays again from the start. */
  play(): void {
    if (this.#turn === this.turns) this.seek(0);
    this.isPlaying = this.turns > 0;
  }

  pause(): void {
    this.isPlaying = false;
  }

  /** Pauses, and goes one turn on, with its animation, or one back. */
  step(direction: 1 | -1): void {
    this.pause();
    const isMidTurn =
      this.#index > itemAt(this.#turnStarts, this.#turn) || this.#framesIntoMove > 0;
    if (direction < 0) this.seek(isMidTurn ? this.#turn : this.#turn - 1);
    else if (this.#turn < this.turns) this.#goTo(this.#turn + 1, "move");
  }

  seek(turn: number): void {
    this.#goTo(Math.max(0, Math.min(this.turns, Math.round(turn))), "jump");
  }

  /** Lets some milliseconds pass, if it is playing. */
  advance(elapsed: number): void {
    if (!this.isPlaying) return;
    this.#credit += Math.min(elapsed, LONGEST_GAP) * this.speed;
    for (let steps = 0; steps < MOST_STEPS_AT_ONCE && this.isPlaying; steps++) {
      const cost = this.#nextCost();
      if (cost > this.#credit) return;
      this.#credit -= cost;
      this.#playStep();
    }
    this.#credit = 0;
  }

  send(): Promise<string> {
    return Promise.resolve("This is a replay. Take it over to play from here.");
  }

  watch(watcher: Watcher<GameView>): () => void {
    return this.#watchers.add(watcher);
  }

  #nextCost(): number {
    const { clock, turnPace = USUAL_TURN_PACE } = this.entry;
    if (clock && this.#isTimed) {
      return clock.framesOf(itemAt(this.replay.moves, this.#index))
        ? 1000 / clock.framesASecond
        : 0;
    }
    return (
      turnPace / (itemAt(this.#turnStarts, this.#turn + 1) - itemAt(this.#turnStarts, this.#turn))
    );
  }

  /** Plays a move, or one frame of a wait. */
  #playStep(): void {
    const { game, clock } = this.entry;
    const move = itemAt(this.replay.moves, this.#index);
    const frames = clock?.framesOf(move);
    this.#state = game.play(this.#state, clock && frames ? clock.wait(1) : move);
    // A wait stops early if the game ends.
    const isDone = ++this.#framesIntoMove >= (frames ?? 1) || game.moves(this.#state).length === 0;
    if (isDone) {
      this.#framesIntoMove = 0;
      if (++this.#index === this.#turnStarts[this.#turn + 1]) this.#turn++;
    }
    this.#show("move");
  }

  #goTo(turn: number, change: Change): void {
    const landmark = Math.floor(turn / TURNS_TO_A_LANDMARK);
    const from = itemAt(this.#turnStarts, landmark * TURNS_TO_A_LANDMARK);
    this.#turn = turn;
    this.#index = itemAt(this.#turnStarts, turn);
    this.#framesIntoMove = 0;
    this.#credit = 0;
    const { game } = this.entry;
    this.#state = this.replay.moves
      .slice(from, this.#index)
      .reduce((state, move) => game.play(state, move), this.#landmarks[landmark]);
    this.#show(change);
  }

  #show(change: Change): void {
    if (this.#turn === this.turns) this.pause();
    this.#view = this.entry.game.view(this.#state);
    this.#watchers.tell(this.#view, change);
  }
}
