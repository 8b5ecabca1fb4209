import { draws, pick } from "../engine/draws.ts";
import type { GameView } from "../engine/game.ts";

/** What a move leads to, before any luck. */
export interface Outcome {
  readonly board: readonly string[];
  readonly points: number;
  readonly lines: number;
}

/** What a bot is asked. It holds no seed and no state, so a bot knows only what a player would. */
export interface Turn<View extends GameView = GameView> {
  readonly game: string;
  readonly mode: string;
  /** From 0 at the start of each game. In a game for two it counts the bot's own turns. */
  readonly turn: number;
  /** In a game for two: 0 for the bot that starts, and 1 for the other. */
  readonly seat?: number;
  readonly view: View;
  /** The bot answers with one of these. In Drystone each is a placement's moves, joined by spaces. */
  readonly moves: readonly string[];
  /** A text for the bot's own draws. It tells nothing of the game's seed. */
  readonly salt: string;
  /** In Drystone: the placement of each move. `mortar`, the last move if it would do something, has none. */
  readonly placements?: readonly {
    readonly moves: readonly string[];
    readonly cells: readonly (readonly [x: number, y: number])[];
    readonly swap: boolean;
  }[];
  /** The outcome of each move, where the arena was asked for them. */
  readonly outcomes?: readonly Outcome[];
}

/** A plain or async function from a turn to one of its moves. */
export type Bot<View extends GameView = GameView> = (turn: Turn<View>) => string | Promise<string>;

export interface BuiltInBots<View extends GameView = GameView> {
  random(turn: Turn<View>): string;
  greedy(turn: Turn<View>): string;
  expert(turn: Turn<View>): string | Promise<string>;
}

/** The first of the items with the highest worth. */
export function bestOf<Item>(
  items: readonly Item[],
  worthOf: (item: Item, index: number) => number,
): Item {
  let best = items[0];
  let highest = Number.NEGATIVE_INFINITY;
  for (const [index, item] of items.entries()) {
    const worth = worthOf(item, index);
    if (worth > highest) [best, highest] = [item, worth];
  }
  if (best === undefined)
    throw new RangeError("There is no move to choose from: the game is over.");
  return best;
}

/** Any legal move, each as likely as another. */
export function random({ moves, salt, turn }: Turn): string {
  return pick(moves, draws(salt, `turn ${turn}`));
}
