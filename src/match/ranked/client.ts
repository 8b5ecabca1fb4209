import { checkReplay, type Replay } from "../../engine/replay.ts";
import type { Placing } from "../result.ts";
import {
  type Board,
  type BoardQuery,
  NO_ANSWER,
  Refusal,
  type SeededGame,
  type ServedGame,
} from "./answers.ts";
import type { Answers } from "./requests.ts";

/** What a front end hands in to reach a server. */
export interface Transport {
  /** Where the site is, ending in a slash. */
  readonly url: string;
  /** The system's `fetch`, with a time limit. */
  fetch(
    url: string,
    request: { method: string; headers?: Record<string, string>; body?: string },
  ): Promise<{ readonly status: number; text(): Promise<string> }>;
  sleep(milliseconds: number): Promise<unknown>;
}

/** In milliseconds. */
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 4_000;

/** The routes of a gridcade server. Each call is one request, and rejects with a Refusal. */
export class Client {
  readonly transport: Transport;

  constructor(transport: Transport) {
    this.transport = transport;
  }

  /** Resolves to null if ranked play can be offered, and otherwise to why not. */
  health(): Promise<Refusal | null> {
    return this.#ask("health", "health").then(
      () => null,
      (refusal: Refusal) => refusal,
    );
  }

  start(game: string, mode: string): Promise<ServedGame | SeededGame> {
    return this.#ask("game", "games", { game, mode });
  }

  game(id: string): Promise<ServedGame | SeededGame> {
    return this.#ask("game", `games/${id}`);
  }

  move(id: string, turn: number, move: string): Promise<ServedGame> {
    return this.#ask("servedGame", `games/${id}/moves`, { turn, move });
  }

  handIn(id: string, replay: Replay): Promise<SeededGame> {
    return this.#ask("seededGame", `games/${id}/replay`, { replay });
  }

  /** A game that is entered already takes the new name. */
  enter(id: string, name: string): Promise<Placing> {
    return this.#ask("placing", `games/${id}/score`, { name, rename: true });
  }

  board(game: string, mode: string, { period, per, offset, limit }: BoardQuery): Promise<Board> {
    return this.#ask(
      "board",
      `leaderboard/${game}/${mode}?period=${period}&per=${per}&offset=${offset}&limit=${limit}`,
    );
  }

  /** Also rejects with a ValueError, if what comes is no replay. */
  async replay(replayId: string): Promise<Replay> {
    return checkReplay(await this.#ask("replay", `replays/${encodeURIComponent(replayId)}`));
  }

  async #ask<Kind extends keyof Answers>(
    kind: Kind,
    path: string,
    body?: object,
  ): Promise<Answers[Kind]> {
    // A local game asks nothing, so a browser fetches this code only for the first request.
    const { ask } = await import("./requests.ts").catch((cause) =>
      Promise.reject(new Refusal(0, NO_ANSWER, { cause })),
    );
    return ask(this.transport, kind, path, body);
  }

  /** Waits before a request is sent again, longer with each failure. */
  backOff(failures: number): Promise<unknown> {
    return this.transport.sleep(Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** (failures - 1)));
  }
}
