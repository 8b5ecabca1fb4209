// The wall board: what a game of stones asks a front end to draw.

/** From 0, with x from the left post and y from the ground. */
export type Cell = readonly [x: number, y: number];

/** The rows drawn above the string, which is room for a stone on end. */
export const HEADROOM = 3;

/** Anything that is drawn with one outline: a stone, what is left of one, mortar or rubble. */
export interface WallStone {
  /** A stone's initial, `m` for mortar, or `x` for rubble. */
  readonly type: string;
  /** Chooses its chips and grain, so that it looks the same wherever it lies. */
  readonly seed: number;
  readonly cells: readonly Cell[];
}

export interface WallMove {
  /** What the move added, where it lay before any row sank. */
  readonly laid: WallStone;
  readonly points: number;
  /** The rows that it completed, as they were numbered before they sank. */
  readonly sunk: readonly number[];
}

export interface WallMarks {
  readonly kind: "wall";
  /** The rows under the string. */
  readonly rows: number;
  /** The row of the string, if that is out of sight: `rows` are then only those that are drawn. */
  readonly top?: number | undefined;
  readonly columns: number;
  readonly stones: readonly WallStone[];
  /** The stone in play. */
  readonly held?: WallStone | undefined;
  /** Where the held stone would land, with a tick or a cross and a short word. */
  readonly landing?:
    | { readonly cells: readonly Cell[]; readonly isGood: boolean; readonly word: string }
    | undefined;
  /** Empty cells to point out, such as those that mortar would fill. */
  readonly gaps?: readonly Cell[];
  /** Every place where the held stone may be laid. */
  readonly places?: readonly (readonly Cell[])[];
  /** The stones to come after the held one, each unturned at the origin. */
  readonly queue?: readonly WallStone[];
  /** The wall in words, for someone who cannot see it. */
  readonly description?: string;
  /** The coach's place for the stone. */
  readonly hinted?: readonly Cell[] | undefined;
  /** Cells at fault: in a review the place that the player chose, in play what breaks a rule. */
  readonly played?: readonly Cell[] | undefined;
  /** It is animated once, when it first appears. */
  readonly lastMove?: WallMove | undefined;
}

/** The lower left corner of some cells, and the cells as seen from there. */
export function cornered(cells: readonly Cell[]): { corner: Cell; shape: Cell[] } {
  const left = Math.min(...cells.map(([x]) => x));
  const bottom = Math.min(...cells.map(([, y]) => y));
  return { corner: [left, bottom], shape: cells.map(([x, y]) => [x - left, y - bottom]) };
}
