import { seasonOf } from "../../games/drystone/modes.ts";
import { MOST_BUCKETS } from "../../games/drystone/site.ts";
import { STONES } from "../../games/drystone/stones.ts";
import type { DrystoneView, Initial } from "../../games/drystone/types.ts";
import { clockTime, numeral } from "../../narration/figures.ts";
import { builtPatches, HEADROOM, stonePatches, wallSize } from "./cells.ts";
import { GRAINS, stoneGrain } from "./grains.ts";

const named = (initial: Initial): string => `${STONES[initial].name} ${stoneGrain(initial).text}`;

function wallLines(view: DrystoneView): string[] {
  const { rows, columns } = wallSize(view);
  const grid = Array.from({ length: rows + HEADROOM }, () => new Array<string>(columns).fill("  "));
  for (const { cells, grain } of [...builtPatches(view), ...stonePatches(view)]) {
    for (const [x, y] of cells) grid[y]?.splice(x, 1, grain.text);
  }
  const lines = grid.map((row, y) => {
    const post = y < rows ? "||" : y === rows ? "/\\" : "  ";
    return (post + row.join("") + post).trimEnd();
  });
  return [...lines.toReversed().filter(Boolean), '""'.repeat(columns + 2)];
}

function standing(view: DrystoneView): string[] {
  const figures = `Score ${numeral(view.score)}   Lines ${numeral(view.lines)}   Time ${clockTime(view.frame)}   ${seasonOf(view.level)}, level ${view.level}`;
  if (!view.stone) return [figures];
  const landing = view.snug
    ? `snug at ${GRAINS.snugLanding.text}`
    : `over a gap at ${GRAINS.looseLanding.text}`;
  const barrow = view.barrow ? named(view.barrow) : "empty";
  const mending = view.mendable.length > 0 ? `, to fill ${GRAINS.mendable.text}` : "";
  return [
    `Stone: ${named(view.stone.type)}, landing ${landing}`,
    `Next: ${view.queue.map(named).join(", ")}   Barrow: ${barrow}${view.canSwap ? "" : " (used)"}`,
    `Run ${view.run}   Buckets ${view.buckets} of ${MOST_BUCKETS}${mending}`,
    figures,
  ];
}

export function plainWall(view: DrystoneView): string {
  return [...wallLines(view), ...standing(view)].join("\n");
}
