// A move is judged from the view that the player had. What chance then did is counted apart, as luck.
import type { GameView } from "../engine/game.ts";
import type { Replay } from "../engine/replay.ts";
import { bestOf } from "./bot.ts";
import type { Hint, Playbook, Rating } from "./playbook.ts";
import { playbookOf } from "./playbooks.ts";

const COSTLIEST = 3;
/** A turn that cost less than this is not listed as a mistake. */
const LEAST_COST = 0.05;
/** A longer game is reviewed by its last turns, where it was lost. */
const MOST_TURNS = 2_000;
/** Where worths are estimates, a move is played out with this many different draws. */
const SAMPLES = 32;

export interface ReviewedTurn {
  /** From 0. A turn is a move, or in Drystone a stone. */
  readonly turn: number;
  /** The points that the choice gave up against the best one. */
  readonly cost: number;
  /** The points that chance then gave or took; null where that is not measured. */
  readonly luck: number | null;
  /** The score after the turn. */
  readonly score: number;
}

export interface Mistake {
  readonly turn: number;
  /** From 1, in a game that has rounds. One can hold several turns. */
  readonly round?: number;
  /** How many of the replay's moves came before it: the place to try again from. */
  readonly movesBefore: number;
  readonly cost: number;
  readonly played: Hint;
  readonly better: Hint;
}

export interface Review {
  readonly game: string;
  readonly mode: string;
  readonly score: number;
  readonly isExact: boolean;
  /** A sentence on where the figures come from. */
  readonly method: string;
  /** 100 for the best choice every time. See `accuracyOf`. */
  readonly accuracy: number;
  /** The points given up by choices. */
  readonly cost: number;
  /** What best play would score on average, and what chance added: score = expected − cost + luck. */
  readonly expected: number | null;
  readonly luck: number | null;
  readonly turns: readonly ReviewedTurn[];
  /** The costliest first. */
  readonly mistakes: readonly Mistake[];
}

interface PlayedTurn {
  readonly turn: number;
  readonly movesBefore: number;
  readonly before: unknown;
  readonly after: unknown;
  readonly moves: readonly string[];
}

function turnsOf({ game: id, seed, options, rules, moves }: Replay): PlayedTurn[] {
  const { entry } = playbookOf(id);
  const turns: PlayedTurn[] = [];
  let state = entry.game.start(seed, { ...options, rules });
  let begun = { turn: 0, movesBefore: 0, before: state };
  for (const [index, move] of moves.entries()) {
    const previous = state;
    state = entry.game.play(previous, move);
    if (!(entry.endsTurn?.(previous, state) ?? true)) continue;
    turns.push({ ...begun, after: state, moves: moves.slice(begun.movesBefore, index + 1) });
    begun = { turn: begun.turn + 1, movesBefore: index + 1, before: state };
    if (turns.length > 2 * MOST_TURNS) turns.splice(0, MOST_TURNS);
  }
  return turns.slice(-MOST_TURNS);
}

interface JudgedTurn extends PlayedTurn, Pick<ReviewedTurn, "cost" | "luck"> {
  /** What the player could see. */
  readonly view: GameView;
  readonly ratings: readonly Rating[];
  readonly best: Rating;
  readonly played: Rating;
}

/** The score that best play from a state would end on, on average. */
async function expectedScore({ entry, rate }: Playbook, state: unknown): Promise<number> {
  const view = entry.game.view(state);
  return view.score + (view.over ? 0 : Math.max(...(await rate(view)).map(({ worth }) => worth)));
}

/** What one turn's choice cost, and what chance then did. Undefined if the turn held no choice. */
async function judge(playbook: Playbook, turn: PlayedTurn): Promise<JudgedTurn | undefined> {
  const { game } = playbook.entry;
  const view = game.view(turn.before);
  const ratings = await playbook.rate(view);
  const choice = playbook.choiceMade ? playbook.choiceMade(turn.before, turn.moves) : turn.moves[0];
  const played = ratings.find(({ move }) => move === choice);
  if (!played) return undefined;
  const best = bestOf(ratings, ({ worth }) => worth);
  const rated = { ...turn, view, ratings, best, played };
  if (!playbook.ratesWholeGame) return { ...rated, cost: best.worth - played.worth, luck: null };

  /** Every move of a turn is sampled with the same draws, so that they compare fairly. */
  async function expectedAfter({ move, worth }: Rating): Promise<number> {
    if (playbook.isExact) return view.score + worth;
    let sum = 0;
    for (let sample = 0; sample < SAMPLES; sample++) {
      const state = game.suppose(view, `review ${turn.turn} ${sample}`);
      sum += await expectedScore(playbook, game.play(state, move));
    }
    return sum / SAMPLES;
  }
  const expected = await expectedAfter(played);
  const cost = played.worth < best.worth ? Math.max(0, (await expectedAfter(best)) - expected) : 0;
  return { ...rated, cost, luck: (await expectedScore(playbook, turn.after)) - expected };
}

const sumOf = <Item>(items: readonly Item[], amount: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + amount(item), 0);

/**
 * The share of the expected score that the choices kept. Where a game has no expected score, it is
 * the share of the best choices' lead over random ones.
 */
function accuracyOf(judged: readonly JudgedTurn[], expected: number | null): number {
  const lead = ({ best, ratings }: JudgedTurn): number =>
    best.worth - sumOf(ratings, ({ worth }) => worth) / ratings.length;
  const atStake = expected ?? sumOf(judged, lead);
  return atStake > 0
    ? Math.round(100 * Math.max(0, 1 - sumOf(judged, ({ cost }) => cost) / atStake))
    : 100;
}

/**
 * An estimate ranks moves well, but overstates how bad the unfamiliar ones are. Luck is measured
 * without that bias, so the costs are scaled down to what luck leaves unexplained.
 */
function calibrated(judged: readonly JudgedTurn[], shortfall: number): JudgedTurn[] {
  const unexplained = shortfall + sumOf(judged, ({ luck }) => luck ?? 0);
  const claimed = sumOf(judged, ({ cost }) => cost);
  const scale = claimed > 0 ? Math.min(1, Math.max(0, unexplained) / claimed) : 1;
  return judged.map((turn) => ({ ...turn, cost: scale * turn.cost }));
}

function mistakesIn(judged: readonly JudgedTurn[], { explain, roundOf }: Playbook): Mistake[] {
  return judged
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, COSTLIEST)
    .map(({ turn, movesBefore, cost, view, ratings, played, best }) => ({
      turn,
      round: roundOf?.(view),
      movesBefore,
      cost,
      played: explain(view, played.move, ratings),
      better: explain(view, best.move, ratings),
    }));
}

/** Reviews a replay that has been verified. `onProgress` is told the share that is done. */
export async function review(
  replay: Replay,
  onProgress?: (share: number) => unknown,
): Promise<Review> {
  const playbook = playbookOf(replay.game);
  const { entry } = playbook;
  const played = turnsOf(replay);
  let judged: JudgedTurn[] = [];
  for (const [index, turn] of played.entries()) {
    const judgement = await judge(playbook, turn);
    if (judgement) judged.push(judgement);
    await onProgress?.((index + 1) / played.length);
  }

  const expected = playbook.ratesWholeGame ? (judged[0]?.best.worth ?? null) : null;
  const reached = expected === null ? 0 : await expectedScore(playbook, judged.at(-1)?.after);
  if (expected !== null && !playbook.isExact) judged = calibrated(judged, expected - reached);
  const cost = sumOf(judged, (turn) => turn.cost);
  return {
    game: replay.game,
    mode: replay.options.mode ?? entry.modes[0].id,
    score: replay.score,
    isExact: playbook.isExact,
    method: playbook.method,
    accuracy: accuracyOf(judged, expected),
    cost,
    expected,
    luck: expected === null ? null : reached - expected + cost,
    turns: judged.map((each) => ({
      turn: each.turn,
      cost: each.cost,
      luck: each.luck,
      score: entry.game.view(each.after).score,
    })),
    mistakes: mistakesIn(judged, playbook),
  };
}
