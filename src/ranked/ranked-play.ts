import { ValueError } from "../engine/errors.ts";
import { checkReplay } from "../engine/replay.ts";
import { entryOf, modeOf } from "../games/catalogue.ts";
import type { Arcade } from "../match/arcade.ts";
import { LocalMatch } from "../match/local-match.ts";
import type { Match } from "../match/match.ts";
import { checkName } from "../match/name.ts";
import type { Request } from "../match/request.ts";
import { type Placing, Refusal, type SeededGame, type ServedGame } from "./answers.ts";
import { type Client, persisting } from "./client.ts";
import { type OnWaiting, ServedMatch } from "./served-match.ts";
import { dropTicket, keepTicket, latestTicket, type Ticket, ticketFor } from "./tickets.ts";

/** With their pauses, these take about as long as the server waits for a game against the clock. */
const TRIES_TO_HAND_IN = 11;
const TRIES_TO_ENTER = 3;

interface Contest {
  readonly ticket: Ticket;
  readonly isResumed: boolean;
  /** Whether handing it in failed only because the server did not answer. */
  isUnheard?: boolean;
  /** Set once the game is over: why it cannot be entered, or null. */
  obstacle?: Promise<string | null>;
}

/** A refusal is a sentence for the player, like any other bad input. */
async function told<Value>(work: Promise<Value>): Promise<Value> {
  return work.catch((error) =>
    Promise.reject(error instanceof Refusal ? new ValueError(error.message) : error),
  );
}

/** Whether a request is for a new or ranked game, in a ranked mode, with nothing of its own. */
export function isRankable({ game, options = {}, seed, daily, save }: Request): boolean {
  const { mode, ...others } = options;
  const isPlain = (seed ?? daily ?? save) === undefined && Object.keys(others).length === 0;
  return isPlain && modeOf(entryOf(game), mode).rankedBy !== "nothing";
}

/** One player's ranked games on one server. They also go into the player's own records. */
export class RankedPlay {
  readonly client: Client;
  readonly #arcade: Arcade;
  readonly #onWaiting: OnWaiting;
  readonly #contests = new WeakMap<Match, Contest>();
  #served: ServedMatch | undefined;

  constructor(client: Client, arcade: Arcade, onWaiting: OnWaiting) {
    this.client = client;
    this.#arcade = arcade;
    this.#onWaiting = onWaiting;
  }

  /** Goes on with the ranked game of this mode, or starts one. Rejects with a ValueError. */
  async open({ game, options = {}, seed, daily, isNew }: Request): Promise<Match> {
    const { mode: modeId, ...others } = options;
    const mode = modeOf(entryOf(game), modeId).id;
    if (seed !== undefined || daily !== undefined || Object.keys(others).length > 0) {
      throw new ValueError(
        "A ranked game takes its seed from the server, and no option but its mode.",
      );
    }
    const { store } = this.#arcade.environment;
    const table = { server: this.client.line.url, game, mode };
    const held = isNew ? undefined : await ticketFor(store, table);
    const resumed = held && (await told(this.#unlessExpired(held)));
    const answer = resumed ?? (await told(this.client.start(game, mode)));
    const isResumed = Boolean(resumed) && !("turn" in answer && answer.turn === 0);
    const contest: Contest = { ticket: { ...table, id: answer.id }, isResumed };
    await keepTicket(store, contest.ticket);

    this.leave();
    const match =
      "view" in answer ? this.#serve(answer, contest) : await this.#playHere(answer, contest);
    // The server's clock has run since it gave the seed, so a game not yet begun takes a new one.
    if (resumed && "seed" in answer && !answer.replay && !this.#arcade.isResumed(match))
      return this.open({ game, options, isNew: true });
    this.#contests.set(match, contest);
    return match;
  }

  /** The ranked game in progress that a request without a mode means, which spares the question. */
  async meantBy({ game, isNew }: Request): Promise<Request | undefined> {
    const ticket = await latestTicket(this.#arcade.environment.store, this.client.line.url, game);
    return ticket && !isNew ? { game, options: { mode: ticket.mode } } : undefined;
  }

  /** Stops a match, or else the latest, waiting for the server. `open` goes on with its game. */
  leave(match: Match | undefined = this.#served): void {
    if (match instanceof ServedMatch) match.close();
  }

  isResumed(match: Match): boolean {
    return this.#contests.get(match)?.isResumed ?? false;
  }

  /** For a finished match: the sentence that says why it stays a local game, or null if it can be entered. */
  async obstacle(match: Match): Promise<string | null> {
    return (await this.#contests.get(match)?.obstacle) ?? null;
  }

  /** Whether the obstacle is only that the server did not answer, so `handInAgain` may remove it. */
  isUnheard(match: Match): boolean {
    return this.#contests.get(match)?.isUnheard ?? false;
  }

  handInAgain(match: Match): void {
    const contest = this.#contests.get(match);
    if (contest) contest.obstacle = this.#handIn(match, contest);
  }

  /** The player wants no entry for a finished match, so `open` will not come back to it. */
  async decline(match: Match): Promise<void> {
    const ticket = this.#contests.get(match)?.ticket;
    if (ticket) await dropTicket(this.#arcade.environment.store, ticket);
  }

  /** Puts a finished match on the leaderboard, and remembers the name. Rejects with a ValueError. */
  async enter(match: Match, typed: string): Promise<Placing> {
    const name = checkName(typed);
    const ticket = this.#contests.get(match)?.ticket;
    const obstacle = await this.obstacle(match);
    if (!ticket || obstacle) throw new ValueError(obstacle ?? "This is not a ranked game.");
    await this.#arcade.sign(match, name);
    const entering = persisting(
      this.client,
      () => this.client.enter(ticket.id, name),
      (_, tries) => tries < TRIES_TO_ENTER,
    );
    const placing = await told(entering);
    await dropTicket(this.#arcade.environment.store, ticket);
    return placing;
  }

  #unlessExpired({ id }: Ticket): Promise<ServedGame | SeededGame | undefined> {
    return this.client
      .game(id)
      .catch((error) => (error.status === 404 ? undefined : Promise.reject(error)));
  }

  #serve(game: ServedGame, { ticket }: Contest): Match {
    const match = new ServedMatch(this.client, game, this.#onWaiting);
    this.#served = match;
    this.#arcade.adopt(match, ticket.id);
    return match;
  }

  async #playHere(
    { game, mode, rules, seed, replay }: SeededGame,
    contest: Contest,
  ): Promise<Match> {
    if (replay) {
      const handedIn = checkReplay(replay);
      return new LocalMatch(handedIn, { past: [handedIn.moves], isRanked: true });
    }
    const match = await this.#arcade.open({
      game,
      seed,
      options: { mode, rules },
      ranked: contest.ticket.id,
    });
    match.watch(({ over }) => {
      if (over) contest.obstacle = this.#handIn(match, contest);
    });
    return match;
  }

  /** At once, and not with the name, because the server's clock runs until it has the replay. */
  async #handIn({ replay }: Match, contest: Contest): Promise<string | null> {
    const { ticket } = contest;
    const { store } = this.#arcade.environment;
    if (!replay) return null;
    try {
      // Until the server has the game, its ticket would only lead to the same stones again.
      await dropTicket(store, ticket);
      await persisting(
        this.client,
        () => this.client.handIn(ticket.id, replay),
        (_, tries) => tries < TRIES_TO_HAND_IN,
      );
      if (!(await ticketFor(store, ticket))) await keepTicket(store, ticket);
      return null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      contest.isUnheard = error.isPassing;
      return `${error.message} It stays a local game.`;
    }
  }
}
