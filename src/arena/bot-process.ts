import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve as absolute } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { Fault } from "../contest/contest.ts";
import { quote } from "../engine/errors.ts";
import type { ArenaContest, ProgramSpec } from "./bot-spec.ts";
import { PYTHON_HOST, pythonVariables } from "./python.ts";

const HOST = fileURLToPath(new URL("module-host.js", import.meta.url));
const IS_WINDOWS = process.platform === "win32";
/** The statuses by which shells say that a command cannot be run, or found. */
const NOT_STARTED = [126, 127, 9009];
/** The characters kept of each stream, however much a bot writes. */
const KEPT_CHARACTERS = 4_000;
const LOG_LINES = 10;
const MILLISECONDS_TO_LEAVE = 500;

export type FaultCause = Omit<Fault, "log">;

/** cmd.exe exits with 1 for a command that it cannot find, just as a bot that crashed may. */
function isUnknownToWindows(command: string): boolean {
  const [, quoted, bare = ""] = /^\s*(?:"([^"]*)"|(\S*))/.exec(command) ?? [];
  const program = quoted ?? bare;
  if (existsSync(program)) return false;
  return spawnSync("where", ["/q", program], { windowsHide: true }).status !== 0;
}

function couldNotStart({ kind, name }: ProgramSpec, status: number | null): boolean {
  if (IS_WINDOWS && kind === "command" && status === 1) return isUnknownToWindows(name);
  return status !== null && NOT_STARTED.includes(status);
}

/** A command for the shell. The path of a program is one word, even with spaces or brackets in it. */
function commandLine(name: string): string {
  if (/^[\w.-]+$/.test(name) || !existsSync(name)) return name;
  const path = absolute(name);
  return IS_WINDOWS ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

function crash(status: number | null, signal: string | null): FaultCause {
  const how = status === null ? `was ended by ${signal}` : `exited with status ${status}`;
  return { kind: "crash", explanation: `It ${how} instead of answering.` };
}

function notStarted({ kind }: ProgramSpec): FaultCause {
  const explanation =
    kind === "command"
      ? 'The command could not be started. A bot is random, greedy, expert, a .py, .js or .mjs file, a folder of them, or a command such as "java Bot".'
      : "The module could not be loaded.";
  return { kind: "absent", explanation };
}

function start(bot: ProgramSpec, contest: ArenaContest, showsLog: boolean): ChildProcess {
  const options: SpawnOptions = {
    env: bot.kind === "python" ? pythonVariables(contest.environment) : contest.environment,
    stdio: ["pipe", "pipe", showsLog ? "inherit" : "pipe"],
    // It leads a process group, so that its children can be ended with it.
    detached: !IS_WINDOWS,
    windowsHide: true,
  };
  if (bot.kind === "command") return spawn(commandLine(bot.name), { ...options, shell: true });
  return bot.kind === "python" && contest.python
    ? spawn(contest.python, [PYTHON_HOST, bot.file], options)
    : spawn(process.execPath, [HOST, bot.file], options);
}

/** A bot's running program, which is sent a line and answers with one. */
export class BotProcess {
  readonly #child: ChildProcess;
  readonly #closed: Promise<unknown>;
  readonly #isCommand: boolean;
  #unread = "";
  #log = "";
  #ending: FaultCause | null = null;
  #hasAnswered = false;
  #isKilled = false;
  #onChange = (): void => {};

  constructor(bot: ProgramSpec, contest: ArenaContest, showsLog: boolean) {
    const child = start(bot, contest, showsLog);
    this.#isCommand = bot.kind === "command";
    this.#child = child;
    this.#closed = new Promise((resolve) => child.on("close", resolve));
    // Writing to a bot that has gone fails, and its exit tells why.
    child.stdin?.on("error", () => {});
    child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      this.#hasAnswered = true;
      this.#unread = (this.#unread + text).slice(0, KEPT_CHARACTERS);
      this.#onChange();
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.#log = (this.#log + text).slice(-KEPT_CHARACTERS);
    });
    child.on("error", ({ message }) => {
      this.#end({ kind: "absent", explanation: `It could not be started: ${message}.` });
    });
    // Children that outlive the bot would hold its pipes open.
    child.on("exit", () => this.#kill());
    child.on("close", (status, signal) => {
      const isAbsent = !this.#hasAnswered && couldNotStart(bot, status);
      this.#end(isAbsent ? notStarted(bot) : crash(status, signal));
    });
  }

  /** The end of its standard error. */
  get log(): string[] {
    return this.#log
      .split(/\r?\n/)
      .filter((line) => line.trim() !== "")
      .slice(-LOG_LINES);
  }

  ask(question: string, timeout: number | null): Promise<string | FaultCause> {
    return new Promise((resolve) => {
      // An answer that came while the arena itself was held up is read first.
      const giveUp = (): unknown => setImmediate(() => resolve(this.#timedOut(timeout)));
      const timer = timeout === null ? undefined : setTimeout(giveUp, timeout);
      this.#onChange = () => {
        const reply = this.#takeLine() ?? this.#ending;
        if (reply === null) return;
        clearTimeout(timer);
        this.#onChange = () => {};
        resolve(reply);
      };
      this.#child.stdin?.write(`${question}\n`);
      this.#onChange();
    });
  }

  /** Ends its input and gives it a moment to leave, then ends it and all that it started. */
  async close(): Promise<void> {
    this.#child.stdin?.end();
    // Windows finds children only through a living parent.
    if (!IS_WINDOWS) await this.#waitForClose();
    await this.stop();
  }

  async stop(): Promise<void> {
    this.#kill();
    await this.#waitForClose();
    for (const stream of this.#child.stdio) stream?.destroy();
  }

  #waitForClose(): Promise<unknown> {
    return Promise.race([this.#closed, sleep(MILLISECONDS_TO_LEAVE, null, { ref: false })]);
  }

  #takeLine(): string | null {
    const end = this.#unread.indexOf("\n");
    if (end < 0) return this.#unread.length < KEPT_CHARACTERS ? null : this.#unread;
    const line = this.#unread.slice(0, end);
    this.#unread = this.#unread.slice(end + 1);
    return line.trim();
  }

  #timedOut(timeout: number | null): FaultCause {
    const cause = this.#isCommand
      ? "If it did print one, it must flush its output: in Python, print(move, flush=True)."
      : "It may be in a loop that never ends.";
    const advice = this.#unread
      ? `It wrote ${quote(this.#unread)}, but an answer must end with a line break.`
      : `${cause} If it needs longer, raise --timeout.`;
    return { kind: "timeout", explanation: `It timed out: no answer in ${timeout} ms. ${advice}` };
  }

  #end(cause: FaultCause): void {
    this.#ending ??= cause;
    this.#onChange();
  }

  #kill(): void {
    const { pid } = this.#child;
    if (pid === undefined || this.#isKilled) return;
    this.#isKilled = true;
    try {
      if (IS_WINDOWS) spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"], { windowsHide: true });
      else process.kill(-pid, "SIGKILL");
    } catch {
      // The whole process group has exited already.
    }
  }
}
