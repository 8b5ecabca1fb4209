import { MOST_MOVES, REPLAY_SIZE, type Replay, replayOf, type Setup } from "../engine/replay.ts";
import type { Entry } from "../games/entry.ts";

/** Two quotes and a comma. */
const BYTES_AROUND_A_MOVE = 3;
/** For the fields besides the moves and options, with the longest seed. */
const OTHER_BYTES = 2048;

/** Adds a move to a list, as one with the last if the game can merge them. */
export function addMove(entry: Entry, moves: string[], move: string): void {
  const merged = entry.merged?.(moves.at(-1) ?? "", move);
  if (merged) moves.pop();
  moves.push(merged ?? move);
}

const bytesOf = (move: string | undefined): number =>
  move ? move.length + BYTES_AROUND_A_MOVE : 0;

/** The moves of a game as its replay holds them, and whether that has reached its limits. */
export class Recorder {
  readonly #entry: Entry;
  readonly #setup: Setup;
  readonly #moves: string[] = [];
  #bytes: number;

  constructor(entry: Entry, setup: Setup) {
    this.#entry = entry;
    this.#setup = setup;
    this.#bytes = OTHER_BYTES + JSON.stringify(setup.options).length;
  }

  get length(): number {
    return this.#moves.length;
  }

  get isFull(): boolean {
    return this.#moves.length >= MOST_MOVES || this.#bytes >= REPLAY_SIZE.mebibytes * 2 ** 20;
  }

  add(move: string): void {
    const { length } = this.#moves;
    const last = this.#moves.at(-1);
    addMove(this.#entry, this.#moves, move);
    this.#bytes +=
      bytesOf(this.#moves.at(-1)) - (this.#moves.length === length ? bytesOf(last) : 0);
  }

  cutTo(length: number): void {
    for (const move of this.#moves.splice(length)) this.#bytes -= bytesOf(move);
  }

  replay(score: number): Replay {
    return replayOf(this.#setup, [...this.#moves], score);
  }
}

/** Whether a replay has reached a limit, which ends its game. */
export function isFull(entry: Entry, replay: Replay): boolean {
  const recorder = new Recorder(entry, replay);
  for (const move of replay.moves) recorder.add(move);
  return recorder.isFull;
}
