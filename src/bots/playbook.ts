import type { GameView } from "../engine/game.ts";
import type { Entry } from "../games/entry.ts";
import type { BuiltInBots, Outcome, Turn } from "./bot.ts";

/** A move and what it is worth: the points that it and good play after it should bring. */
export interface Rating {
  readonly move: string;
  readonly worth: number;
}

/** One move, with its reason in plain words and what a screen can draw of it. */
export interface Hint {
  /** As a bot would answer it. */
  readonly move: string;
  /** The move in words, as an order: "Guard house 2". */
  readonly advice: string;
  /** "He ends there half of the time". */
  readonly reason: string;
  /** The places that the move names: squares, or houses by number. */
  readonly places: readonly string[];
  /** In Bubbles each empty square's worth, from 0 for the worst to 1; in the Tinselmoth each house's odds. */
  readonly heat: Readonly<Record<string, number>>;
  /** In the Tinselmoth, the odds again as fractions with one denominator: "3/8". */
  readonly fractions?: Readonly<Record<string, string>>;
  /** In Drystone, the cells that the stone or the mortar would fill. */
  readonly cells: readonly (readonly [x: number, y: number])[];
}

/** Something of the move that was played, and the same of a better one. */
export type Pair<Item> = Readonly<Record<"played" | "better", Item>>;

/** A turn of a reviewed game: the view after it, and the worth that its choice gave up. */
export interface Aftermath<View extends GameView = GameView> {
  readonly viewAfter: View;
  readonly loss: number;
}

/** A turn of a reviewed game: what the player saw, and what they chose. */
export interface SeenTurn<View extends GameView = GameView> {
  readonly view: View;
  readonly move: string;
}

/** A game's own account of where it was lost. */
export interface Finding {
  /** The one plain sentence that the review opens with. */
  readonly sentence: string;
  /** Left out if no turn is to blame. `index` is among the turns that `findLoss` was given. */
  readonly lost?: Pair<Hint> & { readonly index: number; readonly heading: string };
}

/** How a game for two stands. `toMove` is null once it is over. */
export interface Seats {
  readonly scores: readonly number[];
  readonly toMove: number | null;
  readonly winner: number | null;
}

/** What the bots, the arena and the coach need of a game, so that none of them branches on its id. */
export interface Playbook<State = unknown, View extends GameView = GameView> {
  readonly entry: Entry<State, View>;
  readonly bots: BuiltInBots<View>;
  /** The modes that bots can play, if not all. They take no game time, so no clock can rank them. */
  readonly modes?: readonly string[];
  /** What a bot chooses from. An entry of `moves` may be several moves of the game, joined by spaces. */
  choices(state: State): Pick<Turn, "moves" | "placements">;
  /** For a game for two, in which bots play each other. */
  seatsOf?(view: View): Seats;
  outcomes?(state: State, moves: readonly string[]): Outcome[];
  /** Whether `rate` is exact, and how it works, in a sentence for the player. */
  readonly isExact: boolean;
  readonly method: string;
  /** Whether a worth is all the points still to come. Other worths only rank, and are never shown. */
  readonly ratesWholeGame: boolean;
  /** Where those points are estimates: every state that a move can lead to, all equally likely. */
  futures?(view: View, move: string): State[];
  /** Rates every choice from the view alone, so from what the player could know. */
  rate(view: View): Promise<Rating[]>;
  /** Argues for the best of the rated moves. */
  explain(view: View, move: string, ratings: readonly Rating[]): Hint;
  /** Reviews a game by one finding, in place of rating its turns. `last` is the view after them. */
  findLoss?(turns: readonly SeenTurn<View>[], last: View): Finding | Promise<Finding>;
  /** Where turns are rated: a reason for each of two moves, which together tell what differs. */
  compare?(view: View, moves: Pair<string>, ratings: readonly Rating[]): Pair<string>;
  /** For a game that is lost by building too high: the height, and the index of the turn that lost it. */
  heightOf?(view: View): number;
  turningPoint?(turns: readonly Aftermath<View>[]): number | undefined;
  /** For a game whose player counts rounds, not turns. */
  roundOf?(view: View): number;
  /** Which choice a turn's moves amount to. By default, the one move itself. */
  choiceMade?(before: State, moves: readonly string[]): string | undefined;
}
