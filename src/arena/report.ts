// The results in words for people, and as JSON; and the progress bar.
import type { WriteStream } from "node:tty";
import stringWidth from "string-width";
import { printable } from "../engine/errors.ts";
import { itemAt } from "../engine/item-at.ts";
import { modeOf } from "../games/catalogue.ts";
import { entryOf } from "../games/entries.ts";
import { type Bin, histogramOf } from "../match/statistics.ts";
import { counted, numeral } from "../narration/figures.ts";
import type { BotResults, Pair, Results } from "./results.ts";
import { FEWEST_TO_TELL, type Sample } from "./sample.ts";

const BARS = "·▁▂▃▄▅▆▇█";
const LONGEST_LOG_LINE = 200;

const MOST_DECIMALS = 10;

const decimal = (figure: number, decimals = 1): string =>
  figure.toLocaleString("en", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    signDisplay: "negative",
  });

const intervalOf = ({ size, interval }: Sample, sign = 1, decimals = 1): string =>
  size < 2
    ? "-"
    : interval
        .map((end) => end * sign)
        .sort((a, b) => a - b)
        .map((end) => decimal(end, decimals))
        .join(" to ");

/** A verdict turns on which side of zero its figures lie, so none may be rounded to zero. */
function decimalsFor({ mean, interval }: Sample): number {
  const least = Math.min(...[mean, ...interval].filter((figure) => figure !== 0).map(Math.abs));
  return Math.min(MOST_DECIMALS, Math.max(1, Math.ceil(Math.log10(0.51 / least))));
}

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

/** The first and last columns are set to the left, and the figures between them to the right. */
function aligned(table: readonly (readonly string[])[]): string[] {
  return table.map((cells) =>
    cells
      .map((cell, column) => {
        if (column === cells.length - 1) return cell;
        const width = Math.max(...table.map((other) => stringWidth(itemAt(other, column))));
        const gap = " ".repeat(width - stringWidth(cell));
        return column === 0 ? cell + gap : gap + cell;
      })
      .join("  "),
  );
}

function verdictOn({ a, b, lead }: Pair): string {
  const sign = lead.mean < 0 ? -1 : 1;
  const [ahead, behind] = (sign < 0 ? [b, a] : [a, b]).map(({ name }) => printable(name));
  if (lead.mean === 0) return `${ahead} and ${behind} are level.`;
  const doubt = lead.size < FEWEST_TO_TELL ? "too few games to tell" : "it could be luck";
  const verdict = lead.isClearOfZero ? "the difference is real" : doubt;
  const decimals = decimalsFor(lead);
  return `${ahead} leads ${behind} by ${decimal(sign * lead.mean, decimals)} (${intervalOf(lead, sign, decimals)}): ${verdict}.`;
}

const isFair = ({ a, b, lead }: Pair): boolean => lead.size > 1 && !a.isWithdrawn && !b.isWithdrawn;

export function tableOf({ contest, rows, pairs, seedsPlayed }: Results): string {
  const entry = entryOf(contest.game);
  const histograms = histogramsOf(rows);
  const bins = itemAt(histograms, 0);
  const range = `Scores ${numeral(bins[0]?.from ?? 0)} to ${numeral(bins.at(-1)?.to ?? 0)}`;
  const isUneven = rows.some((row) => row.scores.size < seedsPlayed);
  const table = aligned([
    ["Bot", ...(isUneven ? ["Games"] : []), "Mean", "95% interval", "A move", "Faults", range],
    ...rows.map((row, n) => [
      printable(row.name),
      ...(isUneven ? [numeral(row.isAbsent ? 0 : row.scores.size)] : []),
      row.isAbsent ? "-" : decimal(row.scores.mean),
      intervalOf(row.scores),
      timeOf(row),
      numeral(row.faults),
      row.isAbsent ? "-" : barsOf(itemAt(histograms, n)),
    ]),
  ]);
  const cuts = rows
    .filter(({ cut }) => cut > 0)
    .map(({ name, cut }) => `${printable(name)} reached --max-turns in ${counted(cut, "game")}.`);
  const title = `${entry.title}, ${modeOf(entry, contest.mode).title}: ${counted(seedsPlayed, "game")}`;
  return [[title], table, [...pairs.filter(isFair).map(verdictOn), ...cuts]]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** Each kind of fault is explained once for each bot, by its first case. */
export function faultsOf({ rows, contest }: Results): string[] {
  return rows.flatMap((row) => {
    const name = printable(row.name);
    const told = [...row.faultKinds.values()].map(({ first, game, count }) => {
      const others = count > 1 ? `, and likewise in ${numeral(count - 1)} more` : "";
      const where = row.isAbsent
        ? "cannot play"
        : `faulted in game ${numeral(game.number)} at turn ${numeral(game.turns)}${others}`;
      const log = first.log.map((line) => `  | ${printable(line.slice(0, LONGEST_LOG_LINE))}`);
      const heading = log.length > 0 ? ["The end of its standard error:"] : [];
      return [`${name} ${where}.`, first.explanation, ...heading, ...log].join("\n");
    });
    const isEarly = row.isWithdrawn && !row.isAbsent && row.scores.size < contest.games;
    const withdrawal = `${name} faulted in each of its first ${counted(row.faults, "game")}, so it played no more. Try it with --watch.`;
    return isEarly ? [...told, withdrawal] : told;
  });
}

export function jsonOf({ contest: { game, mode, seed }, rows, pairs }: Results): string {
  const histograms = histogramsOf(rows);
  const bots = rows.map((row, n) => ({
    bot: row.name,
    games: row.scores.size,
    mean: row.scores.mean,
    interval: row.scores.interval,
    faults: row.faults,
    cut: row.cut,
    histogram: histograms[n],
  }));
  const differences = pairs.filter(isFair).map(({ a, b, lead }) => ({
    bots: [a.name, b.name],
    mean: lead.mean,
    interval: lead.interval,
    real: lead.isClearOfZero,
  }));
  return JSON.stringify({ game, mode, seed, bots, differences });
}

const WIDEST_BAR = 30;
const REDRAW_MILLISECONDS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** Shows a bar, if the stream is a terminal. Returns the function that takes it away. */
export function showProgress(stream: WriteStream, total: number, done: () => number): () => void {
  if (!stream.isTTY || process.env.TERM === "dumb") return () => {};
  function draw(): void {
    const count = ` ${numeral(done())} of ${numeral(total)}`;
    const width = Math.max(0, Math.min(WIDEST_BAR, stream.columns - count.length - 1));
    const bar = "█".repeat(Math.floor((width * done()) / total)).padEnd(width, "░");
    stream.write(CLEAR_LINE + bar + count);
  }
  draw();
  const timer = setInterval(draw, REDRAW_MILLISECONDS);
  return () => {
    clearInterval(timer);
    stream.write(CLEAR_LINE);
  };
}
