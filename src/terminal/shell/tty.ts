import type { Size } from "./canvas.ts";
import { exitFor, FATAL_SIGNALS } from "./fatal-signals.ts";
import type { Input } from "./input.ts";
import { KITTY, reportsReleases } from "./keyboard.ts";
import { InputParser } from "./parser.ts";

/** Alternate screen, mouse buttons, mouse motion, SGR mouse reports, focus reports, bracketed paste. */
const MODES = [1049, 1000, 1003, 1006, 1004, 2004].map((mode) => `\x1b[?${mode}`);

/** These also hide and show the cursor, and turn line wrapping off and on. */
const TAKE = `${MODES.map((mode) => `${mode}h`).join("")}\x1b[?25l\x1b[?7l`;
const RESTORE = `\x1b[0m\x1b[?7h\x1b[?25h${MODES.map((mode) => `${mode}l`)
  .reverse()
  .join("")}`;

/** Node knows these only by `COLORTERM`, which SSH and sudo do not pass on. */
const TRUE_COLOUR_TERMINALS =
  /^(xterm-)?(alacritty|contour|foot|ghostty|kitty|rio|wezterm)\b|-direct$/;

export interface TtyListener {
  input(input: Input): void;
  /** The screen must be painted afresh, after a resize or a suspend. */
  expose(): void;
  /** The terminal has been restored, and the app must end. */
  end(): void;
  /** The terminal has been restored after an uncaught error. */
  crash(error: unknown): void;
}

/** Puts the terminal into raw, full-screen mode, and restores it however the process ends. */
export class Tty {
  readonly #listener: TtyListener;
  readonly #parser = new InputParser();
  readonly #unsubscribers: (() => void)[] = [];
  #isTaken = false;
  #hasPushedFlags = false;
  #flushTimer: NodeJS.Timeout | undefined;

  constructor(listener: TtyListener) {
    this.#listener = listener;
  }

  get size(): Size {
    // A serial line reports no size.
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  /** In bits; 1 with `NO_COLOR`. */
  get colourDepth(): number {
    const { env } = process;
    if (env.NO_COLOR) return 1;
    const isKnown = TRUE_COLOUR_TERMINALS.test(env.TERM ?? "");
    return process.stdout.getColorDepth(isKnown ? { ...env, COLORTERM: "truecolor" } : env);
  }

  get hearsReleases(): boolean {
    return reportsReleases(this.#parser.kittyFlags);
  }

  open(): void {
    const { stdin, stdout } = process;
    this.#on(process, "exit", () => this.#restore());
    this.#on(process, "uncaughtException", (error: unknown) => {
      this.#release();
      this.#listener.crash(error);
    });
    for (const signal of FATAL_SIGNALS) {
      this.#on(process, signal, () => exitFor(signal));
    }
    this.#on(process, "SIGTSTP", this.#suspend);
    this.#on(stdout, "resize", () => this.#listener.expose());
    this.#on(stdin.setEncoding("utf8"), "data", (text: string) => this.#read(text));
    this.#on(stdin, "end", () => this.close());
    // These listeners are never removed: after a hang-up, the writes that restore the terminal fail too.
    for (const stream of [stdin, stdout]) stream.on("error", () => this.close());
    this.#take();
    stdin.resume();
  }

  write(text: string): void {
    if (this.#isTaken && text !== "") process.stdout.write(text);
  }

  close(): void {
    this.#release();
    this.#listener.end();
  }

  #on<Value>(source: NodeJS.EventEmitter, event: string, react: (value: Value) => void): void {
    source.on(event, react);
    this.#unsubscribers.push(() => source.off(event, react));
  }

  #take(): void {
    process.stdin.setRawMode(true);
    this.#isTaken = true;
    this.write(TAKE + KITTY.query);
  }

  /** Queries the flags again after pushing them, because a terminal may know the protocol in part. */
  #pushFlags(): void {
    if (!this.#hasPushedFlags) this.write(KITTY.push + KITTY.query);
    this.#hasPushedFlags = true;
  }

  #restore(): void {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    // Each screen has its own flags, so ours are popped before it is left.
    process.stdout.write((this.#hasPushedFlags ? KITTY.pop : "") + RESTORE);
    this.#hasPushedFlags = false;
    this.#parser.kittyFlags = 0;
    process.stdin.setRawMode(false);
  }

  #release(): void {
    clearTimeout(this.#flushTimer);
    this.#restore();
    for (const unsubscribe of this.#unsubscribers.splice(0)) unsubscribe();
    process.stdin.pause();
  }

  readonly #suspend = (): void => {
    if (process.platform === "win32") return;
    this.#listener.input({ type: "focus", hasFocus: false });
    this.#restore();
    process.off("SIGTSTP", this.#suspend);
    // The whole job stops, as it does when the terminal sends the signal: npm may be our parent.
    // The call returns once the job is resumed.
    process.kill(0, "SIGTSTP");
    process.on("SIGTSTP", this.#suspend);
    this.#take();
    this.#listener.expose();
  };

  #read(text: string): void {
    clearTimeout(this.#flushTimer);
    this.#flushTimer = undefined;
    this.#deliver(this.#parser.feed(text));
    const { timeout } = this.#parser;
    if (timeout === null || !this.#isTaken) return;
    // A busy process runs its timers before it reads, so input that is waiting gets a turn first.
    const timer = setTimeout(() => {
      setImmediate(() => this.#flushTimer === timer && this.#deliver(this.#parser.flush()));
    }, timeout);
    this.#flushTimer = timer;
  }

  #deliver(inputs: readonly Input[]): void {
    for (const input of inputs) {
      if (!this.#isTaken) return;
      if (input.type === "kitty") this.#pushFlags();
      if (input.type !== "key" || !input.withControl || input.stroke === "up")
        this.#listener.input(input);
      else if (input.code === "KeyC" || input.code === "KeyD") this.close();
      else if (input.code === "KeyZ") this.#suspend();
      else if (input.code === "KeyL") this.#listener.expose();
    }
  }
}
