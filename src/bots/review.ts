// A move is judged from the view that the player had. What chance then did is counted apart, as luck.
import type { GameView } from "../engine/game.ts";
import type { Replay } from "../engine/replay.ts";
import { bestOf } from "./bot.ts";
import type { Aftermath, Finding, Hint, Playbook, Rating } from "./playbook.ts";
import { playbookOf } from "./playbooks.ts";

const COSTLIEST = 3;
/** A smaller loss is no mistake: it is a tie, or within what an estimate can tell apart. */
const LEAST_LOSS = { exact: 1e-9, estimated: 0.05 };
/** A longer game is reviewed by its last turns, where it was lost. */
const MOST_TURNS = 2_000;

/** The figures in points are null in a game whose worths are not points. */
export interface ReviewedTurn {
  /** From 0. A turn is a move, or in Drystone a stone. */
  readonly turn: number;
  /** From 1, in a game that has rounds. One can hold several turns. */
  readonly round?: number;
  /** The points that the choice gave up against the best one. */
  readonly cost: number | null;
  /** The points that chance then gave or took. */
  readonly luck: number | null;
  /** The points by which the coach's estimate of the move was too low. It is 0 if that is exact. */
  readonly error: number | null;
  /** The score after the turn, and in Drystone the wall's height. */
  readonly score: number;
  readonly height?: number;
}

export interface Mistake extends Pick<ReviewedTurn, "turn" | "round" | "cost"> {
  /** How many of the replay's moves came before it: the place to try again from. */
  readonly movesBefore: number;
  readonly played: Hint;
  readonly better: Hint;
  /** A finding's own words for the turn. */
  readonly heading?: string;
}

export interface Review {
  readonly game: string;
  readonly mode: string;
  readonly score: number;
  readonly isExact: boolean;
  /** A sentence on where the figures come from. */
  readonly method: string;
  /** In a game that is reviewed by one finding, its sentence. Such a review rates no `turns`. */
  readonly finding?: string;
  /** 100 for the best choice every time, or null with a finding. See `accuracyOf`. */
  readonly accuracy: number | null;
  /** What best play would score on average: score = expected − cost + luck + error. */
  readonly expected: number | null;
  /** The sums of the turns' figures. */
  readonly cost: number | null;
  readonly luck: number | null;
  readonly error: number | null;
  /** In a lost game, the turn where it was lost. That is also the first mistake. */
  readonly lostAt: number | null;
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

interface JudgedTurn extends PlayedTurn, Aftermath, Pick<ReviewedTurn, "cost" | "luck" | "error"> {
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

/** A move's worth, averaged over all that chance can do next. An exact worth is that already. */
async function meanWorth(playbook: Playbook, view: GameView, rating: Rating): Promise<number> {
  const futures = playbook.futures?.(view, rating.move);
  if (!futures) return rating.worth;
  let sum = 0;
  for (const state of futures) sum += await expectedScore(playbook, state);
  return sum / futures.length - view.score;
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
  const rated = { ...turn, view, viewAfter: game.view(turn.after), ratings, best, played };
  if (!playbook.ratesWholeGame)
    return { ...rated, loss: best.worth - played.worth, cost: null, luck: null, error: null };

  const mean = await meanWorth(playbook, view, played);
  // An estimate is unfair to unfamiliar moves, so a move gets the better of its two ratings.
  const credited = Math.min(best.worth, Math.max(played.worth, mean));
  const cost = best.worth - credited;
  const luck = (await expectedScore(playbook, turn.after)) - view.score - mean;
  return { ...rated, loss: cost, cost, luck, error: mean - credited };
}

const sumOf = <Item>(items: readonly Item[], amount: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + amount(item), 0);

/** How far a choice fell from the best one toward a random one, from 0 to 1. */
function shareLost({ best, ratings, loss }: JudgedTurn): number {
  const lead = best.worth - sumOf(ratings, ({ worth }) => worth) / ratings.length;
  return loss > 0 ? Math.min(1, loss / lead) : 0;
}

/**
 * The share of the expected score that the choices kept. Where a game has no expected score, each
 * turn counts alike. A game with a mistake is never rounded up to 100.
 */
function accuracyOf(slips: readonly JudgedTurn[], turns: number, expected: number | null): number {
  if (slips.length === 0) return 100;
  const lost =
    expected === null
      ? sumOf(slips, shareLost) / turns
      : sumOf(slips, ({ loss }) => loss) / Math.max(1, expected);
  return Math.min(99, Math.round(100 * Math.max(0, 1 - lost)));
}

/** The turns after a game was lost are left out: on a doomed board, every move looks dire. */
function worstOf(slips: readonly JudgedTurn[], fatal?: JudgedTurn): JudgedTurn[] {
  const before = slips.filter(({ turn }) => !fatal || turn < fatal.turn);
  return [...(fatal ? [fatal] : []), ...before.sort((a, b) => b.loss - a.loss)].slice(0, COSTLIEST);
}

function mistakeOf({ explain, compare, roundOf }: Playbook, judged: JudgedTurn): Mistake {
  const { turn, movesBefore, cost, view, ratings, played, best } = judged;
  const reasons = compare?.(view, { played: played.move, better: best.move }, ratings);
  const hintOf = ({ move }: Rating, reason?: string): Hint => ({
    ...explain(view, move, ratings),
    ...(reason && { reason }),
  });
  return {
    turn,
    round: roundOf?.(view),
    movesBefore,
    cost,
    played: hintOf(played, reasons?.played),
    better: hintOf(best, reasons?.better),
  };
}

type Subject = Pick<Review, "game" | "mode" | "score" | "isExact" | "method">;

function reviewByFinding(
  subject: Subject,
  turns: readonly PlayedTurn[],
  { sentence, lost }: Finding,
): Review {
  const unrated = {
    accuracy: null,
    expected: null,
    cost: null,
    luck: null,
    error: null,
    turns: [],
  };
  const blameless = { ...subject, ...unrated, finding: sentence, lostAt: null, mistakes: [] };
  const fatal = lost && turns[lost.index];
  if (!fatal) return blameless;
  const [{ turn, movesBefore }, { heading, played, better }] = [fatal, lost];
  return {
    ...blameless,
    lostAt: turn,
    mistakes: [{ turn, movesBefore, cost: null, heading, played, better }],
  };
}

/** Reviews a replay that has been verified. `onProgress` is told the share that is done. */
export async function review(
  replay: Replay,
  onProgress?: (share: number) => unknown,
): Promise<Review> {
  const playbook = playbookOf(replay.game);
  const { entry } = playbook;
  const played = turnsOf(replay);
  const subject = {
    game: replay.game,
    mode: replay.options.mode ?? entry.modes[0].id,
    score: replay.score,
    isExact: playbook.isExact,
    method: playbook.method,
  };
  const last = played.at(-1);
  if (last && playbook.findLoss) {
    const seen = played.map(({ before, moves }) => ({
      view: entry.game.view(before),
      move: moves.join(" "),
    }));
    return reviewByFinding(
      subject,
      played,
      await playbook.findLoss(seen, entry.game.view(last.after)),
    );
  }

  const judged: JudgedTurn[] = [];
  for (const [index, turn] of played.entries()) {
    const judgement = await judge(playbook, turn);
    if (judgement) judged.push(judgement);
    await onProgress?.((index + 1) / played.length);
  }

  const expected = playbook.ratesWholeGame ? (judged[0]?.best.worth ?? null) : null;
  const total = (figure: "cost" | "luck" | "error"): number | null =>
    playbook.ratesWholeGame ? sumOf(judged, (turn) => turn[figure] ?? 0) : null;
  const least = LEAST_LOSS[playbook.isExact ? "exact" : "estimated"];
  const slips = judged.filter(({ loss }) => loss >= least);
  const fatal = judged[playbook.turningPoint?.(judged) ?? -1];
  return {
    ...subject,
    accuracy: accuracyOf(slips, judged.length, expected),
    expected,
    cost: total("cost"),
    luck: total("luck"),
    error: total("error"),
    lostAt: fatal?.turn ?? null,
    turns: judged.map(({ turn, view, cost, luck, error, viewAfter }) => ({
      turn,
      round: playbook.roundOf?.(view),
      cost,
      luck,
      error,
      score: viewAfter.score,
      height: playbook.heightOf?.(viewAfter),
    })),
    mistakes: worstOf(slips, fatal).map((each) => mistakeOf(playbook, each)),
  };
}
