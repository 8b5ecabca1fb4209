// A choice in words. Every reason is read off what the real rules make of it.
import { listed } from "../../engine/errors.ts";
import { drystone } from "../../games/drystone/game.ts";
import type { DrystoneState } from "../../games/drystone/rules.ts";
import type { Site } from "../../games/drystone/site.ts";
import { type Facing, STONES } from "../../games/drystone/stones.ts";
import type { Cell, DrystoneView } from "../../games/drystone/types.ts";
import { contrasted, type Measure, plural } from "../contrast.ts";
import type { Hint, Pair } from "../playbook.ts";
import { after, choices, MORTAR, stateOf } from "./choices.ts";
import { dropsOf, gapsOf, outlineOf } from "./outline.ts";

/** How each facing of a stone lies, by its number of clockwise turns. */
const POSES = {
  P: ["flat", "upright"],
  L: ["flat", "upright"],
  S: ["flat", "upright"],
  C: [
    "pointing up on the left",
    "pointing down on the left",
    "pointing down on the right",
    "pointing up on the right",
  ],
  W: ["flat", "upright with its point down", "upside down", "upright with its point up"],
  A: ["on its feet", "open to the left", "upside down", "open to the right"],
} as const;

const ROWS = ["", "a row", "two rows", "three rows"];

/** Columns are counted from 1, as people do. */
function whereOf({ width }: Facing, x: number, columns: number): string {
  if (x === 0) return "against the left post";
  if (x + width === columns) return "against the right post";
  if (width === 1) return `in column ${x + 1}`;
  return `in columns ${x + 1} ${width === 2 ? "and" : "to"} ${x + width}`;
}

/** "flat in columns 3 and 4". */
export function placeInWords(facing: Facing, x: number, columns: number): string {
  return `${POSES[facing.initial][facing.turns]} ${whereOf(facing, x, columns)}`;
}

function adviceFor(
  move: string,
  { facing, x, site }: DrystoneState,
  cells: readonly Cell[],
): string {
  const { heights } = outlineOf(site.wall);
  const isTucked = cells.some(([column, y]) => y < (heights[column] ?? 0));
  const order = [
    isTucked ? "tuck the" : "set the",
    STONES[facing.initial].name,
    placeInWords(facing, x, site.wall.columns) + (isTucked ? ", under the ledge" : ""),
  ].join(" ");
  return move.startsWith("swap") ? `Swap, then ${order}` : capitalised(order);
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What the wall is now ready for: the reason to give when the stone itself achieved nothing. */
function prospectOf({ site, facing }: DrystoneState): string | undefined {
  const outline = outlineOf(site.wall);
  const finisher = [facing.initial, site.barrow, "L" as const].find(
    (stone) => stone && dropsOf(outline, stone, true).some(({ lines }) => lines === 3),
  );
  if (finisher) return `leaves three rows ready for the ${STONES[finisher].name}`;
  return dropsOf(outline, facing.initial, true).length > 0
    ? `leaves a snug place for the ${STONES[facing.initial].name} that comes next`
    : undefined;
}

const gapsIn = ({ wall }: Site): number => gapsOf(outlineOf(wall)).cells;

function reasonFor(before: Site, next: DrystoneState): string {
  const { site } = next;
  if (site.ending === "overflow") return "The wall outgrows its posts, which ends the game";
  const lines = site.lines - before.lines;
  const completes = `completes ${ROWS[lines]}`;
  if (site.run === 0) {
    // The cells over a gap can sink at once, with the row that they complete.
    const flaw = lines > 0 ? "Is not snug" : "Leaves a gap under it";
    const harm = before.run > 1 ? `${flaw} and ends a run of ${before.run}` : flaw;
    return lines > 0 ? `${harm}, but ${completes}` : harm;
  }
  const effects = [
    ...(lines > 0 ? [completes] : []),
    ...(gapsIn(site) < gapsIn(before) ? ["leaves fewer gaps"] : []),
    ...(site.buckets > before.buckets ? ["earns a bucket of mortar"] : []),
  ];
  const more = effects.length > 0 ? listed(effects, "and") : prospectOf(next);
  return more ? `Snug, and ${more}` : `Snug, for a run of ${site.run}`;
}

function words(view: DrystoneView, move: string): Pick<Hint, "advice" | "reason" | "cells"> {
  const state = stateOf(view);
  const next = after(state, move);
  if (move === MORTAR) {
    const cells = view.mendable;
    const fills = `Fills ${cells.length > 1 ? `${cells.length} gaps` : "a gap"}`;
    const reason = next.site.lines > view.lines ? `${fills} and completes a row` : fills;
    return { advice: "Use a bucket of mortar", reason, cells };
  }
  const steered = move.split(" ").slice(0, -1).reduce(drystone.play, state);
  const cells = next.events.flatMap((event) => (event.type === "set" ? event.cells : []));
  return { advice: adviceFor(move, steered, cells), reason: reasonFor(state.site, next), cells };
}

/** The case for a stone that is not snug, where that is the best that can be done. */
function excuseFor(state: DrystoneState, { site }: DrystoneState): string {
  const others = choices(state).placements.map(({ moves }) => after(state, moves.join(" ")).site);
  const standing = others.filter(({ ending }) => ending !== "overflow");
  if (site.ending === "overflow" && standing.length === 0)
    return "No place keeps the wall under the string";
  const lines = site.lines - state.site.lines;
  if (lines > 0) return `Completes ${ROWS[lines]}, though it is not snug`;
  return standing.some(({ run }) => run > 0)
    ? "Suits the stones to come better than any snug place, as the coach sees it"
    : "No snug place is left under the string, and this one does the least harm";
}

export function explain(view: DrystoneView, move: string): Hint {
  const hint = { move, ...words(view, move), places: [], heat: {} };
  const state = stateOf(view);
  const next = after(state, move);
  const isFlawed = move !== MORTAR && (next.site.run === 0 || next.site.ending === "overflow");
  return isFlawed ? { ...hint, reason: excuseFor(state, next) } : hint;
}

const MEASURES: readonly Measure<Site>[] = [
  { count: gapsIn, isBad: true, words: (count) => `The wall then has ${plural(count, "gap")}` },
  {
    count: ({ wall }) => Math.max(...outlineOf(wall).heights),
    isBad: true,
    words: (count) => `The wall is then ${plural(count, "row")} high`,
  },
  {
    count: ({ wall }) =>
      outlineOf(wall).heights.filter((height, x, all) => height !== (all[x + 1] ?? height)).length,
    isBad: true,
    words: (count) => `The wall's top then has ${plural(count, "step")}`,
  },
];

export function compare(view: DrystoneView, moves: Pair<string>): Pair<string> {
  const state = stateOf(view);
  const [played, better] = [after(state, moves.played).site, after(state, moves.better).site];
  const reasons = {
    played: words(view, moves.played).reason,
    better: explain(view, moves.better).reason,
  };
  const isPlain = played.run === 0 && better.run > 0 && better.ending !== "overflow";
  return isPlain ? reasons : contrasted(reasons, { played, better }, MEASURES);
}
