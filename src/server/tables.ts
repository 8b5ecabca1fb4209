import type { Generated, Kysely } from "kysely";

/** A ranked game, until it expires. Times are milliseconds since 1970. */
export interface GameRow {
  readonly id: string;
  readonly game: string;
  readonly mode: string;
  readonly rules: number;
  readonly seed: string;
  readonly turn: number;
  /** The moves played against the server, joined by spaces. */
  readonly moves: string;
  /** The game's figures as JSON, once its replay is stored. */
  readonly figures: string | null;
  readonly replay_id: string;
  readonly started_at: number;
  readonly touched_at: number;
}

export interface ScoreRow {
  /** Rises with each entry, and so settles ties. */
  readonly number: Generated<number>;
  readonly replay_id: string;
  readonly game: string;
  readonly mode: string;
  readonly name: string;
  readonly score: number;
  readonly frames: number | null;
  readonly lines: number | null;
  /** Lower is better, in every mode: the frames, or minus the score. */
  readonly standing: number;
  /** The server's date, and that of the Monday before, so that each board has an index of its own. */
  readonly day: string;
  readonly week: string;
  readonly entered_at: number;
}

export interface Tables {
  readonly games: GameRow;
  readonly scores: ScoreRow;
  readonly replays: { readonly id: string; readonly text: string };
}

export type Database = Kysely<Tables>;
