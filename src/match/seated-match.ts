// A match for two, in which a seat is filled by a person or by a rival. Only such a game fetches it.
import type { Options, Setup } from "../engine/replay.ts";
import type { Entry } from "../games/entry.ts";
import type { Rival } from "../games/tag/rivals.ts";
import type { TagView } from "../games/tag/types.ts";
import { LocalMatch, type LocalOptions } from "./local-match.ts";
import type { Seating } from "./result.ts";
import { NEW_FRIENDS, tallyAfter } from "./seating.ts";

/** Finds a rival's move. A front end hands it in, since it knows which thread can wait. */
export type Think = (rival: Rival, view: TagView, salt: string) => Promise<string>;

export class SeatedMatch extends LocalMatch {
  readonly seating: Seating;

  constructor(entry: Entry, setup: Setup & { seating?: Seating }, options?: LocalOptions) {
    super(entry, setup, options);
    this.seating = setup.seating ?? NEW_FRIENDS;
  }

  override get view(): TagView {
    return super.view as TagView;
  }

  get isRivalsTurn(): boolean {
    return this.#hasRival && !this.view.over && this.view.toMove !== this.seating.seat;
  }

  /** A rival's opening move is not the player's to take back. */
  override get canUndo(): boolean {
    return super.canUndo && (!this.#hasRival || this.view.trail.length > this.seating.seat);
  }

  /** After a finished game the seats swap, and a head start goes along with its player. */
  get nextOptions(): Options {
    const { options, seating, view } = this;
    if (view.winner === null) return { ...options, ...seating };
    return {
      ...options,
      ...(Array.isArray(options.scores) && { scores: options.scores.toReversed() }),
      rival: seating.rival,
      seat: 1 - seating.seat,
      tally: tallyAfter(seating, view.winner),
    };
  }

  /** A person's move. */
  override send(move: string): Promise<string | null> {
    return this.isRivalsTurn ? Promise.resolve("It is not your turn yet.") : super.send(move);
  }

  /** Takes back the last move of a person, and a rival's answer to it. */
  override undo(): void {
    super.undo(this.#hasRival && !this.isRivalsTurn ? 2 : 1);
  }

  /** Plays the rival's move, if one is due. An answer to a position that has since passed is dropped. */
  async moveRival(think: Think, signal?: { readonly aborted: boolean }): Promise<void> {
    const { view, seating } = this;
    if (seating.rival === "friend" || !this.isRivalsTurn) return;
    // With the seed as its salt, a rival gives the same answer after a reload and in a second tab.
    const move = await think(seating.rival, view, this.replay.seed);
    if (view === this.view && !signal?.aborted) await super.send(move);
  }

  /** Has the rival answer every move, until the function that it returns is called. */
  keepRivalMoving(think: Think, onTrouble: (sentence: string) => void): () => void {
    const signal = { aborted: false };
    const move = (): void => {
      this.moveRival(think, signal).catch(
        (error: Error) => signal.aborted || onTrouble(error.message),
      );
    };
    const unwatch = this.watch(move);
    move();
    return () => {
      signal.aborted = true;
      unwatch();
    };
  }

  get #hasRival(): boolean {
    return this.seating.rival !== "friend";
  }
}
