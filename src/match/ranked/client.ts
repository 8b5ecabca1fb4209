import * as v from "valibot";
import { printable } from "../../engine/errors.ts";
import { parseJson } from "../../engine/json.ts";
import { checkReplay, type Replay } from "../../engine/replay.ts";
import { loadEntry } from "../../games/catalogue.ts";
import { PLACING, type Placing } from "../result.ts";
import {
  BOARD,
  type Board,
  isViewOf,
  Obstruction,
  type Period,
  Refusal,
  SEEDED_GAME,
  SERVED_GAME,
  type SeededGame,
  type ServedGame,
} from "./answers.ts";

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

const GAME = v.union([SERVED_GAME, SEEDED_GAME]);
const HEALTH = v.object({ ok: v.literal(true) });
const ERROR = v.object({ error: v.string() });
const LONGEST_SENTENCE = 300;

/** In milliseconds. */
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 4_000;

function parsed(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

const NO_ANSWER = "The server does not answer.";
const NOT_GRIDCADE = "What answers there is not a gridcade server.";

async function withCheckedView<Game extends ServedGame | SeededGame>(game: Game): Promise<Game> {
  if ("view" in game && !isViewOf(await loadEntry(game.game), game.view))
    throw new Obstruction(200, NOT_GRIDCADE);
  return game;
}

/** The routes of a gridcade server. Each call is one request, and rejects with a Refusal. */
export class Client {
  readonly transport: Transport;

  constructor(transport: Transport) {
    this.transport = transport;
  }

  isThere(): Promise<boolean> {
    return this.#ask(HEALTH, "health").then(
      () => true,
      () => false,
    );
  }

  start(game: string, mode: string): Promise<ServedGame | SeededGame> {
    return this.#ask(GAME, "games", { game, mode }).then(withCheckedView);
  }

  game(id: string): Promise<ServedGame | SeededGame> {
    return this.#ask(GAME, `games/${id}`).then(withCheckedView);
  }

  move(id: string, turn: number, move: string): Promise<ServedGame> {
    return this.#ask(SERVED_GAME, `games/${id}/moves`, { turn, move }).then(withCheckedView);
  }

  handIn(id: string, replay: Replay): Promise<SeededGame> {
    return this.#ask(SEEDED_GAME, `games/${id}/replay`, { replay });
  }

  /** A game that is entered already takes the new name. */
  enter(id: string, name: string): Promise<Placing> {
    return this.#ask(PLACING, `games/${id}/score`, { name, rename: true });
  }

  board(game: string, mode: string, period: Period, offset: number, limit: number): Promise<Board> {
    return this.#ask(
      BOARD,
      `leaderboard/${game}/${mode}?period=${period}&offset=${offset}&limit=${limit}`,
    );
  }

  /** Also rejects with a ValueError, if what comes is no replay. */
  async replay(replayId: string): Promise<Replay> {
    return checkReplay(await this.#ask(v.unknown(), `replays/${encodeURIComponent(replayId)}`));
  }

  async #ask<Answer>(
    schema: v.GenericSchema<unknown, Answer>,
    path: string,
    body?: object,
  ): Promise<Answer> {
    const request = body
      ? {
          method: "POST",
          headers: { "Content-Type": "application/json" },
          body: JSON.stringify(body),
        }
      : { method: "GET" };
    const { status, data } = await this.transport
      .fetch(`${this.transport.url}api/${path}`, request)
      .then(async (response) => ({ status: response.status, data: parsed(await response.text()) }))
      .catch((cause) => Promise.reject(new Refusal(0, NO_ANSWER, { cause })));
    if (status >= 400 && v.is(ERROR, data))
      throw new Refusal(status, printable(data.error.slice(0, LONGEST_SENTENCE)));
    const answer = v.safeParse(schema, data);
    if (status < 300 && answer.success) return answer.output;
    // A network's log-in page or a gateway's error goes away, so it is as good as no answer.
    if (status < 400 || status >= 500 || status === 408 || status === 429)
      throw new Refusal(0, status < 400 ? NOT_GRIDCADE : NO_ANSWER);
    // These are what a static host answers.
    if (status === 404 || status === 405) throw new Obstruction(status, NOT_GRIDCADE);
    throw new Obstruction(
      status,
      `Something on the way to the server refused this (HTTP ${status}).`,
    );
  }

  /** Waits before a request is sent again, longer with each failure. */
  backOff(failures: number): Promise<unknown> {
    return this.transport.sleep(Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** (failures - 1)));
  }
}
