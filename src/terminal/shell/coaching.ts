import type { Hint } from "../../bots/playbook.ts";
import type { Arcade } from "../../match/arcade.ts";
import type { GameFlow } from "../../match/flow.ts";
import type { Match } from "../../match/match.ts";
import type { Think } from "../../match/seated-match.ts";
import { narratorOf } from "../../narration/narrators.ts";
import { pointedHint } from "../../narration/puzzles.ts";
import { hintSentence } from "../../narration/review.ts";
import type { Screen, Tip } from "./game-ui.ts";

/** In milliseconds. */
const FINISHING_PACE = 20;

const FINISH_OFFER = "No big scores are left. F: Finish for me, with no penalty";
const FINISHING = "Finishing for you. Any key stops it.";

/** The bots are loaded only for a player who asks for them. */
export const loadCoach = (): Promise<typeof import("../../bots/coach.ts")> =>
  import("../../bots/coach.ts");

export const thinkAsRival: Think = async (...question) =>
  (await import("../../bots/tag/rivals.ts")).rivalMove(...question);

/** The coach's part in a match: a hint, tips for a newcomer, and playing a dull ending. */
export class Coaching {
  readonly #arcade: Arcade;
  readonly #flow: GameFlow;
  readonly #match: Match;
  readonly #screen: Screen;
  /** The words of the hint for this position. */
  #hint: string | null = null;
  /** The move that finishes next, while the game is being finished. */
  #finisher: (() => string) | null = null;
  #movedAt = 0;
  #shownTip: Tip | undefined;

  constructor(arcade: Arcade, flow: GameFlow, screen: Screen) {
    this.#arcade = arcade;
    this.#flow = flow;
    this.#match = flow.match;
    this.#screen = screen;
  }

  get isFinishing(): boolean {
    return this.#finisher !== null;
  }

  /** What the coach has to say above the keys. */
  get sentence(): string | null {
    if (this.#hint) return this.#hint;
    if (this.isFinishing) return FINISHING;
    return this.#flow.canFinishForPlayer ? FINISH_OFFER : null;
  }

  /** The tip to put on the screen now. It counts as taught once the player has moved under it. */
  showTip(): string | undefined {
    this.#shownTip = this.#screen.tips?.().find(({ lesson }) => !this.#arcade.isTaught(lesson));
    return this.#shownTip?.text;
  }

  /** A game against the clock is paused first, so that reading the hint costs nothing. */
  async hint(now: number): Promise<void> {
    const match = this.#match;
    if (this.#flow.whyNoHint) return;
    if (match.entry.isPuzzle) {
      const hint = this.#flow.puzzleHint();
      const { text, marked } = pointedHint(narratorOf(match.entry), match.view, hint);
      return this.#show(marked, text);
    }
    if (match.mode.isRealTime) this.#screen.pause?.(now);
    const { hintFor } = await loadCoach();
    if (match.view.over) return;
    this.#flow.noteHint();
    this.#show(await hintFor(match.entry.id, match.view));
  }

  /** Call it when the position changes, which puts an end to its hint and its tip. */
  moveOn(): void {
    if (this.#hint) this.#show(null);
    if (this.#shownTip) this.#arcade.noteTaught(this.#shownTip.lesson);
    this.#shownTip = undefined;
  }

  /** Starts "Finish for me", but only while it is on offer. */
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

  #show(hint: Hint | null, text = hint && hintSentence(hint)): void {
    this.#hint = text;
    this.#screen.advise(hint);
  }
}
