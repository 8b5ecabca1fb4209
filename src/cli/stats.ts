import { entries } from "../games/entries.ts";
import type { Entry, Mode } from "../games/entry.ts";
import { ladderIn, solvedSteps } from "../match/ladder.ts";
import { type PuzzleStatistics, puzzleStatisticsOf } from "../match/puzzle-statistics.ts";
import { Records } from "../match/records.ts";
import type { Result } from "../match/result.ts";
import { type SeatStatistics, seatStatisticsOf } from "../match/seating.ts";
import { statisticsOf } from "../match/statistics.ts";
import type { Environment } from "../match/store.ts";
import { streakPhrase } from "../narration/day.ts";
import { counted } from "../narration/figures.ts";
import { Conversation } from "../terminal/conversation.ts";
import { ladderSummary, puzzleSectionsOf } from "../terminal/records/puzzle-text.ts";
import { friendSummary, rivalSectionsOf } from "../terminal/records/rival-text.ts";
import { sectionsOf, summaryOf } from "../terminal/records/text.ts";
import { homeArcade, homeStore, notifyReader } from "./environment.ts";
import { UsageError } from "./failure.ts";

const CHART_WIDTH = 60;

interface StatsFlags {
  readonly json?: boolean;
  readonly reset?: boolean;
  readonly yes?: boolean;
}

function modeAsJson(results: readonly Result[], entry: Entry, mode: Mode): object {
  const { best, ...statistics } = statisticsOf(results, entry, mode);
  const places = best.map(({ figure, result }) => result ?? { figure, isPreset: true });
  return { mode: mode.id, rankedBy: mode.rankedBy, best: places, ...statistics };
}

function puzzleAsJson({ steps, ladder, grades, recent }: PuzzleStatistics): object {
  return {
    steps: Object.fromEntries(steps),
    ladder,
    grades: grades.map(({ mode, tally }) => ({ mode: mode.id, ...tally })),
    recent,
  };
}

/** Every game, with its statistics if it is a puzzle. */
async function gamesOf(
  environment: Environment,
  results: readonly Result[],
): Promise<{ entry: Entry; puzzle?: PuzzleStatistics }[]> {
  const steps = await solvedSteps(environment);
  return entries.map((entry) => ({
    entry,
    puzzle: entry.isPuzzle
      ? puzzleStatisticsOf(results, entry, ladderIn(steps, entry.id))
      : undefined,
  }));
}

async function asJson(environment: Environment): Promise<string> {
  const records = new Records(environment);
  const results = await records.results();
  const games = (await gamesOf(environment, results)).map(({ entry, puzzle }) => ({
    game: entry.id,
    streak: records.streak(entry.id),
    modes: entry.modes.map((mode) => modeAsJson(results, entry, mode)),
    ...(puzzle && puzzleAsJson(puzzle)),
    ...(entry.seats && seatStatisticsOf(results, entry.id)),
  }));
  return JSON.stringify({ played: results.length, games });
}

function puzzleAsText(puzzle: PuzzleStatistics): string[] {
  const hasDealt = puzzle.grades.some(({ tally }) => tally.solved > 0);
  return [ladderSummary(puzzle), ...(hasDealt ? puzzleSectionsOf(puzzle).grades.lines : [])];
}

function seatsAsText(seats: SeatStatistics): string[] {
  return [...rivalSectionsOf(seats).rivals.lines, friendSummary(seats)];
}

function modeAsText(results: readonly Result[], entry: Entry, mode: Mode): string[] {
  const statistics = statisticsOf(results, entry, mode);
  const { best, histogram, trend } = sectionsOf(mode, statistics, CHART_WIDTH);
  // One game makes no chart.
  const sections = statistics.trend.length > 1 ? [best, histogram, trend] : [best];
  const body = sections
    .filter(({ lines }) => lines.length > 0)
    .flatMap(({ title, lines }) => [title, ...lines]);
  return [`${mode.title}: ${summaryOf(mode, statistics)}`, ...body.map((line) => `  ${line}`)];
}

async function asText(environment: Environment): Promise<string> {
  const records = new Records(environment);
  const results = await records.results();
  const games = (await gamesOf(environment, results)).map(({ entry, puzzle }) => {
    const streak = records.streak(entry.id);
    const heading = streak > 0 ? `${entry.title} (daily: ${streakPhrase(streak)})` : entry.title;
    const lines = puzzle
      ? puzzleAsText(puzzle)
      : entry.seats
        ? seatsAsText(seatStatisticsOf(results, entry.id))
        : entry.modes.flatMap((mode) => modeAsText(results, entry, mode));
    return [heading, ...lines].join("\n  ");
  });
  return games.join("\n\n");
}

async function agrees(question: string): Promise<boolean> {
  const talk = new Conversation();
  const isAgreed = await talk.agrees(question).finally(() => talk.end());
  if (isAgreed !== null || talk.isWithPerson) return isAgreed === true;
  throw new UsageError("Nothing was cleared. To clear the records without a terminal, add --yes.");
}

async function clear(environment: Environment, isAgreed: boolean): Promise<string> {
  const { length } = await new Records(environment).results();
  if (length === 0) return "There are no records to clear.";
  const games = counted(length, "finished game");
  if (!isAgreed && !(await agrees(`Clear ${games} for good, with replays and streaks?`))) {
    return "Nothing was cleared.";
  }
  // The real store is used, because the arcade's would hide a failure to remove.
  await new Records({ ...environment, store: homeStore() }).clear();
  return `Cleared ${games}.`;
}

/** `gridcade stats`: lists the records, or clears them. */
export async function stats({ json, reset, yes = false }: StatsFlags): Promise<void> {
  if (yes && !reset) throw new UsageError("--yes goes with --reset.");
  if (json && reset) throw new UsageError("Choose --json or --reset, not both.");
  const { strictEnvironment } = await homeArcade({ notify: notifyReader });
  if (reset) return console.log(await clear(strictEnvironment, yes));
  console.log(await (json ? asJson : asText)(strictEnvironment));
}
