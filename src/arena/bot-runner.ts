import { setImmediate } from "node:timers/promises";
import type { Turn } from "../bots/bot.ts";
import { BotGame } from "../bots/bot-game.ts";
import { playbookOf } from "../bots/playbooks.ts";
import { quote } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import { BotProcess, type FaultCause } from "./bot-process.ts";
import {
  type BotSpec,
  type Contest,
  type Fault,
  type GameResult,
  saltFor,
  setupFor,
} from "./contest.ts";

/** A game's first move may have to wait for a program to start. */
const FIRST_MOVE_EXTRA = 4_000;
const TURNS_BETWEEN_YIELDS = 100;

/** Called with each position, and the answer that led to it. */
export type TurnListener = (view: GameView, turns: number, answer?: string) => Promise<void>;

function illegal(answer: string, { moves }: Turn, { kind }: BotSpec): FaultCause {
  const advice =
    kind === "module"
      ? "A bot must return one of them."
      : "Standard output is for moves alone: print debugging to standard error.";
  return {
    kind: "illegal",
    explanation: `Its answer ${quote(answer)} is illegal: it is not among the turn's moves, such as ${quote(moves[0])}. ${advice}`,
  };
}

/** Has one bot play one game after another. Its process is kept until it faults. */
export class BotRunner {
  readonly #contest: Contest;
  readonly #bot: BotSpec;
  readonly #onTurn: TurnListener | undefined;
  #process: BotProcess | null = null;
  #isWarm = false;
  #isClosed = false;

  constructor(contest: Contest, bot: BotSpec, onTurn?: TurnListener) {
    this.#contest = contest;
    this.#bot = bot;
    this.#onTurn = onTurn;
  }

  async play(index: number): Promise<GameResult> {
    const { maxTurns, withOutcomes, withReplays } = this.#contest;
    const game = new BotGame(setupFor(this.#contest, index), saltFor(this.#contest, index));
    let fault: Fault | null = null;
    let timed = 0;
    let milliseconds = 0;
    await this.#onTurn?.(game.view, 0);
    while (game.turns < maxTurns && !this.#isClosed) {
      const turn = game.nextTurn(withOutcomes);
      if (!turn) break;
      const asked = performance.now();
      const answer = await this.#ask(turn);
      if (typeof answer !== "string" || !turn.moves.includes(answer)) {
        fault = await this.#stopAfter(
          typeof answer === "string" ? illegal(answer, turn, this.#bot) : answer,
        );
        break;
      }
      // The first answer waited for the bot to load, which is not thinking.
      if (this.#isWarm) {
        timed++;
        milliseconds += performance.now() - asked;
      }
      this.#isWarm = true;
      game.play(answer);
      if (this.#onTurn) await this.#onTurn(game.view, game.turns, answer);
      // A built-in bot never waits, so yield now and then to let `close` be called.
      if (game.turns % TURNS_BETWEEN_YIELDS === 0) await setImmediate();
    }
    const { score, over } = game.view;
    const replay = withReplays ? game.replay : null;
    return { score, turns: game.turns, isCut: !over && !fault, timed, milliseconds, fault, replay };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#process?.close();
  }

  #ask(turn: Turn): string | Promise<string | FaultCause> {
    const { game, timeout, environment } = this.#contest;
    if (this.#bot.kind === "built-in") return playbookOf(game).bots[this.#bot.name](turn);
    this.#process ??= new BotProcess(this.#bot, environment, this.#onTurn !== undefined);
    const extra = turn.turn === 0 ? FIRST_MOVE_EXTRA : 0;
    return this.#process.ask(JSON.stringify(turn), timeout === null ? null : timeout + extra);
  }

  /** What a bot prints after a fault could be a late answer, so the next game gets a new process. */
  async #stopAfter(cause: FaultCause): Promise<Fault> {
    await this.#process?.stop();
    const log = this.#process?.log ?? [];
    this.#process = null;
    this.#isWarm = false;
    return { ...cause, log };
  }
}
