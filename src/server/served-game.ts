// A game that is played move by move. Its seed stays here until it is over.

import { IllegalMoveError } from "../engine/errors.ts";
import { MOST_MOVES, replayOf, type Setup } from "../engine/replay.ts";
import { entryOf } from "../games/entries.ts";
import { Refusal, type ServedGame } from "../match/ranked/answers.ts";
import { firstState } from "../match/setup.ts";
import { advanceGame, findGame } from "./game-table.ts";
import { remember } from "./memory-limit.ts";
import type { Database, GameRow } from "./schema.ts";

const movesOf = ({ moves }: Pick<GameRow, "moves">): string[] =>
  moves === "" ? [] : moves.split(" ");

function setupOf({ game, rules, seed, mode }: GameRow): Setup {
  return { game, rules, seed, options: { mode } };
}

/** Saves replaying a game for each move. A state is used only if the database has the same moves. */
const cache = new Map<string, { row: GameRow; state: unknown }>();
const MOST_CACHED = 2_000;

/** A game may be very long, so only the moves that this process has not seen are played. */
function stateOf(row: GameRow): unknown {
  const known = cache.get(row.id);
  if (known?.row.moves === row.moves) return known.state;
  const entry = entryOf(row.game);
  const isBehind = known && row.moves.startsWith(`${known.row.moves} `);
  const moves = isBehind ? row.moves.slice(known.row.moves.length + 1) : row.moves;
  const state = movesOf({ moves }).reduce(
    (before, move) => entry.game.play(before, move),
    isBehind ? known.state : firstState(entry, setupOf(row)),
  );
  remember(cache, MOST_CACHED, row.id, { row, state });
  return state;
}

/** A game that reaches the limit of a replay ends there, and counts. */
const isFull = ({ turn }: GameRow): boolean => turn >= MOST_MOVES;

/**
 * The game that a move is for. A legal move on the turn that this process last saw needs no reading,
 * because the write checks that turn anyway.
 */
export async function gameForMove(
  database: Database,
  id: string,
  turn: number,
  move: string,
): Promise<GameRow> {
  const known = cache.get(id);
  const isExpected =
    known?.row.turn === turn && entryOf(known.row.game).game.moves(known.state).includes(move);
  return isExpected ? known.row : findGame(database, id);
}

export function servedGame(row: GameRow, state = stateOf(row)): ServedGame {
  const { game } = entryOf(row.game);
  const { id, mode, rules, turn } = row;
  const view = isFull(row) ? { ...game.view(state), over: true } : game.view(state);
  const replay = view.over ? replayOf(setupOf(row), movesOf(row), view.score) : undefined;
  const moves = view.over ? [] : game.moves(state);
  return { id, game: game.id, mode, rules, turn, view, moves, replay };
}

function answerOutOfTurn(row: GameRow, turn: number, move: string): ServedGame {
  if (movesOf(row)[turn] === move) return servedGame(row);
  const what = turn < row.turn ? "was played with another move" : "has not come yet";
  throw new Refusal(409, `Turn ${turn} ${what}. The game is at turn ${row.turn}.`);
}

/** Plays a move once, however often it is sent, and to however many processes. */
export async function playMove(
  database: Database,
  row: GameRow,
  turn: number,
  move: string,
): Promise<ServedGame> {
  if (turn !== row.turn) return answerOutOfTurn(row, turn, move);
  if (isFull(row)) throw new Refusal(409, "The game is over.");
  const { game } = entryOf(row.game);
  const before = stateOf(row);
  let state: unknown;
  try {
    state = game.play(before, move);
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    throw new Refusal(game.view(before).over ? 409 : 400, error.message);
  }
  const next = { ...row, turn: turn + 1, moves: turn === 0 ? move : `${row.moves} ${move}` };
  if (!(await advanceGame(database, next)))
    return answerOutOfTurn(await findGame(database, row.id), turn, move);
  remember(cache, MOST_CACHED, row.id, { row: next, state });
  return servedGame(next, state);
}
