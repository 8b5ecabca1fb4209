import type { Contest, Fault, GameResult, SeedResults } from "./contest.ts";
import { Sample } from "./sample.ts";

/** A bot that faults in each of its first games would only go on doing so. */
const FAULTS_TO_WITHDRAW = 5;
const FAULTED_GAMES_KEPT = 20;

/** A game, with its number from 1. */
export type NumberedGame = GameResult & { readonly number: number };

/** How one bot has done so far. */
export class BotResults {
  readonly name: string;
  readonly scores = new Sample();
  readonly gamesByScore = new Map<number, number>();
  /** The first fault of each kind, and how many there were like it. */
  readonly faultKinds = new Map<
    Fault["kind"],
    { first: Fault; game: NumberedGame; count: number }
  >();
  readonly faultedGames: NumberedGame[] = [];
  best: NumberedGame | null = null;
  worst: NumberedGame | null = null;
  faults = 0;
  cut = 0;
  hasMoved = false;
  #timed = 0;
  #milliseconds = 0;

  constructor(name: string) {
    this.name = name;
  }

  get millisecondsAMove(): number | null {
    return this.#timed > 0 ? this.#milliseconds / this.#timed : null;
  }

  /** Whether it could not be started in any game. */
  get isAbsent(): boolean {
    return this.faultKinds.get("absent")?.count === this.scores.size;
  }

  get isWithdrawn(): boolean {
    return this.isAbsent || (this.faults >= FAULTS_TO_WITHDRAW && this.faults === this.scores.size);
  }

  count(game: NumberedGame): void {
    const { score, fault } = game;
    this.scores.add(score);
    this.gamesByScore.set(score, (this.gamesByScore.get(score) ?? 0) + 1);
    this.#timed += game.timed;
    this.#milliseconds += game.milliseconds;
    this.hasMoved ||= game.turns > 0;
    if (game.isCut) this.cut++;
    if (!this.best || score > this.best.score) this.best = game;
    if (!this.worst || score < this.worst.score) this.worst = game;
    if (!fault) return;
    if (++this.faults <= FAULTED_GAMES_KEPT) this.faultedGames.push(game);
    const kind = this.faultKinds.get(fault.kind) ?? { first: fault, game, count: 0 };
    this.faultKinds.set(fault.kind, { ...kind, count: kind.count + 1 });
  }
}

/** Two bots, and the first one's lead seed by seed, which leaves out the luck that they shared. */
export interface Pair {
  readonly a: BotResults;
  readonly b: BotResults;
  readonly lead: Sample;
}

/** Called once a seed is counted, with its index and each bot's game on it. */
export type Listener = (index: number, games: ReadonlyMap<BotResults, GameResult>) => void;

/** The results so far, in a space that does not grow with the games. */
export class Results {
  readonly contest: Contest;
  readonly rows: readonly BotResults[];
  readonly pairs: readonly Pair[];
  readonly #listener: Listener | undefined;
  seedsPlayed = 0;

  constructor(contest: Contest, listener?: Listener) {
    this.contest = contest;
    this.#listener = listener;
    this.rows = contest.bots.map(({ name }) => new BotResults(name));
    this.pairs = this.rows.flatMap((a, n) =>
      this.rows.slice(n + 1).map((b) => ({ a, b, lead: new Sample() })),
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
    for (const [row, played] of games) row.count({ number: this.seedsPlayed + 1, ...played });
    for (const { a, b, lead } of this.pairs) {
      const [ofA, ofB] = [games.get(a), games.get(b)];
      if (ofA && ofB) lead.add(ofA.score - ofB.score);
    }
    this.#listener?.(this.seedsPlayed, games);
    this.seedsPlayed++;
  }
}
