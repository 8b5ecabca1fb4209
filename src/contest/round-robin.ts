// A contest in a game for two: each pair of bots plays every seed from both seats.
import { itemAt } from "../engine/item-at.ts";
import { type Contest, type GameResult, UNPLAYED } from "./contest.ts";
import { FAULTS_TO_WITHDRAW, type Meeting, type NumberedGame, type Results } from "./results.ts";
import { groupOf, type PlaySeating } from "./table.ts";

/** A round's results wait in memory, and each round starts the bots anew. This is between the two. */
const GAMES_IN_A_ROUND = 25_000;
const MOST_SEEDS = 50;
/** With fewer visits than this to a table, the tables share each one's seeds so that none is idle. */
const VISITS_TO_A_TABLE = 4;

/** By seat. */
type BotPair = readonly [number, number];

export const gamesInAll = ({ bots, games }: Contest): number =>
  bots.length * (bots.length - 1) * games;

/** The seeds on which this many bots play at most this many games, but at least 1 and at most 50. */
export function seedsWithin(games: number, bots: number): number {
  return Math.max(1, Math.min(MOST_SEEDS, Math.floor(games / (bots * (bots - 1)))));
}

const range = (first: number, end: number): number[] =>
  Array.from({ length: end - first }, (_, n) => first + n);

/** In a visit, one bot plays those before it in one group, from both seats. A group's are together. */
function visitsOf(count: number): BotPair[][] {
  const bots = range(0, count);
  const visits = range(0, groupOf(count - 1) + 1).flatMap((group) => {
    const hosts = bots.filter((bot) => groupOf(bot) === group);
    return bots.map((visitor) =>
      hosts
        .filter((host) => host < visitor)
        .flatMap((host): BotPair[] => [
          [host, visitor],
          [visitor, host],
        ]),
    );
  });
  return visits.filter((visit) => visit.length > 0);
}

/**
 * A bot that always faults would be started anew, or waited for, in every game. So its first fault
 * sends it to a trial, whose games do not depend on whom it happened to meet first.
 * Resolves to the first of them if it faults in all.
 */
async function failedTrial(bot: number, play: PlaySeating): Promise<NumberedGame | null> {
  let first: NumberedGame | null = null;
  for (let index = 0; index < FAULTS_TO_WITHDRAW; index++) {
    const seat = index % 2;
    const game = itemAt(await play(seat === 0 ? [bot, null] : [null, bot], index), seat);
    if (!game.fault) return null;
    first ??= { ...game, number: index + 1 };
    if (game.fault.kind === "absent") break;
  }
  return first;
}

class RoundRobin {
  readonly #results: Results;
  readonly #tables: readonly PlaySeating[];
  readonly #onGame: () => void;
  readonly #visits: readonly BotPair[][];
  /** By seed and seats, until they are counted. Null for a game that was forfeited. */
  readonly #played = new Map<string, GameResult[] | null>();
  readonly #trials = new Map<number, Promise<void>>();
  readonly #haveMoved = new Set<number>();

  constructor(results: Results, tables: readonly PlaySeating[], onGame: () => void) {
    this.#results = results;
    this.#tables = tables;
    this.#onGame = onGame;
    this.#visits = visitsOf(results.rows.length);
  }

  async playRound(): Promise<void> {
    const { contest, rows, seedsPlayed: first } = this.#results;
    const end = Math.min(contest.games, first + seedsWithin(GAMES_IN_A_ROUND, rows.length));
    const seeds = range(first, end);
    const isShared = this.#visits.length < VISITS_TO_A_TABLE * this.#tables.length;
    const stints = isShared ? seeds.map((seed) => [seed]) : [seeds];
    const work = this.#visits
      .flatMap((visit) => stints.map((stint) => ({ visit, stint })))
      .values();
    try {
      await Promise.all(
        this.#tables.map(async (play) => {
          for (const { visit, stint } of work) {
            for (const index of stint)
              for (const bots of visit) await this.#play(bots, index, play);
          }
        }),
      );
      // A bot whose rivals were all withdrawn must show that it can play before it wins by that.
      for (const bot of rows.keys())
        if (!this.#haveMoved.has(bot)) await this.#try(bot, itemAt(this.#tables, 0));
    } finally {
      for (const index of seeds) if (!this.#count(index)) break;
      this.#played.clear();
    }
  }

  async #play(bots: BotPair, index: number, play: PlaySeating): Promise<void> {
    const { contest, rows } = this.#results;
    for (const bot of bots) await this.#trials.get(bot);
    const games = this.#isForfeit(bots) ? null : await play(bots, index);
    // A trial must not take longer than the games that it could spare.
    const isLong = gamesInAll(contest) / rows.length > FAULTS_TO_WITHDRAW;
    for (const [seat, { fault, turns }] of games?.entries() ?? []) {
      const bot = itemAt(bots, seat);
      if (turns > 0 || fault) this.#haveMoved.add(bot);
      if (fault && (isLong || fault.kind === "absent")) await this.#try(bot, play);
    }
    this.#played.set(`${index} ${bots}`, games);
    this.#onGame();
  }

  /** Only the first round withdraws a bot, since what has been counted cannot be taken back. */
  async #try(bot: number, play: PlaySeating): Promise<void> {
    if (this.#results.seedsPlayed > 0 || this.#trials.has(bot)) return;
    const trial = failedTrial(bot, play).then((game) => {
      if (game) itemAt(this.#results.rows, bot).withdraw(game);
    });
    this.#trials.set(bot, trial);
    await trial;
  }

  #isForfeit(bots: BotPair): boolean {
    return bots.some((bot) => itemAt(this.#results.rows, bot).isWithdrawn);
  }

  /** A withdrawn bot loses every game, even one that it played before its trial. */
  #forfeit(bots: BotPair): GameResult[] {
    const { rows } = this.#results;
    return bots.map((bot, seat) => {
      const fault = itemAt(rows, bot).failedTrial?.fault ?? null;
      const rival = itemAt(rows, itemAt(bots, 1 - seat)).name;
      return { ...UNPLAYED, fault, seat, rival, isWon: !fault };
    });
  }

  /** Counts a seed, unless the round was stopped before all of its games were played. */
  #count(index: number): boolean {
    const meetings: Meeting[] = [];
    for (const bots of this.#visits.flat()) {
      const games = this.#played.get(`${index} ${bots}`);
      if (games === undefined) return false;
      meetings.push({ bots, games: games && !this.#isForfeit(bots) ? games : this.#forfeit(bots) });
    }
    this.#results.countMeetings(meetings);
    return true;
  }
}

/**
 * Fills `results`, which are the same at any number of tables. `onProgress` is told the games done.
 * If a table rejects, so does this, and the seeds that were finished are still counted.
 */
export async function playRoundRobin(
  results: Results,
  tables: readonly PlaySeating[],
  onProgress?: (games: number) => void,
): Promise<void> {
  let games = 0;
  const roundRobin = new RoundRobin(results, tables, () => onProgress?.(++games));
  while (!results.isComplete) await roundRobin.playRound();
}
