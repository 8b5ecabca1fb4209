import { checkSeed } from "../engine/draws.ts";
import { listed } from "../engine/errors.ts";
import { parseOptions } from "../engine/options.ts";
import { modeOf } from "../games/catalogue.ts";
import { entries, entryOf } from "../games/entries.ts";
import { localDate } from "../match/daily.ts";
import { MemoryStore } from "../match/memory-store.ts";
import { parseBeat, type Request } from "../match/request.ts";
import { checkName } from "../match/typed-name.ts";
import { connect } from "./connect.ts";
import { hasFullScreen, homeArcade, homeStore, runFullScreen } from "./environment.ts";
import { named, UsageError } from "./failure.ts";
import { nameAndValue } from "./option-flag.ts";
import { finishWithoutReader } from "./output.ts";
import { isShared, readChallenge } from "./read-replay.ts";
import { recordTo } from "./record.ts";
import { checkRecordReplaces } from "./replacing.ts";

interface PlayFlags {
  readonly mode?: string;
  readonly seed?: string;
  readonly option?: readonly string[];
  readonly grid?: string;
  readonly pad?: boolean;
  readonly blanks?: "cells" | "layout";
  readonly daily?: boolean;
  readonly record?: string;
  readonly force?: boolean;
  readonly new?: boolean;
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly server?: string;
  readonly name?: string;
}

/** Checked in full here, so that a mistake is told before any screen opens or question is asked. */
function requestOf(game: string, { mode, seed, option = [], new: isNew }: PlayFlags): Request {
  const entry = named(() => entryOf(game));
  const written = option.map(nameAndValue);
  if (mode !== undefined) written.push(["mode", mode]);
  for (const [name, text] of written) if (name === "mode") named(() => modeOf(entry, text));
  const options = parseOptions({ ...entry.options, ...entry.seatOptions }, written);
  if (seed !== undefined) checkSeed(seed);
  return { game, options, seed, isNew };
}

function sharedRequest(text: string, flags: PlayFlags): Request {
  const { mode, seed, option, grid, daily, server } = flags;
  if ((mode ?? seed ?? option ?? grid ?? daily ?? server) !== undefined) {
    throw new UsageError(
      "A code sets the whole game, so it takes no --mode, --seed, --option, --grid, --daily or --server.",
    );
  }
  const { game, daily: date, beat, ...setup } = readChallenge(text);
  return { ...requestOf(game, { ...setup, new: flags.new }), daily: date, beat: parseBeat(beat) };
}

async function withGrid(
  request: Request,
  { grid: file, pad, blanks }: PlayFlags,
): Promise<Request> {
  if (file === undefined) {
    if (pad || blanks) throw new UsageError(`--${pad ? "pad" : "blanks"} goes with --grid FILE.`);
    return request;
  }
  const { game, title, options: schemas } = entryOf(request.game);
  if (!("grid" in schemas)) throw new UsageError(`${title} cannot start from a grid.`);
  if (file === "-") throw new UsageError("--grid takes a file: standard input is for the moves.");
  const { gridToPlay } = await import("./grid-file.ts");
  const options = { ...request.options, grid: await gridToPlay(file, { pad, blanks }) };
  // Only the game knows whether the grid can be played.
  game.start("trial", options);
  return { ...request, options };
}

function asDaily(request: Request, { seed, option, grid }: PlayFlags): Request {
  const { dailyMode } = entryOf(request.game);
  const { mode = dailyMode } = request.options ?? {};
  if ((seed ?? option ?? grid) !== undefined || mode !== dailyMode) {
    throw new UsageError(
      `The daily challenge is the same for everyone: ${dailyMode}, with no --seed, --option or --grid.`,
    );
  }
  return { ...request, options: { mode }, daily: localDate(Date.now()) };
}

function checkRanked({ server, seed, daily, option, grid }: PlayFlags): void {
  if (server === undefined || (seed ?? daily ?? option ?? grid) === undefined) return;
  throw new UsageError(
    "A ranked game gets its seed and rules from the server, so --server takes no --seed, --daily, --option or --grid.",
  );
}

function takesFullScreen({ json, plain }: PlayFlags): boolean {
  return !json && !plain && hasFullScreen();
}

/** Checked before the game, so that none is played for a name that the leaderboard would refuse. */
function nameFor(flags: PlayFlags): string | undefined {
  if (flags.name === undefined) return undefined;
  if (flags.server === undefined) throw new UsageError("--name goes with --server URL.");
  if (takesFullScreen(flags)) {
    throw new UsageError("--name goes with --plain or --json: the full screen asks for your name.");
  }
  return checkName(flags.name);
}

async function run(request: Request, flags: PlayFlags): Promise<void> {
  const { json, record, force, server } = flags;
  if (force && record === undefined) throw new UsageError("--force goes with --record FILE.");
  const isForProgram = json || !process.stdin.isTTY;
  if (isForProgram && (request.options?.rival ?? "friend") !== "friend")
    throw new UsageError("With --json or piped input both seats are typed, so there is no rival.");
  const name = nameFor(flags);
  const client = server === undefined ? undefined : await connect(server);
  const onMatch = record === undefined ? undefined : recordTo(record);
  // Piped moves are all played even if the output closes, or the replay or entry would lack some.
  if (!process.stdin.isTTY && (record ?? name) !== undefined) finishWithoutReader();
  // A program gets the same game whatever is saved, and leaves nothing behind.
  const store = isForProgram ? new MemoryStore() : homeStore();
  if (record !== undefined && !force) {
    // The check writes only to memory. Trouble with the real store is told once the game opens.
    const { environment } = await homeArcade({ store: new MemoryStore(store), notify: () => {} });
    await checkRecordReplaces(record, request, environment);
  }
  if (takesFullScreen(flags)) return runFullScreen({ request, onMatch }, client);
  const arcade = await homeArcade({ store, server: client });
  const { runDialogue } = await import("../terminal/dialogue.ts");
  await runDialogue(arcade, request, { isJson: json, onMatch, name });
}

export async function play(game: string | undefined, flags: PlayFlags): Promise<void> {
  if (game === undefined) {
    const ids = entries.map((entry) => entry.id);
    throw new UsageError(`Name a game: ${listed(ids, "or")}.`);
  }
  checkRanked(flags);
  const asked = isShared(game) ? sharedRequest(game, flags) : requestOf(game, flags);
  const request = await withGrid(flags.daily ? asDaily(asked, flags) : asked, flags);
  await run(request, flags);
}

/** `gridcade` without a command. */
export async function menu(server?: string): Promise<void> {
  if (!hasFullScreen()) {
    throw new UsageError(
      'The menu needs a terminal. Try "gridcade play bubbles --plain", or see "gridcade --help".',
    );
  }
  await runFullScreen({}, server === undefined ? undefined : await connect(server));
}

/** The part of the help that lists each game's modes and options. */
export function gamesHelp(): string {
  const games = entries.map(({ game, modes, options, seatOptions }) => {
    const names = Object.keys({ ...options, ...seatOptions }).filter((name) => name !== "mode");
    return [
      `  ${game.id}`,
      `    modes:    ${modes.map(({ id }) => id).join(", ")}`,
      `    options:  ${names.join(", ")}`,
    ].join("\n");
  });
  return `\nGames:\n${games.join("\n")}`;
}
