import { entries } from "../games/entries.ts";
import type { Entry, Mode } from "../games/entry.ts";
import { Records } from "../match/records.ts";
import type { Result } from "../match/result.ts";
import { statisticsOf } from "../match/statistics.ts";
import type { Environment } from "../match/store.ts";
import { counted } from "../narration/figures.ts";
import { streakPhrase } from "../narration/sharing.ts";
import { Conversation } from "../terminal/conversation.ts";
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

async function asJson(records: Records): Promise<string> {
  const results = await records.results();
  const games = entries.map((entry) => ({
    game: entry.id,
    streak: records.streak(entry.id),
    modes: entry.modes.map((mode) => modeAsJson(results, entry, mode)),
  }));
  return JSON.stringify({ played: results.length, games });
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

async function asText(records: Records): Promise<string> {
  const results = await records.results();
  const games = entries.map((entry) => {
    const streak = records.streak(entry.id);
    const heading = streak > 0 ? `${entry.title} (daily: ${streakPhrase(streak)})` : entry.title;
    const lines = entry.modes.flatMap((mode) => modeAsText(results, entry, mode));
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
  console.log(await (json ? asJson : asText)(new Records(strictEnvironment)));
}
