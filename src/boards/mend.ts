import { faultOf, initialsOf, places } from "../games/mend/rules.ts";
import type { MendView } from "../games/mend/types.ts";
import { IDEAS, mendNarrator as narrator } from "../narration/mend.ts";
import { told } from "../narration/narrator.ts";
import { type AimedGame, aimingPresenter } from "./aiming.ts";
import type { Presentation } from "./presenter.ts";
import type { Cell, WallMarks, WallStone } from "./wall.ts";

/** The line dialogue has no aiming, so its short cut is not among the ideas. */
const TIPS: typeof IDEAS = { ...IDEAS, 7: "To aim at once, tap a marked place, or press Down." };

/** The old wall has no stones of its own, so it is laid in pairs of cells, staggered by row. */
export function oldStones(cells: readonly Cell[]): WallStone[] {
  const pairs = new Map<number, Cell[]>();
  for (const [x, y] of cells) {
    const seed = 8 * y + ((x + (y & 1)) >> 1);
    pairs.set(seed, [...(pairs.get(seed) ?? []), [x, y]]);
  }
  return [...pairs].map(([seed, pair]) => ({ type: "x", seed, cells: pair }));
}

function marksOf({ board, heights, line, laid, events }: MendView): WallMarks {
  const old = board.flatMap((row, fromTop) =>
    [...row].flatMap((mark, x): Cell[] => (mark === "#" ? [[x, line - 1 - fromTop]] : [])),
  );
  const stones = laid.map(({ stone, cells }, index) => ({ type: stone, seed: index + 1, cells }));
  const last = events.length > 0 ? stones.at(-1) : undefined;
  return {
    kind: "wall",
    rows: line,
    columns: heights.length,
    stones: [...oldStones(old), ...stones],
    lastMove: last && { laid: last, points: 0, sunk: [] },
  };
}

const game: AimedGame<MendView> = {
  aimingOf: (view) => ({
    heights: view.heights,
    stones: initialsOf(view.stones),
    seed: view.laid.length + 1,
    places: places(view),
    faultOf: (drop) => faultOf(view, drop),
  }),
  present(view): Omit<Presentation<WallMarks>, "targets"> {
    const { over, laid, stones, step = 0 } = view;
    const news = laid.length > 0 ? told(narrator, view) : (TIPS[step] ?? narrator.tagline);
    const ending = { ...view, events: view.events.slice(-1) };
    return {
      marks: marksOf(view),
      figures: [{ label: "Stones left", value: String(stones.length) }],
      ...(over ? { headline: told(narrator, ending) } : { news }),
    };
  },
};

export const mendPresenter = aimingPresenter(game);
