import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve as absolute } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { quote } from "../engine/errors.ts";
import type { Contest, Fault } from "./contest.ts";
import type { Entrant } from "./entrant.ts";

const HOST = fileURLToPath(new URL("module-host.js", import.meta.url));
const IS_WINDOWS = process.platform === "win32";
/** The statuses by which shells say that a command cannot be run, or found. */
const NOT_STARTED = [126, 127, 9009];
/** The characters kept of each stream, however much a bot writes. */
const KEPT = 4_000;
const LOG_LINES = 10;
const MILLISECONDS_TO_LEAVE = 500;

export type Complaint = Omit<Fault, "log">;

/** cmd.exe exits with 1 for a command that it cannot find, just as a bot that crashed may. */
function isUnknownToWindows(command: string): boolean {
  const [, quoted, bare = ""] = /^\s*(?:"([^"]*)"|(\S*))/.exec(command) ?? [];
  const program = quoted ?? bare;
  if (existsSync(program)) return false;
  return spawnSync("where", ["/q", program], { windowsHide: true }).status !== 0;
}

function couldNotStart({ kind, name }: Entrant, status: number | null): boolean {
  if (IS_WINDOWS && kind === "command" && status === 1) return isUnknownToWindows(name);
  return status !== null && NOT_STARTED.includes(status);
}

/** A command for the shell. The path of a program is one word, even with spaces or brackets in it. */
function commandLine(name: string): string {
  if (/^[\w.-]+$/.test(name) || !existsSync(name)) return name;
  const path = absolute(name);
  return IS_WINDOWS ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

function crash(status: number | null, signal: string | null): Complaint {
  const how = status === null ? `was ended by ${signal}` : `exited with status ${status}`;
  return { kind: "crash", explanation: `It ${how} instead of answering.` };
}

function absence(entrant: Entrant): Complaint {
  const explanation =
    entrant.kind === "module"
      ? "The module could not be loaded."
      : 'The command could not be started. A bot is random, greedy, expert, a .js or .mjs module, or a command such as "python3 bot.py".';
  return { kind: "absent", explanation };
}

/** A bot's running program, which is sent a line and answers with one. */
export class BotProcess {
  readonly #child: ChildProcess;
  readonly #closed: Promise<unknown>;
  #unread = "";
  #log = "";
  #ending: Complaint | null = null;
  #hasAnswered = false;
  #isKilled = false;
  #onNews = (): void => {};

  constructor(entrant: Entrant, env: Contest["environment"], isLogInSight: boolean) {
    const options: SpawnOptions = {
      env,
      stdio: ["pipe", "pipe", isLogInSight ? "inherit" : "pipe"],
      // It leads a process group, so that its children can be ended with it.
      detached: !IS_WINDOWS,
      windowsHide: true,
    };
    const child =
      entrant.kind === "module"
        ? spawn(process.execPath, [HOST, entrant.name], options)
        : spawn(commandLine(entrant.name), { ...options, shell: true });
    this.#child = child;
    this.#closed = new Promise((resolve) => child.on("close", resolve));
    // Writing to a bot that has gone fails, and its exit tells why.
    child.stdin?.on("error", () => {});
    child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      this.#hasAnswered = true;
      this.#unread = (this.#unread + text).slice(0, KEPT);
      this.#onNews();
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.#log = (this.#log + text).slice(-KEPT);
    });
    child.on("error", ({ message }) => {
      this.#end({ kind: "absent", explanation: `It could not be started: ${message}.` });
    });
    // Its children would hold the pipes open.
    child.on("exit", () => this.#kill());
    child.on("close", (status, signal) => {
      const isAbsent = !this.#hasAnswered && couldNotStart(entrant, status);
      this.#end(isAbsent ? absence(entrant) : crash(status, signal));
    });
  }

  /** The end of its standard error. */
  get log(): string[] {
    return this.#log
      .split(/\r?\n/)
      .filter((line) => line.trim() !== "")
      .slice(-LOG_LINES);
  }

  ask(question: string, timeout: number | null): Promise<string | Complaint> {
    return new Promise((resolve) => {
      // An answer that came while the arena itself was held up is read first.
      const giveUp = (): unknown => setImmediate(() => resolve(this.#lateness(timeout)));
      const timer = timeout === null ? undefined : setTimeout(giveUp, timeout);
      this.#onNews = () => {
        const news = this.#takeLine() ?? this.#ending;
        if (news === null) return;
        clearTimeout(timer);
        this.#onNews = () => {};
        resolve(news);
      };
      this.#child.stdin?.write(`${question}\n`);
      this.#onNews();
    });
  }

  /** Ends its input and gives it a moment to leave, then ends it and all that it started. */
  async dismiss(): Promise<void> {
    this.#child.stdin?.end();
    // Windows finds children only through a living parent.
    if (!IS_WINDOWS) await this.#closedOrLate();
    await this.stop();
  }

  async stop(): Promise<void> {
    this.#kill();
    await this.#closedOrLate();
    for (const stream of this.#child.stdio) stream?.destroy();
  }

  #closedOrLate(): Promise<unknown> {
    return Promise.race([this.#closed, sleep(MILLISECONDS_TO_LEAVE, null, { ref: false })]);
  }

  #takeLine(): string | null {
    const end = this.#unread.indexOf("\n");
    if (end < 0) return this.#unread.length < KEPT ? null : this.#unread;
    const line = this.#unread.slice(0, end);
    this.#unread = this.#unread.slice(end + 1);
    return line.trim();
  }

  #lateness(timeout: number | null): Complaint {
    const advice = this.#unread
      ? `It wrote ${quote(this.#unread)}, but an answer must end with a line break.`
      : "If it did print one, it must flush its output: in Python, print(move, flush=True). If it needs longer, raise --timeout.";
    return { kind: "timeout", explanation: `It timed out: no answer in ${timeout} ms. ${advice}` };
  }

  #end(complaint: Complaint): void {
    this.#ending ??= complaint;
    this.#onNews();
  }

  #kill(): void {
    const { pid } = this.#child;
    if (pid === undefined || this.#isKilled) return;
    this.#isKilled = true;
    try {
      if (IS_WINDOWS) spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"], { windowsHide: true });
      else process.kill(-pid, "SIGKILL");
    } catch {
      // Nothing was left of it.
    }
  }
}
