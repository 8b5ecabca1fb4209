// A pupil's bot, in a sandbox of its own. The game and its seed stay outside, with the referee.
import * as v from "valibot";
import type { Turn } from "../../bots/bot.ts";
import type { Fault } from "../../contest/contest.ts";
import { type Contestant, illegal } from "../../contest/referee.ts";
import { OUTCOME, type Outcome, printedBy } from "../program.ts";
import { errorLine, whyNotReturned } from "../python-errors.ts";
import {
  type BotRequest,
  type Language,
  type PythonFiles,
  Sandbox,
  SandboxError,
  type SandboxHost,
} from "../sandbox.ts";

/** More than in the arena, because Python in a browser is slower. */
const SECONDS_A_MOVE = 3;
const SECONDS_TO_LOAD = 10;
const LOG_LINES = 10;
const CHARACTERS_KEPT = 4_000;

/** A JavaScript bot needs no Python. */
export type BotHost = SandboxHost & { readonly files?: PythonFiles };

const REPLY = v.pipe(v.string(), v.parseJson(), OUTCOME);

const NO_BOT: Readonly<Record<Language, string>> = {
  python: "The file has no function called `choose`. It needs `def choose(turn):`.",
  javascript: "The file has no bot. It needs `export default function (turn)`.",
};

export class SandboxedBot implements Contestant {
  /** What it printed on its last turn. */
  printed = "";
  readonly #host: BotHost;
  readonly #sandbox: Sandbox;
  readonly #language: Language;
  readonly #source: string;
  #wantsLastTurn = false;

  constructor(host: BotHost, language: Language, source: string) {
    this.#host = host;
    this.#sandbox = new Sandbox(host);
    this.#language = language;
    this.#source = source;
  }

  /** Rejects with a SandboxError once it is stopped. */
  async choose(turn: Turn): Promise<string | Fault> {
    this.printed = "";
    const unloaded = this.#sandbox.isRunning ? null : await this.#load();
    if (unloaded) return { ...unloaded, kind: "absent" };
    const outcome = await this.#ask("choose", JSON.stringify(turn), SECONDS_A_MOVE);
    if (outcome.ending !== "returned") return this.#faultOf(outcome);
    const { value, shown } = outcome;
    if (typeof value === "string" && turn.moves.includes(value)) return value;
    const isText = typeof value === "string";
    const advice = `A bot must \`return\` one of them${isText ? "" : ", as a text"}.`;
    return this.#endAfter(illegal(isText ? value : shown, turn, advice));
  }

  async finish(turn: Turn): Promise<Fault | null> {
    this.printed = "";
    if (!this.#wantsLastTurn) return null;
    const outcome = await this.#ask("finish", JSON.stringify(turn), SECONDS_A_MOVE);
    return outcome.ending === "returned" ? null : this.#faultOf(outcome);
  }

  stop(): void {
    this.#sandbox.stop();
  }

  async #load(): Promise<Fault | null> {
    const { files } = this.#host;
    if (this.#language === "python" && files) await this.#sandbox.startPython(files);
    const outcome = await this.#ask("load", this.#source, SECONDS_TO_LOAD);
    this.#wantsLastTurn = outcome.value === true;
    return outcome.ending === "returned" ? null : this.#faultOf(outcome);
  }

  async #ask(action: BotRequest["action"], text: string, seconds: number): Promise<Outcome> {
    const request = { type: "bot", language: this.#language, action, text } as const;
    const reply = await this.#sandbox.ask(request, 1000 * seconds).catch((error: SandboxError) => {
      if (error.reason === "stopped") throw error;
      return JSON.stringify({ ending: error.reason, printed: [] });
    });
    const { success, output } = v.safeParse(REPLY, reply);
    const outcome = success ? output : v.parse(OUTCOME, { ending: "crash", printed: [] });
    this.printed = (this.printed + printedBy(outcome)).slice(-CHARACTERS_KEPT);
    return outcome;
  }

  #faultOf(outcome: Outcome): Fault {
    const { ending, error } = outcome;
    const line = error?.line ?? undefined;
    let explanation = whyNotReturned(outcome);
    if (ending === "missing") explanation = NO_BOT[this.#language];
    else if (ending === "timeout")
      explanation = `It timed out: a move may take ${SECONDS_A_MOVE} seconds. Look for a loop that never ends.`;
    else if (ending === "crash") explanation = "It crashed. It may have run out of memory.";
    else if (ending === "error" && error) {
      const meaning =
        this.#language === "python" ? `${explanation} ` : line ? `Line ${line}: ` : "";
      explanation = `${meaning}\`${errorLine(error).replaceAll("`", "'")}\``;
    }
    return this.#endAfter({ kind: ending === "timeout" ? ending : "crash", explanation, line });
  }

  /** As in the arena, the game after a fault gets the bot afresh. */
  #endAfter(cause: Omit<Fault, "log">): Fault {
    this.#sandbox.end(new SandboxError("crash"));
    return { ...cause, log: this.printed.split("\n").filter(Boolean).slice(-LOG_LINES) };
  }
}
