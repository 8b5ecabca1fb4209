import type { Options, Replay } from "../../engine/replay.ts";
import type { Entry, GameInfo, Mode } from "../../games/entry.ts";
import type { Arcade } from "../../match/arcade.ts";
import type { Practice } from "../../match/practice.ts";
import { isRankable, type Request } from "../../match/request.ts";
import type { Placing, Result, Seating } from "../../match/result.ts";
import { rankedFigure } from "../../narration/figures.ts";
import type { KeyHint } from "./footer.ts";
import type { GameUi } from "./game-ui.ts";
import type { Stack } from "./scene.ts";

/** The greeting of a game that goes on from a replay. */
export const TAKEN_OVER = "You play on from here, as practice.";

/** The greeting of a local game, for a player who has a server. */
export const NOT_RANKED = "This game is not ranked: it is played on this computer alone.";

/** With a server, every new game that can be ranked is. */
export function rankedIfPossible({ environment }: Arcade, request: Request): Request {
  const isForServer = environment.server && request.bookmark === undefined && isRankable(request);
  return isForServer ? { ...request, isRanked: true } : request;
}

/** What the scenes share: the player's games, and the ways from one scene to another. */
export interface Lobby {
  readonly arcade: Arcade;
  readonly stack: Stack;
  /** Shows a sentence over every scene, until it is given null. */
  hold(sentence: string | null): void;
  uiOf(entry: Entry): GameUi;
  /** Plays a game, in the place of any other. A greeting takes the place of the usual one. */
  play(request: Request, greeting?: string): void;
  /** Shows a replay over this scene, or a notice that says why it cannot. */
  watch(replay: Replay | Promise<Replay>, practice?: Practice | null, seating?: Seating): void;
  /** The same for the coach's review of it. */
  review(replay: Replay | Promise<Replay>, practice?: Practice | null, seating?: Seating): void;
  /** Shows a game in the records over this scene, and asks for the player's name. */
  addName(result: Result): void;
  /** Shows a new game by the expert bot. */
  watchBot(entry: Entry, mode: Mode): void;
  /** Asks how to play a new game, starting from these options. For a puzzle, its ladder does. */
  offerNewGame(entry: Entry, options: Options): void;
  /** A game's rules, and all the keys of the scene that asks. */
  showHelp(entry: Entry, keys: readonly KeyHint[], mode?: Mode): void;
  /** The daily challenges of a date, or else of today, in the place of any game. */
  showDaily(entry: Entry, date?: string): void;
  /** A puzzle's steps and grades, in the place of any game. */
  showLadder(entry: Entry): void;
  showRecords(entry: Entry, mode: Mode): void;
  /** Opens at `placing`, if given. Without a server it does nothing. */
  showLeaderboard(entry: Entry, mode: Mode, placing?: Placing): void;
}

/** "Best 390", and who holds it if asked. An empty text if there is no high score. */
export function bestOf(arcade: Arcade, { id }: GameInfo, mode: Mode, withName = false): string {
  const best = arcade.records.highScore(id, mode.id);
  if (!best) return "";
  const holder = withName && best.name ? ` by ${best.name}` : "";
  return `Best ${rankedFigure(mode, best.figure)}${holder}`;
}
