// The trusted side of a sandbox: it sends requests, and ends a guest that does not answer in time.
import * as v from "valibot";
import { ValueError } from "../engine/errors.ts";

/** In milliseconds. Python starts in a few seconds, but a school's computer may be very slow. */
const TIME_TO_START = 120_000;

export interface PythonFiles {
  readonly wasm: Uint8Array;
  readonly stdlib: Uint8Array;
  /** The memory of a Python that has started, and has run nobody's code. */
  readonly snapshot?: Uint8Array;
}

export type Language = "python" | "javascript";

export interface BotRequest {
  readonly type: "bot";
  readonly language: Language;
  readonly action: "load" | "choose" | "finish";
  /** The bot's source, or else a turn as JSON. */
  readonly text: string;
}

export type GuestRequest =
  | BotRequest
  | { readonly type: "start"; readonly files: PythonFiles }
  | { readonly type: "run"; readonly actions: string };

export interface Connection {
  send(request: GuestRequest): void;
  close(): void;
}

/** What a front end hands in: a worker in a frame, or a process without rights. */
export interface SandboxHost {
  /** Starts a new guest. It replies once to each request, and with `{ crash }` if it dies. */
  connect(onReply: (reply: unknown) => void): Connection;
  /** Returns the function that cancels it. */
  startTimer(milliseconds: number, onTime: () => void): () => void;
}

/** A host that can start Python quickly. */
export interface PythonHost extends SandboxHost {
  readonly files: PythonFiles;
}

export class SandboxError extends Error {
  readonly reason: "timeout" | "crash" | "stopped";

  constructor(reason: SandboxError["reason"], message: string = reason) {
    super(message);
    this.reason = reason;
  }
}

const REPLY = v.union([v.object({ crash: v.string() }), v.object({ value: v.unknown() })]);

/** One guest at a time. After a timeout or a crash, the next request goes to a new one. */
export class Sandbox {
  readonly #host: SandboxHost;
  #connection: Connection | undefined;
  #waiting: { resolve(value: unknown): void; reject(error: Error): void } | undefined;
  #isStopped = false;

  constructor(host: SandboxHost) {
    this.#host = host;
  }

  get isRunning(): boolean {
    return this.#connection !== undefined;
  }

  /** Rejects with a SandboxError. Ask again only once this has been answered. */
  ask(request: GuestRequest, milliseconds: number): Promise<unknown> {
    if (this.#isStopped) return Promise.reject(new SandboxError("stopped"));
    const cancel = this.#host.startTimer(milliseconds, () => this.end(new SandboxError("timeout")));
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#connection ??= this.#connect();
      this.#connection.send(request);
    }).finally(cancel);
  }

  /** A failure here is never the fault of the code that was to be run, so it is a ValueError. */
  startPython(files: PythonFiles): Promise<unknown> {
    return this.ask({ type: "start", files }, TIME_TO_START).catch((error: SandboxError) => {
      if (error.reason === "stopped") throw error;
      const cause = error.reason === "timeout" ? "it took too long" : error.message;
      throw new ValueError(`Python could not be started: ${cause}.`);
    });
  }

  /** Ends this guest. */
  end(error: SandboxError): void {
    this.#connection?.close();
    this.#connection = undefined;
    this.#waiting?.reject(error);
  }

  /** Ends this guest, and starts no other. */
  stop(): void {
    this.#isStopped = true;
    this.end(new SandboxError("stopped"));
  }

  #connect(): Connection {
    const connection = this.#host.connect((reply) => {
      if (connection !== this.#connection) return;
      if (!v.is(REPLY, reply)) this.end(new SandboxError("crash"));
      else if ("crash" in reply) this.end(new SandboxError("crash", reply.crash.slice(0, 200)));
      else this.#waiting?.resolve(reply.value);
    });
    return connection;
  }
}

/** Starts Python once, so that each file after that can have a fresh one from its snapshot. */
export async function preparePython(host: SandboxHost, files: PythonFiles): Promise<PythonHost> {
  const sandbox = new Sandbox(host);
  const snapshot = await sandbox.startPython(files).finally(() => sandbox.stop());
  return { ...host, files: { ...files, snapshot: v.parse(v.instance(Uint8Array), snapshot) } };
}
