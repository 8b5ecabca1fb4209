// All that a player needs to work out a score. It stands apart from the narrators so that a first
// visit does not fetch it.
import { MODES, TOP_LEVEL } from "../games/drystone/modes.ts";
import { MOST_RUN_POINTS, pointsFor } from "../games/drystone/site.ts";
import type { GameInfo } from "../games/entry.ts";
import { POINTS } from "../games/tinselmoth/street.ts";

const forRows = (rows: number): number => pointsFor(0, rows, 1);

const SCORING: Readonly<Record<string, readonly string[]>> = {
  bubbles: [
    "Each bubble that pops is worth 1 point, times the multiplier. A bubble in two lines counts once.",
    "The multiplier starts at 1. Pop 2 or more lines at once, and their number is added to it before you score.",
    "Any other move sets it back to 1 before you score. A bubble that a blocker bursts gives nothing.",
    "So a cross of 7 bubbles scores 7 × 3 = 21, and another right after it 7 × 5 = 35.",
  ],
  tag: [
    "One line gives a point for each of its bubbles, to whoever completed it.",
    "Several lines at once multiply their bubbles by one more than their number. So a cross of 7 scores 7 × 3 = 21.",
  ],
  tinselmoth: [
    `A catch gives ${POINTS.catch} points.`,
    `Bonus presents hide in one or two houses each round. Each in a house that you guard gives ${POINTS.present}.`,
    `If every house is safe early, each round left gives ${POINTS.spareRound}.`,
    `At the end, each power-up still in your bag gives ${POINTS.sparePowerUp}.`,
  ],
  drystone: [
    `A snug stone gives 1 point, the next in a row 2, and so on up to ${MOST_RUN_POINTS} each. Any other stone gives 0, and the count starts again.`,
    `Add ${forRows(1)}, ${forRows(2)} or ${forRows(3)} if the stone completes one, two or three rows.`,
    "Multiply by the level that you had before the stone was set.",
    `In Seasons the level rises every ${MODES.seasons.linesALevel} rows, up to ${TOP_LEVEL}. Rows that mortar completes count for that, but give no points.`,
  ],
};

/** Empty for a game that has no points. */
export function scoringOf({ id }: Pick<GameInfo, "id">): readonly string[] {
  return SCORING[id] ?? [];
}
