import { setImmediate } from "node:timers/promises";
import type { Turn } from "../bots/bot.ts";
import type { Fault, GameResult } from "../contest/contest.ts";
import { builtIn, type Contestant, illegal, playGame, type Sidelines } from "../contest/referee.ts";
import type { Guest } from "../contest/table.ts";
import type { GameView } from "../engine/game.ts";
import { BotProcess, type FaultCause } from "./bot-process.ts";
import type { ArenaContest, BotSpec, ProgramSpec } from "./bot-spec.ts";
import { NO_PYTHON, readReply } from "./python.ts";

/** A game's first move may have to wait for a program to start. */
const FIRST_MOVE_EXTRA = 4_000;
const TURNS_BETWEEN_YIELDS = 100;

/** Called with each position, and the answer that led to it. */
export type TurnListener = (view: GameView, turns: number, answer?: string) => Promise<void>;

/** Has one bot play one game after another. Its process is kept until it faults. */
export class BotRunner {
  readonly #contest: ArenaContest;
  readonly #bot: BotSpec;
  readonly #onTurn: TurnListener | undefined;
  #process: BotProcess | null = null;
  #isClosed = false;

  constructor(contest: ArenaContest, bot: BotSpec, onTurn?: TurnListener) {
    this.#contest = contest;
    this.#bot = bot;
    this.#onTurn = onTurn;
  }

  play(index: number): Promise<GameResult> {
    return playGame(this.#contest, index, this.guest(), this.sidelines());
  }

  sidelines(): Sidelines {
    return {
      now: () => performance.now(),
      isStopped: () => this.#isClosed,
      onTurn: (game, answer) =>
        this.#onTurn?.(game.view, game.turns, answer) ??
        // A built-in bot never waits, so yield now and then to let `close` be called.
        ((game.turns + 1) % TURNS_BETWEEN_YIELDS === 0 ? setImmediate() : undefined),
    };
  }

  /** The bot, for a referee or a round robin's table. */
  guest(): Guest {
    return { ...this.#contestant(), leave: () => this.rest() };
  }

  /** Ends its process. The next game starts another. */
  async rest(): Promise<void> {
    await this.#process?.close();
    this.#process = null;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.rest();
  }

  #contestant(): Contestant {
    const bot = this.#bot;
    if (bot.kind === "built-in") return builtIn(this.#contest.game, bot.name);
    const choose = (turn: Turn): Promise<string | Fault> => this.#choose(bot, turn);
    // A command would take the last turn for a question.
    if (bot.kind === "command") return { choose };
    const finish = async (turn: Turn): Promise<Fault | null> => {
      const reply = await this.#ask(bot, turn);
      if (typeof reply === "string") return null;
      return this.#stopAfter({ ...reply, explanation: `In finish(turn): ${reply.explanation}` });
    };
    return { choose, finish };
  }

  async #choose(bot: ProgramSpec, turn: Turn): Promise<string | Fault> {
    const answer = await this.#ask(bot, turn);
    if (typeof answer !== "string") return this.#stopAfter(answer);
    if (turn.moves.includes(answer)) return answer;
    const advice =
      bot.kind === "command"
        ? "Standard output is for moves alone: print debugging to standard error."
        : "A bot must return one of them.";
    return this.#stopAfter(illegal(answer, turn, advice));
  }

  async #ask(bot: ProgramSpec, turn: Turn): Promise<string | FaultCause> {
    const { timeout, python } = this.#contest;
    if (bot.kind === "python" && !python) return NO_PYTHON;
    this.#process ??= new BotProcess(bot, this.#contest, this.#onTurn !== undefined);
    const extra = turn.turn === 0 ? FIRST_MOVE_EXTRA : 0;
    const line = await this.#process.ask(
      JSON.stringify(turn),
      timeout === null ? null : timeout + extra,
    );
    return bot.kind === "python" && typeof line === "string" ? readReply(line, turn) : line;
  }

  /** What a bot prints after a fault could be a late answer, so the next game gets a new process. */
  async #stopAfter(cause: FaultCause): Promise<Fault> {
    await this.#process?.stop();
    const log = this.#process?.log ?? [];
    this.#process = null;
    return { ...cause, log };
  }
}
