import { setImmediate } from "node:timers/promises";
import type { Turn } from "../bots/bot.ts";
import { BotGame } from "../bots/bot-game.ts";
import { playbookOf } from "../bots/playbooks.ts";
import { quote } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import { BotProcess, type Complaint } from "./bot-process.ts";
import { type Contest, type Fault, type Played, saltFor, setupFor } from "./contest.ts";
import type { Entrant } from "./entrant.ts";

/** A game's first move may have to wait for a program to start. */
const FIRST_MOVE_EXTRA = 4_000;
const TURNS_BETWEEN_BREATHS = 100;

/** Is shown each position, and the answer that led to it. */
export type Spectator = (view: GameView, turns: number, answer?: string) => Promise<void>;

function illegal(answer: string, { moves }: Turn, { kind }: Entrant): Complaint {
  const advice =
    kind === "module"
      ? "A bot must return one of them."
      : "Standard output is for moves alone: print debugging to standard error.";
  return {
    kind: "illegal",
    explanation: `Its answer ${quote(answer)} is illegal: it is not among the turn's moves, such as ${quote(moves[0])}. ${advice}`,
  };
}

/** Where one bot plays one game after another. Its process is kept until it faults. */
export class Seat {
  readonly #contest: Contest;
  readonly #entrant: Entrant;
  readonly #spectator: Spectator | undefined;
  #process: BotProcess | null = null;
  #isWarm = false;
  #isClosed = false;

  constructor(contest: Contest, entrant: Entrant, spectator?: Spectator) {
    this.#contest = contest;
    this.#entrant = entrant;
    this.#spectator = spectator;
  }

  async play(heat: number): Promise<Played> {
    const { maxTurns, withOutcomes, withReplays } = this.#contest;
    const game = new BotGame(setupFor(this.#contest, heat), saltFor(this.#contest, heat));
    let fault: Fault | null = null;
    let timed = 0;
    let milliseconds = 0;
    await this.#spectator?.(game.view, 0);
    while (game.turns < maxTurns && !this.#isClosed) {
      const turn = game.nextTurn(withOutcomes);
      if (!turn) break;
      const asked = performance.now();
      const answer = await this.#ask(turn);
      if (typeof answer !== "string" || !turn.moves.includes(answer)) {
        fault = await this.#dismissFor(
          typeof answer === "string" ? illegal(answer, turn, this.#entrant) : answer,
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
      if (this.#spectator) await this.#spectator(game.view, game.turns, answer);
      // A built-in bot never waits, so a call to stop would go unheard.
      if (game.turns % TURNS_BETWEEN_BREATHS === 0) await setImmediate();
    }
    const { score, over } = game.view;
    const replay = withReplays ? game.replay : null;
    return { score, turns: game.turns, isCut: !over && !fault, timed, milliseconds, fault, replay };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#process?.dismiss();
  }

  #ask(turn: Turn): string | Promise<string | Complaint> {
    const { game, timeout, environment } = this.#contest;
    if (this.#entrant.kind === "built-in") return playbookOf(game).bots[this.#entrant.name](turn);
    this.#process ??= new BotProcess(this.#entrant, environment, this.#spectator !== undefined);
    const extra = turn.turn === 0 ? FIRST_MOVE_EXTRA : 0;
    return this.#process.ask(JSON.stringify(turn), timeout === null ? null : timeout + extra);
  }

  /** What it says after a fault could be a late answer, so the next game gets a new process. */
  async #dismissFor(complaint: Complaint): Promise<Fault> {
    await this.#process?.stop();
    const log = this.#process?.log ?? [];
    this.#process = null;
    this.#isWarm = false;
    return { ...complaint, log };
  }
}
