// Has bots play one game. The game and its seed stay here, and a bot gets only turns.
import type { Turn } from "../bots/bot.ts";
import { BotGame } from "../bots/bot-game.ts";
import { playbookOf } from "../bots/playbooks.ts";
import { quote } from "../engine/errors.ts";
import type { GameView } from "../engine/game.ts";
import { itemAt } from "../engine/item-at.ts";
import {
  type BuiltInName,
  type Contest,
  type Fault,
  type GameResult,
  saltFor,
  setupFor,
} from "./contest.ts";

/** A bot, wherever it runs. */
export interface Contestant {
  /** Resolves to one of the turn's moves, or to the fault that ends its game. */
  choose(turn: Turn): string | Promise<string | Fault>;
  /** Is told the last view of a game that it ended without a fault. The turn has no moves. */
  finish?(turn: Turn): Promise<Fault | null>;
}

export function builtIn(game: string, name: BuiltInName): Contestant {
  return { choose: playbookOf(game).bots[name] };
}

/** The fault of an answer that is not among the moves. `advice` says how this kind of bot answers. */
export function illegal(answer: string, { moves }: Turn, advice: string): Omit<Fault, "log"> {
  return {
    kind: "illegal",
    explanation: `Its answer ${quote(answer)} is illegal: it is not among the turn's moves, such as ${quote(moves[0])}. ${advice}`,
  };
}

export interface Sidelines {
  /** In milliseconds. Without it, no move is timed. */
  now?(): number;
  /** Is called with each position, and the answer that led to it. The game waits for it. */
  onTurn?(
    game: { readonly view: GameView; readonly turns: number },
    answer?: string,
  ): Promise<void> | void;
  isStopped?(): boolean;
}

/** A seat's result, while it is being made. */
type Tally = { -readonly [Key in "turns" | "timed" | "milliseconds" | "fault"]: GameResult[Key] };

/** Plays the contest's game with this index, with a bot in each seat. The first fault ends it. */
export async function playSeated(
  contest: Contest,
  index: number,
  bots: readonly Contestant[],
  { now, onTurn, isStopped }: Sidelines = {},
): Promise<GameResult[]> {
  const salts = bots.map((_, seat) => saltFor(contest, index, seat));
  const game = new BotGame(setupFor(contest, index), ...salts);
  const tallies = bots.map((): Tally => ({ turns: 0, timed: 0, milliseconds: 0, fault: null }));
  await onTurn?.(game);
  while (game.turns < contest.maxTurns * bots.length && !isStopped?.()) {
    const turn = game.nextTurn(contest.withOutcomes);
    if (!turn) break;
    const tally = itemAt(tallies, turn.seat ?? 0);
    const asked = now?.() ?? 0;
    const answer = await itemAt(bots, turn.seat ?? 0).choose(turn);
    if (typeof answer !== "string") {
      tally.fault = answer;
      break;
    }
    // A game's first answer may have waited for the bot to load, which is not thinking.
    if (now && tally.turns > 0) {
      tally.timed++;
      tally.milliseconds += now() - asked;
    }
    tally.turns++;
    game.play(answer);
    await onTurn?.(game, answer);
  }
  const { view, seats } = game;
  const isCut = !view.over && tallies.every(({ fault }) => !fault);
  for (const [seat, tally] of tallies.entries()) {
    // A bot whose rival faulted at once was never asked, and may not even be loaded.
    if (tally.fault || (seats && tally.turns === 0) || isStopped?.()) continue;
    tally.fault = (await itemAt(bots, seat).finish?.(game.lastTurn(seat))) ?? null;
  }
  const replay = contest.withReplays ? game.replay : null;
  const hasFault = tallies.some(({ fault }) => fault);
  return tallies.map((tally, seat) => ({
    score: seats?.scores[seat] ?? view.score,
    ...tally,
    isCut,
    replay,
    ...(seats && { isWon: hasFault ? !tally.fault : seats.winner === seat }),
  }));
}

/** The same for a game for one. */
export async function playGame(
  contest: Contest,
  index: number,
  bot: Contestant,
  sidelines?: Sidelines,
): Promise<GameResult> {
  return itemAt(await playSeated(contest, index, [bot], sidelines), 0);
}
