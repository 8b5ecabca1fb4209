import type { DrystoneView } from "../../games/drystone/types.ts";
import { bestOf, type Turn } from "../bot.ts";
import { after, stateOf } from "./choices.ts";
import { gapsOf, outlineOf } from "./outline.ts";

const GAP = 8;
const STEP = 1;
const HEIGHT = 1;

/** Keeps the wall low, level and free of gaps, one stone at a time. It never uses the barrow. */
export function greedy({ view, moves }: Turn<DrystoneView>): string {
  const state = stateOf(view);
  return bestOf(
    moves.filter((move) => !move.startsWith("swap")),
    (move) => {
      const outline = outlineOf(after(state, move).site.wall);
      const unevenness = outline.heights.reduce(
        (sum, height, x, heights) =>
          sum + HEIGHT * height + STEP * Math.abs(height - (heights[x + 1] ?? height)),
        0,
      );
      return -unevenness - GAP * gapsOf(outline).cells;
    },
  );
}
