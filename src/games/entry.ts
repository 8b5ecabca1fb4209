import type { Game, GameOptions, GameView } from "../engine/game.ts";
import type { OptionSchemas } from "../engine/options.ts";
import type { Dealer } from "./puzzle.ts";

export interface Mode {
  readonly id: string;
  readonly title: string;
  /** What sets this mode apart, in a few words. */
  readonly summary: string;
  /** `time` ranks only the games that reached their goal. */
  readonly rankedBy: "score" | "time" | "nothing";
  /** The high score before anyone has played. A player who beats it is asked for a name. */
  readonly presetScore?: number;
  /** The scores, or times in frames, that earn each star. `npm run marks` tries the bots on them. */
  readonly starMarks?: readonly [one: number, two: number, three: number];
  /** For a mode whose score is mostly luck: its marks are the review's accuracy, in percent. */
  readonly starsBy?: "accuracy";
  /** Undo would make no sense of a game against the clock. */
  readonly isRealTime?: boolean;
  /** Whether time is part of the result, so that a long pause would be an advantage. */
  readonly isAgainstClock?: boolean;
  /** Whether the player may end a game at any moment, and have it recorded. */
  readonly canBeStopped?: boolean;
}

/** A game's small facts. They are always at hand, while its rules are fetched when they are needed. */
export interface GameInfo {
  readonly id: string;
  readonly title: string;
  /** The first is the default. */
  readonly modes: readonly [Mode, ...Mode[]];
  /** For a game that stands on another's board: that game's id, and what its tile on that card says. */
  readonly tile?: { readonly world: string; readonly label: string };
  /** A puzzle has a ladder, and is over for the records only once it is solved. */
  readonly isPuzzle?: boolean;
  /** For a game that two play against each other. */
  readonly seats?: 2;
  /** Whether a new game without a mode first asks for one. */
  readonly asksForMode?: boolean;
  /** Whether it has a playbook in `bots/`, and so hints, reviews and bots to watch. */
  readonly hasCoach?: boolean;
  /** Whether a result shows what the expert scores on the same deal. */
  readonly showsExpertScore?: boolean;
  /** The mode of its daily challenge, if it has one. */
  readonly dailyMode?: string;
  /** The milliseconds between turns when a replay is watched, unless its moves tell the time. */
  readonly turnPace?: number;
  /** For a game with a clock: the frames that a move lets pass, and the move for some frames. */
  readonly clock?: {
    readonly framesASecond: number;
    framesOf(move: string): number | undefined;
    wait(frames: number): string;
  };
  /** Whether a game with these options still counts for the records. By default only `mode` may be set. */
  allowsInRecords?(option: string, mode: string): boolean;
}

/** A game with its rules, and all that the rest of gridcade needs, so that nothing branches on its id. */
export interface Entry<State = unknown, View extends GameView = GameView> extends GameInfo {
  readonly game: Game<State, View, GameOptions>;
  readonly options: OptionSchemas;
  /** For a game with seats: the parts of a `Seating`, which a request gives among its options. */
  readonly seatOptions?: OptionSchemas;
  /** For a puzzle. */
  readonly puzzle?: {
    readonly dealer: Dealer;
    solutions(state: State, limit?: number): string[][];
  };
  /** Whether a move ended a turn: the step of saving, undo and seeking. By default every move does. */
  endsTurn?(before: State, after: State): boolean;
  /** For a game with a clock: how far it has come, by which the server judges its pace. */
  progressOf?(state: State): { readonly frame: number; readonly stones: number };
  /** Whether a legal move changed nothing, so that a replay can leave it out. */
  wasBlocked?(before: State, after: State): boolean;
  /** One move that does the same as these two in a row, if there is one. */
  merged?(earlier: string, later: string): string | undefined;
  /** Whether all that is left is dull enough for the greedy bot to finish, in a game that still counts. */
  isDullFromHere?(view: View): boolean;
  /** What a leaderboard shows beside the score. */
  boardFigures?(view: View): { readonly frames: number; readonly lines: number };
  /** For modes ranked by time: the frames that it took to reach the goal, if it was reached. */
  finishTime?(view: View): number | undefined;
}
