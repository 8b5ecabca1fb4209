import { randomBytes } from "node:crypto";
import { availableParallelism, constants } from "node:os";
import type { Contest } from "../arena/contest.ts";
import { csvOf } from "../arena/csv.ts";
import { entrantNamed } from "../arena/entrant.ts";
import { botEnvironment } from "../arena/environment.ts";
import { playInLanes } from "../arena/lanes.ts";
import { showProgress } from "../arena/progress.ts";
import { faultsOf, jsonOf, tableOf } from "../arena/report.ts";
import { Standings } from "../arena/standings.ts";
import { playbookOf } from "../bots/playbooks.ts";
import { checkSeed } from "../engine/draws.ts";
import { listed, quote, ValueError } from "../engine/errors.ts";
import { modeOf } from "../games/catalogue.ts";
import { entryOf } from "../games/entries.ts";
import type { Entry } from "../games/entry.ts";
import { numeral } from "../narration/figures.ts";
import { FATAL_SIGNALS } from "../terminal/shell/fatal-signals.ts";
import { makeReplayFolder, openCsv, saveReplays } from "./arena-files.ts";
import { named, reportFailure, UsageError } from "./failure.ts";
import { finishWithoutReader } from "./output.ts";

const MOST_JOBS = 256;
const LARGEST_COUNT = 1_000_000_000;

interface ArenaFlags {
  readonly bot?: readonly string[];
  readonly mode?: string;
  readonly games: string;
  readonly seed?: string;
  readonly maxTurns: string;
  readonly timeout: string;
  readonly jobs?: string;
  readonly outcomes?: boolean;
  readonly replays?: string;
  readonly csv?: string;
  readonly force?: boolean;
  readonly env?: readonly string[];
  readonly watch?: boolean;
  readonly json?: boolean;
}

function countOf(flag: string, text: string, most = LARGEST_COUNT): number {
  const count = Number(text);
  if (/^\d+$/.test(text) && count >= 1 && count <= most) return count;
  throw new UsageError(
    `${flag} takes a whole number from 1 to ${numeral(most)}, not ${quote(text)}.`,
  );
}

function modeFor(entry: Entry, asked: string | undefined): string {
  const { modes } = playbookOf(entry.id);
  const { id } = named(() => modeOf(entry, asked ?? modes?.[0]));
  if (!modes || modes.includes(id)) return id;
  throw new UsageError(
    `Bots take no game time, so they cannot play ${id}. Choose ${listed(modes, "or")}.`,
  );
}

function contestOf(game: string, flags: ArenaFlags): Contest {
  const entry = named(() => entryOf(game));
  const { bot: names = [], seed = randomBytes(8).toString("hex"), watch } = flags;
  if (names.length === 0) throw new UsageError("Name a bot to play, as in --bot greedy.");
  if (watch && names.length > 1) throw new UsageError("--watch shows one game: name one bot.");
  if (flags.force && flags.csv === undefined) throw new UsageError("--force goes with --csv FILE.");
  // The value is not quoted, since it may be a secret.
  if (flags.env?.some((name) => process.env[name] === undefined))
    throw new UsageError("--env takes the name of a variable that is set, without its value.");
  checkSeed(seed);
  const games = countOf("--games", flags.games);
  const timeout = countOf("--timeout", flags.timeout);
  return {
    game: entry.id,
    mode: modeFor(entry, flags.mode),
    entrants: names.map((name) => named(() => entrantNamed(name))),
    games: watch ? 1 : games,
    seed,
    maxTurns: countOf("--max-turns", flags.maxTurns),
    timeout: watch ? null : timeout,
    environment: botEnvironment(flags.env ?? []),
    withOutcomes: flags.outcomes ?? false,
    withReplays: flags.replays !== undefined,
  };
}

/** Bots are out of reach of the terminal's signals, so the arena must live to end them. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of FATAL_SIGNALS) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      controller.abort();
    });
  }
  return controller.signal;
}

async function playInSight(
  standings: Standings,
  { json }: ArenaFlags,
  signal: AbortSignal,
): Promise<void> {
  const { watch } = await import("../arena/watch.ts");
  const { uiOf } = await import("../terminal/game-uis.ts");
  const ui = uiOf(entryOf(standings.contest.game));
  const stream = json ? process.stderr : process.stdout;
  await watch(standings, (view) => ui.plain(view), stream, signal);
}

async function playUnseen(standings: Standings, jobs: number, signal: AbortSignal): Promise<void> {
  const hideProgress = showProgress(process.stderr, standings.contest.games, () => standings.heats);
  await playInLanes(standings, jobs, signal).finally(hideProgress);
}

function print(standings: Standings, { json, seed }: ArenaFlags): void {
  const isAbsent = standings.rows.every((row) => row.isAbsent);
  const faults = faultsOf(standings).join("\n\n");
  if (json) console.log(jsonOf(standings));
  else if (!isAbsent && standings.heats > 0) console.log(`${tableOf(standings)}${faults && "\n"}`);
  if (isAbsent) throw new ValueError(faults);
  if (faults) console.error(faults);
  if (seed !== undefined) return;
  const drawn = standings.contest.seed;
  (json ? console.error : console.log)(`\nTo play the same games again: --seed ${drawn}`);
}

/** `gridcade arena`. If it is interrupted, it reports the games so far. */
export async function arena(game: string, flags: ArenaFlags): Promise<void> {
  const contest = contestOf(game, flags);
  const jobs =
    flags.jobs === undefined ? availableParallelism() : countOf("--jobs", flags.jobs, MOST_JOBS);
  if (flags.replays !== undefined) makeReplayFolder(flags.replays);
  const csv = flags.csv === undefined ? undefined : await openCsv(flags.csv, contest, flags.force);
  if (csv || flags.replays !== undefined) finishWithoutReader();
  if (flags.outcomes && !playbookOf(contest.game).outcomes) {
    console.error(`${entryOf(contest.game).title} has no outcomes, so --outcomes adds nothing.`);
  }
  const standings = new Standings(contest, (heat, games) =>
    csv?.write(csvOf(contest, heat, games)),
  );
  const signal = interruption();
  await (flags.watch ? playInSight(standings, flags, signal) : playUnseen(standings, jobs, signal));
  // Each result is given, even if another cannot be.
  for (const give of [
    () => print(standings, flags),
    () => csv?.finish(standings),
    () => flags.replays !== undefined && saveReplays(flags.replays, standings),
  ]) {
    try {
      give();
    } catch (error) {
      const status = reportFailure(error);
      process.exitCode ??= status;
    }
  }
}
