// Drystone for a player who cannot see it. Columns count from 1 at the left post, and rows from 1
// at the ground.
import { STONES } from "../games/drystone/stones.ts";
import type { Cell, DrystoneView } from "../games/drystone/types.ts";
import { EMPTY_MARK } from "../games/drystone/wall.ts";
import { counted } from "./figures.ts";

type Stone = NonNullable<DrystoneView["stone"]>;

export const READING_KEYS =
  "S or 1 reads the stone, W or 2 the wall, and N or 3 the next stones, the barrow and the mortar.";

function lowestRow(cells: readonly Cell[]): number {
  return Math.min(...cells.map(([, y]) => y));
}

function columnsOf({ cells }: Stone): number[] {
  return [...new Set(cells.map(([x]) => x))].sort((a, b) => a - b);
}

function span(stone: Stone): string {
  const columns = columnsOf(stone).map((x) => x + 1);
  return columns.length === 1 ? `column ${columns}` : `columns ${columns[0]} to ${columns.at(-1)}`;
}

/** How far each column of the stone starts and ends above its lowest point: what a wall must match. */
function lie(stone: Stone): string {
  const foot = lowestRow(stone.cells);
  const columns = columnsOf(stone).map((column) =>
    stone.cells.filter(([x]) => x === column).map(([, y]) => y - foot),
  );
  const underside = columns.map((rows) => Math.min(...rows));
  const top = columns.map((rows) => Math.max(...rows) + 1);
  const pose = Math.max(...top) > columns.length ? "upright" : "flat";
  const under = underside.some((rise) => rise > 0) ? underside.join(" ") : "level";
  return `${pose}, underside ${under}, top ${top.join(" ")}`;
}

function landing(stone: Stone, isSnug: boolean): string {
  return `${isSnug ? "snug" : "over a gap"} in row ${lowestRow(stone.landing) + 1}`;
}

export function stoneReadout({ stone, snug }: DrystoneView): string {
  if (!stone) return "";
  return `${STONES[stone.type].name}, ${lie(stone)}, ${span(stone)}. Lands ${landing(stone, snug)}.`;
}

/** Only what is new since `before`, which may be nothing. */
export function changeReadout(view: DrystoneView, before: DrystoneView): string {
  const [now, then] = [view.stone, before.stone];
  if (!now || !then) return stoneReadout(view);
  const isAnother = (["stones", "canSwap", "buckets"] as const).some(
    (part) => view[part] !== before[part],
  );
  if (isAnother) return stoneReadout(view);
  const place = `${span(now)}, ${landing(now, view.snug)}.`;
  if (lie(now) !== lie(then)) return `Now ${lie(now)}, ${place}`;
  if (span(now) !== span(then)) return `To ${place}`;
  const row = lowestRow(now.cells);
  return row === lowestRow(then.cells) ? "" : `Down to row ${row + 1}.`;
}

export function wallReadout({ board }: DrystoneView): string {
  const rows = board.toReversed();
  const heights = Array.from(
    rows[0] ?? "",
    (_, x) => rows.findLastIndex((row) => row[x] !== EMPTY_MARK) + 1,
  );
  const gaps = rows.flatMap((row, y) => {
    const columns = heights.flatMap((height, x) =>
      y < height && row[x] === EMPTY_MARK ? [x + 1] : [],
    );
    const noun = columns.length === 1 ? "column" : "columns";
    return columns.length > 0 ? [`row ${y + 1}, ${noun} ${columns.join(", ")}`] : [];
  });
  const room = counted(rows.length - Math.max(...heights), "row");
  const holes = gaps.length > 0 ? `Gaps: ${gaps.toReversed().join("; ")}.` : "No gaps.";
  return `Heights: ${heights.join(", ")}. ${room} to spare. ${holes}`;
}

export function supplyReadout({ queue, barrow, canSwap, buckets, run }: DrystoneView): string {
  const next = queue.map((stone) => STONES[stone].name).join(", ");
  const spare = `${barrow ? STONES[barrow].name : "empty"}${canSwap ? "" : ", used"}`;
  return `Next: ${next}. Barrow: ${spare}. Mortar: ${counted(buckets, "bucket")}. Run of ${run}.`;
}
