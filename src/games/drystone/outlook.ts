// What follows from a view, for the screens that show it.
import type { Cell, DrystoneView, Initial } from "./types.ts";

/** The rows that the last move completed, as they were numbered before they sank. */
export function sunkRows({ events }: DrystoneView): readonly number[] {
  return events.find((event) => event.type === "clear")?.rows ?? [];
}

/** A board ends at the string, so the stone that overflowed is known only from the last move. */
export function overflowOf(view: DrystoneView): { mark: Initial; cells: Cell[] } | undefined {
  const set = view.events.find((event) => event.type === "set");
  if (!set || view.ending !== "overflow") return undefined;
  const sunk = sunkRows(view);
  const cells = set.cells
    .filter(([, y]) => !sunk.includes(y))
    .map(([x, y]): Cell => [x, y - sunk.filter((row) => row < y).length]);
  return { mark: set.stone, cells };
}
