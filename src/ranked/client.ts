import * as v from "valibot";
import { parseJson } from "../engine/json.ts";
import { printable } from "../engine/quote.ts";
import { checkReplay, type Replay } from "../engine/replay.ts";
import {
  BOARD,
  type Board,
  type Period,
  PLACING,
  type Placing,
  Refusal,
  SEEDED_GAME,
  SERVED_GAME,
  type SeededGame,
  type ServedGame,
} from "./answers.ts";

/** What a front end hands in to reach a server. */
export interface Line {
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

function parsed(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** The routes of a gridcade server. Each call is one request, and rejects with a Refusal. */
export class Client {
  readonly line: Line;

  constructor(line: Line) {
    this.line = line;
  }

  isThere(): Promise<boolean> {
    return this.#ask(HEALTH, "health").then(
      () => true,
      () => false,
    );
  }

  start(game: string, mode: string): Promise<ServedGame | SeededGame> {
    return this.#ask(GAME, "games", { game, mode });
  }

  game(id: string): Promise<ServedGame | SeededGame> {
    return this.#ask(GAME, `games/${id}`);
  }

  move(id: string, turn: number, move: string): Promise<ServedGame> {
    return this.#ask(SERVED_GAME, `games/${id}/moves`, { turn, move });
  }

  handIn(id: string, replay: Replay): Promise<SeededGame> {
    return this.#ask(SEEDED_GAME, `games/${id}/replay`, { replay });
  }

  enter(id: string, name: string): Promise<Placing> {
    return this.#ask(PLACING, `games/${id}/score`, { name });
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
    const { status, data } = await this.line
      .fetch(`${this.line.url}api/${path}`, request)
      .then(async (response) => ({ status: response.status, data: parsed(await response.text()) }))
      .catch((cause) => Promise.reject(new Refusal(0, "The server does not answer.", { cause })));
    if (status >= 400 && v.is(ERROR, data))
      throw new Refusal(status, printable(data.error.slice(0, LONGEST_SENTENCE)));
    const answer = v.safeParse(schema, data);
    if (status < 300 && answer.success) return answer.output;
    // A proxy's error page, or a network's log-in page, is as good as no answer.
    throw new Refusal(0, "What answers there is not a gridcade server.");
  }
}

const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 4_000;

/** Repeats a request that is safe to repeat, through passing trouble, for as long as `goesOn` says. */
export async function persisting<Answer>(
  { line }: Client,
  ask: () => Promise<Answer>,
  goesOn: (trouble: Refusal, tries: number) => boolean,
): Promise<Answer> {
  for (let tries = 1; ; tries++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refusal && error.isPassing && goesOn(error, tries))) throw error;
      await line.sleep(Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** (tries - 1)));
    }
  }
}
