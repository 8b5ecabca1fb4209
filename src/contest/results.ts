import { itemAt } from "../engine/item-at.ts";
import type { Contest, Fault, GameResult, SeedResults } from "./contest.ts";
import { Sample, Shares } from "./sample.ts";

/** A bot that faults in each of its first games would only go on doing so. */
export const FAULTS_TO_WITHDRAW = 5;
const FAULTED_GAMES_KEPT = 20;

/** A game, with its number from 1. */
export type NumberedGame = GameResult & { readonly number: number };

/** How one bot has done so far. */
export class BotResults {
  readonly name: string;
  /** A figure for each seed: the score, or in a round robin the share of its games that were won. */
  readonly scores: Sample;
  readonly gamesByScore = new Map<number, number>();
  /** The first fault of each kind, and how many there were like it. */
  readonly faultKinds = new Map<
    Fault["kind"],
    { first: Fault; game: NumberedGame; count: number }
  >();
  readonly faultedGames: NumberedGame[] = [];
  best: NumberedGame | null = null;
  worst: NumberedGame | null = null;
  /** In a round robin, the game for which it was withdrawn. */
  failedTrial: NumberedGame | null = null;
  games = 0;
  faults = 0;
  cut = 0;
  hasMoved = false;
  #timed = 0;
  #milliseconds = 0;

  constructor(name: string, scores: Sample) {
    this.name = name;
    this.scores = scores;
  }

  get millisecondsAMove(): number | null {
    return this.#timed > 0 ? this.#milliseconds / this.#timed : null;
  }

  /** Whether it could not be started in any game. */
  get isAbsent(): boolean {
    return this.faultKinds.get("absent")?.count === this.games;
  }

  get isWithdrawn(): boolean {
    if (this.scores instanceof Shares) return this.failedTrial !== null;
    return this.isAbsent || (this.faults >= FAULTS_TO_WITHDRAW && this.faults === this.games);
  }

  withdraw(failedTrial: NumberedGame): void {
    this.failedTrial = failedTrial;
    this.faultedGames.push(failedTrial);
  }

  count(game: NumberedGame): void {
    const { score, fault } = game;
    this.games++;
    this.#timed += game.timed;
    this.#milliseconds += game.milliseconds;
    this.hasMoved ||= game.turns > 0;
    if (game.isCut) this.cut++;
    // A game that was won by forfeit has nothing to show.
    if (game.turns > 0 || !game.isWon) {
      this.gamesByScore.set(score, (this.gamesByScore.get(score) ?? 0) + 1);
      if (!this.best || score > this.best.score) this.best = game;
      if (!this.worst || score < this.worst.score) this.worst = game;
    }
    if (!fault) return;
    if (++this.faults <= FAULTED_GAMES_KEPT && !this.failedTrial) this.faultedGames.push(game);
    const kind = this.faultKinds.get(fault.kind) ?? { first: fault, game, count: 0 };
    this.faultKinds.set(fault.kind, { ...kind, count: kind.count + 1 });
  }
}

/** Two bots, and the first one's lead seed by seed, which leaves out the luck that they shared. */
export interface Pair {
  readonly a: BotResults;
  readonly b: BotResults;
  readonly lead: Sample;
  /** In a round robin, the games that each won against the other. */
  readonly wins: { a: number; b: number };
}

/** A game of a round robin. By seat: each bot's place among the rows, and its result. */
export interface Meeting {
  readonly bots: readonly [number, number];
  readonly games: readonly GameResult[];
}

/** Called once a seed is counted, with its index and each bot's games on it. */
export type Listener = (index: number, games: Iterable<[BotResults, GameResult]>) => void;

/** The results so far, in a space that does not grow with the games. */
export class Results<Settings extends Contest = Contest> {
  readonly contest: Settings;
  readonly rows: readonly BotResults[];
  readonly pairs: readonly Pair[];
  readonly #listener: Listener | undefined;
  seedsPlayed = 0;

  constructor(contest: Settings, listener?: Listener) {
    this.contest = contest;
    this.#listener = listener;
    const sampleFrom = (least: 0 | -1): Sample =>
      contest.isRoundRobin ? new Shares(least) : new Sample();
    this.rows = contest.bots.map(({ name }) => new BotResults(name, sampleFrom(0)));
    this.pairs = this.rows.flatMap((a, n) =>
      this.rows.slice(n + 1).map((b) => ({ a, b, lead: sampleFrom(-1), wins: { a: 0, b: 0 } })),
    );
  }

  get isComplete(): boolean {
    return this.seedsPlayed === this.contest.games || this.rows.every((row) => row.isWithdrawn);
  }

  count(byBot: SeedResults): void {
    const games = new Map<BotResults, GameResult>();
    for (const [n, row] of this.rows.entries()) {
      const played = byBot[n];
      // A worker may have played on before it heard of a withdrawal.
      if (played && !row.isWithdrawn) games.set(row, played);
    }
    this.#countSeed(games, new Map([...games].map(([row, { score }]) => [row, score])));
  }

  /** Counts all the games of a round robin on one seed. */
  countMeetings(meetings: readonly Meeting[]): void {
    const { rows } = this;
    const games: [BotResults, GameResult][] = [];
    const wins = new Map(rows.map((row) => [row, 0]));
    for (const { bots, games: bySeat } of meetings) {
      const [low, high] = [Math.min(...bots), Math.max(...bots)];
      // The pairs of each earlier row come first, and each row has one fewer.
      const pair = itemAt(this.pairs, low * rows.length - (low * (low + 1)) / 2 + high - low - 1);
      for (const [seat, game] of bySeat.entries()) {
        const row = itemAt(rows, itemAt(bots, seat));
        games.push([row, game]);
        if (!game.isWon) continue;
        wins.set(row, (wins.get(row) ?? 0) + 1);
        pair.wins[row === pair.a ? "a" : "b"]++;
      }
    }
    const each = games.length / rows.length;
    this.#countSeed(games, new Map([...wins].map(([row, won]) => [row, won / each])));
  }

  #countSeed(games: Iterable<[BotResults, GameResult]>, figures: Map<BotResults, number>): void {
    for (const [row, played] of games) row.count({ number: this.seedsPlayed + 1, ...played });
    for (const [row, figure] of figures) row.scores.add(figure);
    for (const { a, b, lead } of this.pairs) {
      const [ofA, ofB] = [figures.get(a), figures.get(b)];
      if (ofA !== undefined && ofB !== undefined) lead.add(ofA - ofB);
    }
    this.#listener?.(this.seedsPlayed, games);
    this.seedsPlayed++;
  }
}
