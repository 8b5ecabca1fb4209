// A move is judged from the view that the player had, so what came of it is luck, and counted apart.
import type { GameView } from "../engine/game.ts";
import type { Replay } from "../engine/replay.ts";
import { entryOf } from "../games/catalogue.ts";
import { bestOf } from "./bot.ts";
import type { Hint, Rating } from "./playbook.ts";
import { playbookOf } from "./playbooks.ts";

const COSTLIEST = 3;
/** A smaller cost is a matter of taste. */
const LEAST_COST = 0.05;
/** A longer game is reviewed by its last turns, where it was lost. */
const MOST_TURNS = 2_000;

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
  /** From 0, for choices no better than random, to 100 for the best one every time. */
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
  const entry = entryOf(id);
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

interface Judged extends PlayedTurn {
  readonly view: GameView;
  readonly ratings: readonly Rating[];
  readonly best: Rating;
  readonly played: Rating;
}

const sumOf = <Item>(items: readonly Item[], amount: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + amount(item), 0);

const costOf = ({ best, played }: Judged): number => best.worth - played.worth;

/** How much of the best choices' lead over random ones the player kept. */
function accuracyOf(judged: readonly Judged[]): number {
  const lead = sumOf(
    judged,
    ({ best, ratings }) => best.worth - sumOf(ratings, ({ worth }) => worth) / ratings.length,
  );
  return lead > 0 ? Math.round(100 * Math.max(0, 1 - sumOf(judged, costOf) / lead)) : 100;
}

/** Reviews a replay that has been verified. `onProgress` is told the share that is done. */
export async function review(
  replay: Replay,
  onProgress?: (share: number) => unknown,
): Promise<Review> {
  const { game } = entryOf(replay.game);
  const playbook = playbookOf(replay.game);
  const played = turnsOf(replay);
  const judged: Judged[] = [];
  for (const [index, turn] of played.entries()) {
    const view = game.view(turn.before);
    const ratings = await playbook.rate(view);
    const choice = playbook.choiceMade
      ? playbook.choiceMade(turn.before, turn.moves)
      : turn.moves[0];
    const rating = ratings.find(({ move }) => move === choice);
    if (rating)
      judged.push({
        ...turn,
        view,
        ratings,
        best: bestOf(ratings, ({ worth }) => worth),
        played: rating,
      });
    await onProgress?.((index + 1) / played.length);
  }

  const last = judged.at(-1) && game.view(judged.at(-1)?.after);
  const stillToCome =
    last && !last.over ? Math.max(...(await playbook.rate(last)).map(({ worth }) => worth)) : 0;
  const turns = judged.map((turn, index) => {
    const { score } = game.view(turn.after);
    const outlook = score + (judged[index + 1]?.best.worth ?? stillToCome);
    const luck = playbook.ratesWholeGame ? outlook - (turn.view.score + turn.played.worth) : null;
    return { turn: turn.turn, cost: costOf(turn), luck, score };
  });
  const mistakes = judged
    .filter((turn) => costOf(turn) >= LEAST_COST)
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, COSTLIEST)
    .map((turn) => ({
      turn: turn.turn,
      movesBefore: turn.movesBefore,
      cost: costOf(turn),
      played: playbook.explain(turn.view, turn.played.move, turn.ratings),
      better: playbook.explain(turn.view, turn.best.move, turn.ratings),
    }));

  const tellsLuck = playbook.ratesWholeGame && judged[0] !== undefined;
  return {
    game: replay.game,
    mode: judged[0]?.view.mode ?? replay.options.mode ?? entryOf(replay.game).modes[0].id,
    score: replay.score,
    isExact: playbook.isExact,
    method: playbook.method,
    accuracy: accuracyOf(judged),
    cost: sumOf(judged, costOf),
    expected: tellsLuck ? (judged[0]?.best.worth ?? null) : null,
    luck: tellsLuck ? sumOf(turns, ({ luck }) => luck ?? 0) : null,
    turns,
    mistakes,
  };
}
