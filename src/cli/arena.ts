import { randomBytes } from "node:crypto";
import { availableParallelism, constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { BotRunner } from "../arena/bot-runner.ts";
import { type Contest, parseBot } from "../arena/contest.ts";
import { botEnvironment } from "../arena/environment.ts";
import { faultsOf, jsonOf, showProgress, tableOf } from "../arena/report.ts";
import { Results } from "../arena/results.ts";
import { playInWorkers } from "../arena/workers.ts";
import { playbookOf } from "../bots/playbooks.ts";
import { checkSeed } from "../engine/draws.ts";
import { listed, quote, ValueError } from "../engine/errors.ts";
import { itemAt } from "../engine/item-at.ts";
import { modeOf } from "../games/catalogue.ts";
import { entryOf } from "../games/entries.ts";
import type { Entry } from "../games/entry.ts";
import { numeral } from "../narration/figures.ts";
import { told } from "../narration/narrator.ts";
import { narratorOf } from "../narration/narrators.ts";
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
    bots: names.map((name) => named(() => parseBot(name))),
    games: watch ? 1 : games,
    seed,
    maxTurns: countOf("--max-turns", flags.maxTurns),
    timeout: watch ? null : timeout,
    environment: botEnvironment(flags.env ?? []),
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
async function watchGame(results: Results, json: boolean, signal: AbortSignal): Promise<void> {
  const { contest } = results;
  const entry = entryOf(contest.game);
  const ui = (await import("../terminal/game-uis.ts")).uiOf(entry);
  const stream = json ? process.stderr : process.stdout;
  const runner = new BotRunner(contest, itemAt(contest.bots, 0), async (view, turns, answer) => {
    const move = answer === undefined ? "" : `Turn ${numeral(turns - 1)}: ${answer}. `;
    stream.write(`${`${move}${told(narratorOf(entry), view)}`.trim()}\n\n${ui.plain(view)}\n\n`);
    await sleep(stream.isTTY ? entry.turnPace : 0);
  });
  signal.addEventListener("abort", () => runner.close());
  const played = await runner.play(0).finally(() => runner.close());
  if (!signal.aborted) results.count([played]);
}

async function playAll(results: Results, jobs: number, signal: AbortSignal): Promise<void> {
  const hideProgress = showProgress(
    process.stderr,
    results.contest.games,
    () => results.seedsPlayed,
  );
  await playInWorkers(results, jobs, signal).finally(hideProgress);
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
  const contest = contestOf(game, flags);
  const jobs =
    flags.jobs === undefined ? availableParallelism() : countOf("--jobs", flags.jobs, MOST_JOBS);
  if (flags.replays !== undefined) makeReplayFolder(flags.replays);
  const csv = flags.csv === undefined ? undefined : await openCsv(flags.csv, contest, flags.force);
  if (csv || flags.replays !== undefined) finishWithoutReader();
  if (flags.outcomes && !playbookOf(contest.game).outcomes) {
    console.error(`${entryOf(contest.game).title} has no outcomes, so --outcomes adds nothing.`);
  }
  const results = new Results(contest, csv?.add);
  const signal = interruption();
  await (flags.watch
    ? watchGame(results, flags.json ?? false, signal)
    : playAll(results, jobs, signal));
  // A file that cannot be written must not cost the other results.
  for (const output of [
    () => print(results, flags),
    () => csv?.finish(results),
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
