// The results in words for people, and as JSON.
import stringWidth from "string-width";
import {
  type BotResults,
  FAULTS_TO_WITHDRAW,
  type NumberedGame,
  type Pair,
  type Results,
} from "../contest/results.ts";
import { FEWEST_TO_TELL } from "../contest/sample.ts";
import {
  gapOf,
  meanOf,
  rangeOf,
  type Standing,
  standingsOf,
  verdictOn,
} from "../contest/standings.ts";
import { SPARRING_PARTNER } from "../contest/table.ts";
import { printable } from "../engine/errors.ts";
import { itemAt } from "../engine/item-at.ts";
import { modeOf } from "../games/catalogue.ts";
import { entryOf } from "../games/entries.ts";
import { type Bin, histogramOf } from "../match/statistics.ts";
import { counted, numeral } from "../narration/figures.ts";

const BARS = "·▁▂▃▄▅▆▇█";
const LONGEST_LOG_LINE = 200;
/** With more bots, a verdict on each pair would be too many to read, and some would be false. */
const MOST_TO_PAIR = 3;

function timeOf({ millisecondsAMove: time }: BotResults): string {
  return time === null ? "-" : `${time.toLocaleString("en", { maximumSignificantDigits: 2 })} ms`;
}

/** Each bot's histogram, over the same bins so that they can be compared. */
function histogramsOf(rows: readonly BotResults[]): Bin[][] {
  const bins = histogramOf(
    rows.flatMap((row) => (row.isAbsent ? [] : [...row.gamesByScore.keys()])),
  );
  return rows.map(({ gamesByScore }) =>
    bins.map(({ from, to }) => ({
      from,
      to,
      count: [...gamesByScore]
        .filter(([score]) => score >= from && score < to)
        .reduce((sum, [, games]) => sum + games, 0),
    })),
  );
}

function barsOf(bins: readonly Bin[]): string {
  const most = Math.max(1, ...bins.map(({ count }) => count));
  return bins.map(({ count }) => BARS[Math.ceil((count / most) * (BARS.length - 1))]).join("");
}

/** The names and the last column are set to the left, and the figures to the right. */
function aligned(table: readonly (readonly string[])[], nameColumn: number): string[] {
  const widths = itemAt(table, 0).map((_, column) =>
    Math.max(...table.map((cells) => stringWidth(itemAt(cells, column)))),
  );
  return table.map((cells) =>
    cells
      .map((cell, column) => {
        if (column === cells.length - 1) return cell;
        const gap = " ".repeat(itemAt(widths, column) - stringWidth(cell));
        return column === nameColumn ? cell + gap : gap + cell;
      })
      .join("  "),
  );
}

const isFair = ({ a, b, lead }: Pair): boolean => lead.size > 1 && !a.isWithdrawn && !b.isWithdrawn;

function verdictsOnNeighbours(standings: readonly Standing[], seeds: number): string[] {
  if (seeds < FEWEST_TO_TELL) return ["These are too few games to tell the bots apart."];
  const real = standings.flatMap(({ row, isClearOfNext }, n) => {
    if (!isClearOfNext) return [];
    const next = itemAt(standings, n + 1).row;
    return [`  ${printable(row.name)} leads ${printable(next.name)} by ${gapOf(row, next)}.`];
  });
  const allowing = "Allowing for the number of comparisons,";
  if (real.length === 0) return [`${allowing} each gap between neighbours could be luck.`];
  return [`${allowing} only these neighbours really differ:`, ...real];
}

export function tableOf(results: Results): string {
  const { contest, pairs, seedsPlayed } = results;
  const { isRoundRobin } = contest;
  const standings = standingsOf(results);
  const rows = standings.map(({ row }) => row);
  const isMany = rows.filter((row) => !row.isWithdrawn).length > MOST_TO_PAIR;
  const entry = entryOf(contest.game);
  const histograms = histogramsOf(rows);
  const bins = itemAt(histograms, 0);
  const range = `${isRoundRobin ? "Points" : "Scores"} ${numeral(bins[0]?.from ?? 0)} to ${numeral(bins.at(-1)?.to ?? 0)}`;
  const isUneven = rows.some((row) => row.scores.size < seedsPlayed);
  const table = aligned(
    [
      [
        ...(isMany ? ["Rank"] : []),
        "Bot",
        ...(isUneven ? ["Games"] : []),
        isRoundRobin ? "Won" : "Mean",
        "95% interval",
        "A move",
        "Faults",
        range,
      ],
      ...standings.map(({ row, rank }, n) => [
        ...(isMany ? [row.isWithdrawn ? "-" : numeral(rank)] : []),
        printable(row.name),
        ...(isUneven ? [numeral(row.isAbsent ? 0 : row.scores.size)] : []),
        row.isAbsent ? "-" : meanOf(row),
        row.failedTrial ? "-" : rangeOf(row),
        timeOf(row),
        numeral(row.faults),
        row.isAbsent || row.failedTrial ? "-" : barsOf(itemAt(histograms, n)),
      ]),
    ],
    isMany ? 1 : 0,
  );
  const verdicts = isMany
    ? verdictsOnNeighbours(standings, seedsPlayed)
    : pairs.filter(isFair).map(verdictOn);
  const cuts = rows
    .filter(({ cut }) => cut > 0)
    .map(
      ({ name, cut }) =>
        `${printable(name)} reached --max-turns in ${counted(cut, "game")}${isRoundRobin ? ", which nobody won" : ""}.`,
    );
  const played = isRoundRobin
    ? `${counted(itemAt(rows, 0).games, "game")} each, on ${counted(seedsPlayed, "seed")}`
    : counted(seedsPlayed, "game");
  const title = `${entry.title}, ${modeOf(entry, contest.mode).title}: ${played}`;
  return [[title], table, [...verdicts, ...cuts]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function howToSee({ number, seat }: NumberedGame): string {
  const how =
    seat === undefined ? "it alone" : `the two, with it named ${seat ? "second" : "first"},`;
  return ` To see it, run ${how} on this --seed with --watch --game ${number}.`;
}

/** Each kind of fault is explained once for each bot, by its first case. */
export function faultsOf({ rows, contest }: Results): string[] {
  return rows.flatMap((row) => {
    const name = printable(row.name);
    const told = [...row.faultKinds.values()].map(({ first, game: earliest, count }) => {
      const game = row.failedTrial ?? earliest;
      const rival = game.rival === undefined ? "" : ` against ${printable(game.rival)}`;
      const others =
        count > 1 && !row.failedTrial ? `, and likewise in ${numeral(count - 1)} more` : "";
      const where = row.isAbsent
        ? "cannot play"
        : `faulted in game ${numeral(game.number)}${rival} at turn ${numeral(game.turns)}${others}`;
      const log = first.log.map((line) => `  | ${printable(line.slice(0, LONGEST_LOG_LINE))}`);
      const heading = log.length > 0 ? ["The end of its standard error:"] : [];
      const hint = row.isAbsent || row.games === 1 ? "" : howToSee(game);
      return [`${name} ${where}.${hint}`, first.explanation, ...heading, ...log].join("\n");
    });
    if (row.failedTrial && !row.isAbsent) {
      const trial = `${FAULTS_TO_WITHDRAW} trial games against ${SPARRING_PARTNER}`;
      return [...told, `${name} faulted in each of ${trial}, so it forfeits all its games.`];
    }
    const isEarly = row.isWithdrawn && !row.isAbsent && row.scores.size < contest.games;
    const withdrawal = `${name} faulted in each of its first ${counted(row.faults, "game")}, so it played no more.`;
    return isEarly ? [...told, withdrawal] : told;
  });
}

/** The bots stay in the order in which they were named. */
export function jsonOf(results: Results): string {
  const { contest, rows, pairs } = results;
  const { game, mode, seed, options } = contest;
  const standings = new Map(standingsOf(results).map((standing) => [standing.row, standing]));
  const histograms = histogramsOf(rows);
  const bots = rows.map((row, n) => ({
    bot: row.name,
    games: row.games,
    mean: row.scores.mean,
    interval: row.scores.interval,
    faults: row.faults,
    rank: standings.get(row)?.rank,
    clearOfNext: standings.get(row)?.isClearOfNext,
    cut: row.cut,
    histogram: histograms[n],
  }));
  const differences = pairs.filter(isFair).map(({ a, b, lead, wins }) => ({
    bots: [a.name, b.name],
    mean: lead.mean,
    interval: lead.interval,
    real: lead.isClearOfZero,
    ...(contest.isRoundRobin && { wins: [wins.a, wins.b] }),
  }));
  return JSON.stringify({ game, mode, options, seed, bots, differences });
}
