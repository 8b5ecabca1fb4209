// A contest's results as a ranking, in words and as marks, for the arena and the marking page.
import { printable } from "../engine/errors.ts";
import { csvOf } from "../narration/csv.ts";
import { numeral } from "../narration/figures.ts";
import type { BotResults, Pair, Results } from "./results.ts";
import { FEWEST_TO_TELL, type Sample, Shares } from "./sample.ts";

const MOST_DECIMALS = 10;
/** Shares are fractions, so two sums of the same wins may differ by this much in rounding. */
const ROUNDING = 1e-12;
/** The chance that a table of equal bots shows any real difference. */
const FALSE_ALARMS = 0.05;

export const decimal = (figure: number, decimals = 1): string =>
  figure.toLocaleString("en", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: "negative",
  });

/** As in "62.5 to 65.2", or "-" after a single game. */
export const intervalOf = ({ size, interval }: Sample, sign = 1, decimals = 1): string =>
  size < 2
    ? "-"
    : interval
        .map((end) => end * sign)
        .sort((a, b) => a - b)
        .map((end) => decimal(end, decimals))
        .join(" to ");

/** Shares are shown in percent. */
const scaleOf = ({ scores }: BotResults): number => (scores instanceof Shares ? 100 : 1);

/** As in "62.5", or "62.5%" for the share of games won. */
export function meanOf(row: BotResults): string {
  return `${decimal(row.scores.mean * scaleOf(row))}${scaleOf(row) > 1 ? "%" : ""}`;
}

export function rangeOf(row: BotResults): string {
  const unit = scaleOf(row) > 1 && row.scores.size > 1 ? "%" : "";
  return `${intervalOf(row.scores, scaleOf(row))}${unit}`;
}

/** How far one mean is above another. It is never rounded to zero. */
export function gapOf(row: BotResults, next: BotResults): string {
  const gap = (row.scores.mean - next.scores.mean) * scaleOf(row);
  const unit = scaleOf(row) > 1 ? " percentage points" : "";
  return `${gap < 1 ? gap.toPrecision(1) : decimal(gap)}${unit}`;
}

/** A verdict turns on which side of zero its figures lie, so none may be rounded to zero. */
function decimalsFor({ mean, interval }: Sample, scale: number): number {
  const least = Math.min(
    ...[mean, ...interval].filter((figure) => Math.abs(figure) > ROUNDING).map(Math.abs),
  );
  return Math.min(MOST_DECIMALS, Math.max(1, Math.ceil(Math.log10(0.51 / least / scale))));
}

/** The verdict on two bots alone, which allows for no other comparison. */
export function verdictOn({ a, b, lead, wins }: Pair): string {
  const sign = lead.mean < -ROUNDING ? -1 : 1;
  const [ahead, behind] = (sign < 0 ? [b, a] : [a, b]).map(({ name }) => printable(name));
  const scale = scaleOf(a);
  const tally = (sign < 0 ? [wins.b, wins.a] : [wins.a, wins.b]).map(numeral).join(" to ");
  const [unit, meetings] =
    scale > 1 ? [" percentage points", ` Head to head: ${tally}.`] : ["", ""];
  if (Math.abs(lead.mean) < ROUNDING) return `${ahead} and ${behind} are level.${meetings}`;
  const doubt = lead.size < FEWEST_TO_TELL ? "too few games to tell" : "it could be luck";
  const verdict = lead.isClearOfZero ? "the difference is real" : doubt;
  const decimals = decimalsFor(lead, scale);
  return `${ahead} leads ${behind} by ${decimal(sign * scale * lead.mean, decimals)}${unit} (${intervalOf(lead, sign * scale, decimals)}): ${verdict}.${meetings}`;
}

export interface Standing {
  readonly row: BotResults;
  /** From 1. Equal means share a rank. */
  readonly rank: number;
  /** Whether it really differs from the next row. Never, if either was withdrawn. */
  readonly isClearOfNext: boolean;
}

const tierOf = (row: BotResults): number => Number(row.isWithdrawn) + Number(row.isAbsent);

function byMerit(a: BotResults, b: BotResults): number {
  const gap = b.scores.mean - a.scores.mean;
  return tierOf(a) - tierOf(b) || (Math.abs(gap) < ROUNDING ? 0 : gap);
}

/** The best mean first, then the bots that were withdrawn, then those that could not be loaded. */
export function standingsOf({ rows, pairs }: Results): Standing[] {
  const sorted = [...rows].sort(byMerit);
  const fair = pairs.filter(({ a, b }) => !a.isWithdrawn && !b.isWithdrawn);
  // Any two bots might have come out as neighbours, so the chance is shared among all pairs (Bonferroni).
  const level = FALSE_ALARMS / fair.length;
  return sorted.map((row, n) => {
    const next = sorted[n + 1];
    const pair = fair.find(({ a, b }) => (a === row && b === next) || (a === next && b === row));
    return {
      row,
      rank: 1 + sorted.findIndex((other) => byMerit(other, row) === 0),
      isClearOfNext: pair !== undefined && pair.lead.chanceOfLuck < level,
    };
  });
}

export const BOT_MARKS_HEADING = "bot,mean,games,faults";

/** A line for each bot, in the order of the standings. One that could not be loaded played no games. */
export function botMarksCsv(results: Results): string {
  return csvOf(
    BOT_MARKS_HEADING,
    standingsOf(results).map(({ row: { name, scores, games, faults, isAbsent } }) => [
      name,
      Number(scores.mean.toFixed(3)),
      isAbsent ? 0 : games,
      faults,
    ]),
  );
}

/** The name of a bot in a folder, from its path below that folder. */
export function botNameOf(path: string): string {
  return path.replace(/(?<=[^/])\.(py|m?js)$/i, "");
}
