import type { GameView } from "../engine/game.ts";
import { type Replay, replayOf, type Setup } from "../engine/replay.ts";
import type { Turn } from "./bot.ts";
import type { Playbook } from "./playbook.ts";
import { playbookOf } from "./playbooks.ts";

/** A game that a bot plays turn by turn. The bot is given views, and never the state. */
export class BotGame {
  readonly #setup: Setup;
  readonly #salt: string;
  readonly #playbook: Playbook;
  readonly #moves: string[] = [];
  #state: unknown;
  turns = 0;

  /** @throws ValueError for a bad setup. */
  constructor(setup: Setup, salt: string) {
    this.#setup = setup;
    this.#salt = salt;
    this.#playbook = playbookOf(setup.game);
    this.#state = this.#playbook.entry.game.start(setup.seed, {
      ...setup.options,
      rules: setup.rules,
    });
  }

  get view(): GameView {
    return this.#playbook.entry.game.view(this.#state);
  }

  get replay(): Replay {
    return replayOf(this.#setup, [...this.#moves], this.view.score);
  }

  /** What to ask the bot; null once the game is over. */
  nextTurn(withOutcomes = false): Turn | null {
    const { view } = this;
    if (view.over) return null;
    const choices = this.#playbook.choices(this.#state);
    const outcomes = withOutcomes
      ? this.#playbook.outcomes?.(this.#state, choices.moves)
      : undefined;
    return {
      game: this.#setup.game,
      mode: view.mode,
      turn: this.turns,
      view,
      ...choices,
      salt: this.#salt,
      ...(outcomes && { outcomes }),
    };
  }

  /** Plays an answer, which the caller has found among the turn's moves. */
  play(answer: string): void {
    for (const move of answer.split(" ")) {
      this.#state = this.#playbook.entry.game.play(this.#state, move);
      this.#moves.push(move);
    }
    this.turns++;
  }
}
