import type { Hint } from "../../bots/playbook.ts";
import type { GameFlow } from "../../match/flow.ts";
import type { Match } from "../../match/match.ts";
import { hintSentence } from "../../narration/review.ts";
import type { Screen } from "./game-ui.ts";

/** In milliseconds. */
const FINISHING_PACE = 60;

const FINISH_OFFER = "Little is left to decide. F: Finish for me, with no penalty";
const FINISHING = "Finishing for you. Any key stops it.";

/** The bots are loaded only for a player who asks for them. */
export const loadCoach = (): Promise<typeof import("../../bots/coach.ts")> =>
  import("../../bots/coach.ts");

/** The coach's part in a match: a hint, and playing a dull ending. */
export class Coaching {
  readonly #flow: GameFlow;
  readonly #match: Match;
  readonly #screen: Screen;
  #hint: Hint | null = null;
  /** The move that finishes next, while the game is being finished. */
  #finisher: (() => string) | null = null;
  #movedAt = 0;

  constructor(flow: GameFlow, screen: Screen) {
    this.#flow = flow;
    this.#match = flow.match;
    this.#screen = screen;
  }

  get isFinishing(): boolean {
    return this.#finisher !== null;
  }

  /** What the coach has to say above the keys. */
  get sentence(): string | null {
    if (this.#hint) return hintSentence(this.#hint);
    if (this.isFinishing) return FINISHING;
    return this.#flow.canFinishForPlayer ? FINISH_OFFER : null;
  }

  /** A game against the clock is paused first, so that reading the hint costs nothing. */
  async hint(now: number): Promise<void> {
    const match = this.#match;
    if (this.#flow.whyNoHint) return;
    if (match.mode.isRealTime) this.#screen.pause?.(now);
    const { hintFor } = await loadCoach();
    if (match.view.over) return;
    this.#flow.noteHint();
    this.#show(await hintFor(match.entry.id, match.view));
  }

  /** The position that the hint was for has gone. */
  forgetHint(): void {
    if (this.#hint) this.#show(null);
  }

  /** Takes up the offer, if it is what the coach is saying. */
  async finish(): Promise<void> {
    if (this.sentence !== FINISH_OFFER) return;
    const { greedyMove } = await loadCoach();
    this.#finisher = () => greedyMove(this.#match.entry.id, this.#match.view);
  }

  stopFinishing(): void {
    this.#finisher = null;
  }

  tick(now: number): void {
    if (this.#match.view.over) this.stopFinishing();
    if (!this.#finisher || now - this.#movedAt < FINISHING_PACE) return;
    this.#movedAt = now;
    void this.#match.send(this.#finisher());
  }

  #show(hint: Hint | null): void {
    this.#hint = hint;
    this.#screen.advise(hint);
  }
}
