// What follows a finished game: the question for a name, and a ranked game's way to the leaderboard.
import type { Arcade } from "./arcade.ts";
import { Watchers } from "./match.ts";
import { noteEnding } from "./open-endings.ts";
import { Obstruction, Refusal } from "./ranked/answers.ts";
import type { Client } from "./ranked/client.ts";
import { canBeNamed, isForBoard, isRecord, type Result } from "./result.ts";
import { checkName } from "./typed-name.ts";

export type EndingPhase = "naming" | "handing-in" | "waiting" | "done";

/** Whether a game that has just ended asks for a name. */
export function asksForName(result: Result): boolean {
  return result.name === null && canBeNamed(result) && (isForBoard(result) || isRecord(result));
}

/** What the server still lacks of a result. */
export function owedOf(result: Result): "replay" | "name" | null {
  if (!isForBoard(result)) return null;
  if (!result.ranked?.isHandedIn) return "replay";
  return result.name !== null && !result.ranked.placing ? "name" : null;
}

/** Every step is stored as it is taken. No intent waits for the server. */
export class Ending {
  result: Result;
  /** The text in the box, while a name is asked for. */
  draft: string | null;
  /** Why the last name was not taken. */
  nameRefusal: string | null = null;
  /** Why the server has not yet got what it is owed. */
  trouble: string | null = null;
  /** How many requests in a row have failed. */
  failures = 0;
  readonly #arcade: Arcade;
  readonly #watchers = new Watchers();
  #lastChange: Promise<unknown> = Promise.resolve();
  #isSending = false;
  #isStopped = false;

  constructor(arcade: Arcade, result: Result, draft: string | null) {
    this.#arcade = arcade;
    this.result = result;
    this.draft = draft;
    // A replay goes at once, and not with the name, because the server's clock runs until it has it.
    void this.#send();
  }

  get phase(): EndingPhase {
    if (this.draft !== null) return "naming";
    if (!owedOf(this.result)) return "done";
    return this.trouble ? "waiting" : "handing-in";
  }

  /** Whether `askForName` would do anything: a skipped name can be given, and a slip corrected. */
  get offersName(): boolean {
    return this.draft === null && canBeNamed(this.result);
  }

  watch(watcher: () => void): () => void {
    return this.#watchers.add(watcher);
  }

  askForName(): void {
    if (this.offersName) this.type(this.result.name ?? this.#arcade.settings.name ?? "");
  }

  /** Keeps what is in the box, which is the name if the player leaves. */
  type(draft: string): void {
    this.draft = draft;
    this.nameRefusal = null;
    void this.#change();
  }

  skipName(): Promise<void> {
    this.draft = null;
    this.nameRefusal = null;
    return this.#change();
  }

  /** Takes the name in the box, or says in `nameRefusal` why not. */
  async giveName(): Promise<void> {
    if (this.draft === null) return;
    let name: string;
    try {
      name = checkName(this.draft);
    } catch (error) {
      this.nameRefusal = (error as Error).message;
      return this.#watchers.tell();
    }
    this.#arcade.changeSettings({ name });
    await this.#change(({ name: before, ranked }) =>
      before === name ? {} : { name, ranked: ranked && { ...ranked, placing: undefined } },
    );
    // The box closes only now, so that a screen never shows a name that a reload would lose.
    this.draft = null;
    await this.#change();
    void this.#send();
  }

  /** The player has gone on to something else: the name in the box is used, if it is one. */
  async leave(): Promise<void> {
    await this.giveName();
    await this.skipName();
    void this.#send();
  }

  /** Resolves once the server has all that it is owed, or has failed to answer this many times. */
  sent(patience: number): Promise<void> {
    const limit = this.failures + patience;
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.#isSending && this.failures < limit) return;
        unwatch();
        resolve();
      };
      const unwatch = this.watch(check);
      check();
    });
  }

  /** Stops trying, so that a program can end. The next start goes on. */
  stop(): void {
    this.#isStopped = true;
  }

  /** Changes the result as it is stored, since another tab may have changed it too. */
  #change(changes?: (stored: Result) => Partial<Result>): Promise<void> {
    const { records, environment } = this.#arcade;
    const { id } = this.result;
    // The screen shows the change at once.
    this.result = { ...this.result, ...changes?.(this.result) };
    this.#watchers.tell();
    const done = this.#lastChange.then(async () => {
      const stored = changes && (await records.result(id));
      if (stored) {
        this.result = { ...stored, ...changes(stored) };
        await records.put(this.result);
      }
      await noteEnding(
        environment.store,
        id,
        this.draft ?? (owedOf(this.result) ? null : undefined),
      );
      this.#watchers.tell();
    });
    this.#lastChange = done;
    return done;
  }

  async #send(): Promise<void> {
    if (this.#isSending || !owedOf(this.result)) return;
    const { server } = this.#arcade.environment;
    if (!server || server.transport.url !== this.result.ranked?.server) {
      this.trouble = `This game was played on ${this.result.ranked?.server}.`;
      return this.#watchers.tell();
    }
    this.#isSending = true;
    while (!this.#isStopped && (await this.#isStillOwed())) {
      const trouble = await this.#sendNext(server);
      this.trouble = trouble;
      this.failures = trouble ? this.failures + 1 : 0;
      this.#watchers.tell();
      if (trouble) await server.backOff(this.failures);
    }
    this.#isSending = false;
    this.trouble = null;
    this.#watchers.tell();
  }

  /** Another tab may have sent it, or given another name. Clearing the records ends the tries too. */
  async #isStillOwed(): Promise<boolean> {
    let stored: Result | undefined;
    for (let last: unknown; last !== this.#lastChange; ) {
      last = this.#lastChange;
      await last;
      stored = await this.#arcade.records.result(this.result.id);
    }
    this.result = stored ?? this.result;
    return stored !== undefined && owedOf(stored) !== null;
  }

  /** Resolves to the trouble, if the request is to be sent again. */
  async #sendNext(server: Client): Promise<string | null> {
    const { id, ranked, name } = this.result;
    const isName = owedOf(this.result) === "name";
    const advance = (news: Partial<Result["ranked"]>): Promise<void> =>
      this.#change((stored) =>
        // An answer about a name that has since been corrected says nothing of the new one.
        stored.ranked && (!isName || stored.name === name)
          ? { ranked: { ...stored.ranked, ...news } }
          : {},
      );
    try {
      if (!ranked) return null;
      if (isName) await advance({ placing: await server.enter(ranked.id, name ?? "") });
      else {
        await server.handIn(ranked.id, await this.#arcade.records.replay(id));
        await advance({ isHandedIn: true });
      }
    } catch (error) {
      const { message } = error as Error;
      const status = error instanceof Refusal ? error.status : 400;
      const mayPass = error instanceof Refusal && (error.isTransient || status >= 500);
      if (mayPass || error instanceof Obstruction) return message;
      if (isName && status === 400) {
        // This server cannot take this name, but it may take another.
        this.draft = name;
        this.nameRefusal = message;
        await this.#change(() => ({ name: null }));
      } else {
        if (!asksForName({ ...this.result, ranked: undefined })) this.draft = null;
        await advance({ refusal: message });
      }
    }
    return null;
  }
}
