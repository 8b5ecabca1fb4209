import { randomBytes } from "node:crypto";
import { availableParallelism, constants } from "node:os";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BotRunner, type TurnListener } from "../arena/bot-runner.ts";
import type { ArenaContest } from "../arena/bot-spec.ts";
import { botEnvironment } from "../arena/environment.ts";
import { findPython } from "../arena/python.ts";
import { faultsOf, jsonOf, tableOf } from "../arena/report.ts";
import { playInWorkers } from "../arena/workers.ts";
import { playbookOf } from "../bots/playbooks.ts";
import { type Contest, setupFor } from "../contest/contest.ts";
import { type NumberedGame, Results } from "../contest/results.ts";
import { gamesInAll } from "../contest/round-robin.ts";
import { tableFor } from "../contest/table.ts";
import { checkSeed } from "../engine/draws.ts";
import { listed, printable, quote, ValueError } from "../engine/errors.ts";
import { itemAt } from "../engine/item-at.ts";
import { parseOptions } from "../engine/options.ts";
import { modeOf } from "../games/catalogue.ts";
import { entryOf } from "../games/entries.ts";
import type { Entry } from "../games/entry.ts";
import { firstState } from "../match/setup.ts";
import { numeral } from "../narration/figures.ts";
import { told } from "../narration/narrator.ts";
import { narratorOf } from "../narration/narrators.ts";
import { FATAL_SIGNALS } from "../terminal/shell/fatal-signals.ts";
import { botsOf } from "./arena-bots.ts";
import { checkMarks, makeReplayFolder, openCsv, saveMarks, saveReplays } from "./arena-files.ts";
import { named, reportFailure, UsageError } from "./failure.ts";
import { nameAndValue } from "./option-flag.ts";
import { finishWithoutReader } from "./output.ts";
import { showProgress } from "./progress-bar.ts";

const MOST_JOBS = 256;
const LARGEST_COUNT = 1_000_000_000;

interface ArenaFlags {
  readonly bot?: readonly string[];
  readonly mode?: string;
  readonly option?: readonly string[];
  readonly games: string;
  readonly game?: string;
  readonly seed?: string;
  readonly maxTurns: string;
  readonly timeout: string;
  readonly jobs?: string;
  readonly outcomes?: boolean;
  readonly replays?: string;
  readonly csv?: string;
  readonly marks?: string;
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

function settingsOf(entry: Entry, flags: ArenaFlags): Pick<Contest, "mode" | "options"> {
  const written = new Map(flags.option?.map(nameAndValue));
  const mode = modeFor(entry, flags.mode ?? written.get("mode"));
  written.delete("mode");
  return { mode, options: written.size > 0 ? parseOptions(entry.options, written) : undefined };
}

/** Refuses flags that make no sense together. */
function checkFlags({ bot = [], watch, game, seed, csv, marks, force }: ArenaFlags): void {
  if (bot.length === 0) throw new UsageError("Name a bot to play, as in --bot greedy.");
  if (force && (csv ?? marks) === undefined)
    throw new UsageError("--force goes with --csv FILE or --marks FILE.");
  if (csv && marks && resolve(csv) === resolve(marks))
    throw new UsageError("--csv and --marks need a file each.");
  if (game === undefined) return;
  if (!watch)
    throw new UsageError("--game goes with --watch. For the number of games, use --games.");
  if (seed === undefined)
    throw new UsageError("--game needs the --seed of the run that had that game.");
  if ((csv ?? marks) !== undefined)
    throw new UsageError("--game only shows a game, so it takes no --csv or --marks.");
}

async function contestOf(game: string, flags: ArenaFlags): Promise<ArenaContest> {
  const entry = named(() => entryOf(game));
  if (!entry.hasCoach) throw new ValueError(`${entry.title} has no bots.`);
  const { seed = randomBytes(8).toString("hex"), watch } = flags;
  checkFlags(flags);
  // The value is not quoted, since it may be a secret.
  if (flags.env?.some((name) => process.env[name] === undefined))
    throw new UsageError("--env takes the name of a variable that is set, without its value.");
  checkSeed(seed);
  const games = countOf("--games", flags.games);
  const timeout = countOf("--timeout", flags.timeout);
  const settings = settingsOf(entry, flags);
  const bots = await botsOf(flags.bot ?? []);
  const isRoundRobin = playbookOf(entry.id).seatsOf !== undefined;
  if (isRoundRobin && bots.length < 2)
    throw new UsageError(`${entry.title} is for two, so name another bot, as in --bot greedy.`);
  if (watch && bots.length > (isRoundRobin ? 2 : 1))
    throw new UsageError(`--watch shows one game: name ${isRoundRobin ? "two bots" : "one bot"}.`);
  const environment = botEnvironment(flags.env ?? []);
  return {
    game: entry.id,
    ...settings,
    bots,
    games: watch ? 1 : games,
    isRoundRobin,
    seed,
    maxTurns: countOf("--max-turns", flags.maxTurns),
    timeout: watch ? null : timeout,
    environment,
    python: bots.some(({ kind }) => kind === "python") ? findPython(environment) : null,
    withOutcomes: flags.outcomes ?? false,
    withReplays: flags.replays !== undefined,
  };
}

/** A signal from the terminal does not reach the bots, so the arena catches it and ends them. */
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

/** Shows one game. The positions scroll by, so that the bot's own output stays among them. */
async function watchGame(
  results: Results<ArenaContest>,
  number: number,
  json: boolean,
  signal: AbortSignal,
): Promise<void> {
  const { contest } = results;
  const entry = entryOf(contest.game);
  const ui = (await import("../terminal/game-uis.ts")).uiOf(entry);
  const stream = json ? process.stderr : process.stdout;
  const { bots } = contest;
  const show: TurnListener = async (view, turns, answer) => {
    // Each bot counts its own turns.
    const turn = numeral(Math.floor((turns - 1) / bots.length));
    const by = bots.length > 1 ? ` of ${printable(bots[(turns - 1) % 2]?.name ?? "")}` : "";
    const move = answer === undefined ? "" : `Turn ${turn}${by}: ${answer}. `;
    stream.write(`${`${move}${told(narratorOf(entry), view)}`.trim()}\n\n${ui.plain(view)}\n\n`);
    await sleep(stream.isTTY ? entry.turnPace : 0);
  };
  const runners = bots.map((bot) => new BotRunner(contest, bot, show));
  const close = (): Promise<unknown> => Promise.all(runners.map((runner) => runner.close()));
  signal.addEventListener("abort", close);
  const first = itemAt(runners, 0);
  const table = tableFor(contest, (bot) => itemAt(runners, bot).guest(), first.sidelines());
  const playing = contest.isRoundRobin
    ? table([0, 1], number - 1)
    : Promise.all([first.play(number - 1)]);
  const games = (await playing.finally(close)).map((game): NumberedGame => ({ ...game, number }));
  if (signal.aborted) return;
  if (contest.isRoundRobin) results.countMeetings([{ bots: [0, 1], games }]);
  else results.count(games);
}

async function playAll(
  results: Results<ArenaContest>,
  jobs: number,
  signal: AbortSignal,
): Promise<void> {
  const { contest } = results;
  let done = 0;
  const hideProgress = contest.isRoundRobin
    ? showProgress(process.stderr, gamesInAll(contest), () => done)
    : showProgress(process.stderr, contest.games, () => results.seedsPlayed);
  await playInWorkers(results, jobs, signal, (games) => {
    done = games;
  }).finally(hideProgress);
}

function print(results: Results, { json, seed }: ArenaFlags): void {
  const isAbsent = results.rows.every((row) => row.isAbsent);
  const faults = faultsOf(results).join("\n\n");
  if (json) console.log(jsonOf(results));
  else if (!isAbsent && results.seedsPlayed > 0)
    console.log(`${tableOf(results)}${faults && "\n"}`);
  if (isAbsent) throw new ValueError(faults);
  if (faults) console.error(faults);
  if (seed !== undefined) return;
  const drawn = results.contest.seed;
  (json ? console.error : console.log)(`\nTo play the same games again: --seed ${drawn}`);
}

/** `gridcade arena`. If it is interrupted, it reports the games so far. */
export async function arena(game: string, flags: ArenaFlags): Promise<void> {
  const contest = await contestOf(game, flags);
  // Options that do not go together are refused here, and not in a worker.
  firstState(entryOf(contest.game), setupFor(contest, 0));
  const watched = countOf("--game", flags.game ?? "1");
  const jobs =
    flags.jobs === undefined ? availableParallelism() : countOf("--jobs", flags.jobs, MOST_JOBS);
  if (flags.marks !== undefined) await checkMarks(flags.marks, flags.force);
  if (flags.replays !== undefined) makeReplayFolder(flags.replays);
  const csv = flags.csv === undefined ? undefined : await openCsv(flags.csv, contest, flags.force);
  if ((flags.csv ?? flags.marks ?? flags.replays) !== undefined) finishWithoutReader();
  if (flags.outcomes && !playbookOf(contest.game).outcomes) {
    console.error(`${entryOf(contest.game).title} has no outcomes, so --outcomes adds nothing.`);
  }
  const results = new Results(contest, csv?.add);
  const signal = interruption();
  await (flags.watch
    ? watchGame(results, watched, flags.json ?? false, signal)
    : playAll(results, jobs, signal));
  // A file that cannot be written must not cost the other results.
  for (const output of [
    () => print(results, flags),
    () => csv?.finish(results),
    () => flags.marks !== undefined && saveMarks(flags.marks, results),
    () => flags.replays !== undefined && saveReplays(flags.replays, results),
  ]) {
    try {
      output();
    } catch (error) {
      const status = reportFailure(error);
      process.exitCode ??= status;
    }
  }
}
