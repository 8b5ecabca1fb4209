import type { GameView } from "../engine/game.ts";
import { type Replay, replayOf, type Setup } from "../engine/replay.ts";
import type { Turn } from "./bot.ts";
import type { Playbook, Seats } from "./playbook.ts";
import { playbookOf } from "./playbooks.ts";

type Choices = Pick<Turn, "moves" | "placements" | "outcomes">;

/** A game that a bot plays turn by turn. The bot is given views, and never the state. */
export class BotGame {
  readonly #setup: Setup;
  readonly #salts: readonly string[];
  readonly #playbook: Playbook;
  readonly #moves: string[] = [];
  #state: unknown;
  turns = 0;

  /** Takes a salt for each seat. @throws ValueError for a bad setup. */
  constructor(setup: Setup, ...salts: string[]) {
    this.#setup = setup;
    this.#salts = salts;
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

  /** Undefined in a game for one. */
  get seats(): Seats | undefined {
    return this.#playbook.seatsOf?.(this.view);
  }

  /** What to tell a seat's bot once it has no more to choose. */
  lastTurn(seat: number): Turn {
    return this.#turnOf(this.view, this.seats && seat, { moves: [] });
  }

  /** What to ask the bot whose turn it is; null once the game is over. */
  nextTurn(withOutcomes = false): Turn | null {
    const { view } = this;
    if (view.over) return null;
    const choices = this.#playbook.choices(this.#state);
    const outcomes = withOutcomes
      ? this.#playbook.outcomes?.(this.#state, choices.moves)
      : undefined;
    const seat = this.#playbook.seatsOf?.(view).toMove ?? undefined;
    return this.#turnOf(view, seat, outcomes ? { ...choices, outcomes } : choices);
  }

  #turnOf(view: GameView, seat: number | undefined, choices: Choices): Turn {
    return {
      game: this.#setup.game,
      mode: view.mode,
      // Two seats take turns, and seat 0 starts.
      turn: seat === undefined ? this.turns : Math.ceil((this.turns - seat) / 2) || 0,
      ...(seat !== undefined && { seat }),
      view,
      ...choices,
      salt: this.#salts[seat ?? 0] ?? "",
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
