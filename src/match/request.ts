import { quote, ValueError } from "../engine/errors.ts";
import type { Options, Setup } from "../engine/replay.ts";
import { infoOf, modeOf } from "../games/catalogue.ts";
import type { Entry } from "../games/entry.ts";
import { dailySeed, dateOfSeed, daysAfter } from "./daily.ts";
import { practiceOfSetup } from "./practice.ts";
import type { Seating } from "./result.ts";
import { idOf, isSeeded, type Save, type SaveHeader } from "./save.ts";
import { firstState, isDealt, setupOf } from "./setup.ts";
import type { Environment } from "./store.ts";

/** What an address or a command line asks to play. */
export interface Request {
  readonly game: string;
  /** In a game for two, the parts of a `Seating` are given here too. */
  readonly options?: Options;
  readonly seed?: string;
  /** The date of a daily challenge, which sets the seed and the mode. */
  readonly daily?: string;
  /** A friend's score, or time in frames. */
  readonly beat?: number;
  readonly isRanked?: boolean;
  /** Starts anew even if such a game is unfinished. */
  readonly isNew?: boolean;
  /** One game to come back to, finished or not: a flow's bookmark, or a result's id. */
  readonly bookmark?: string;
}

/** The calendars of the world are at most 26 hours apart. */
const MOST_DAYS_AHEAD = 2;

/** A friend's figure, as a link writes it. @throws ValueError if it is not a whole number. */
export function parseBeat(text: string | undefined): number | undefined {
  if (text === undefined || /^\d{1,12}$/.test(text))
    return text === undefined ? text : Number(text);
  throw new ValueError(
    `The score to beat is a whole number of up to 12 digits, not ${quote(text)}.`,
  );
}

/** Whether a request is for a mode with ranks, with nothing of the player's own. */
export function isRankable({ game, options = {}, seed, daily }: Request): boolean {
  const { mode, rules: _, ...others } = options;
  const isPlain = (seed ?? daily) === undefined && Object.keys(others).length === 0;
  return isPlain && modeOf(infoOf(game), mode).rankedBy !== "nothing";
}

function dailyHeader(
  entry: Entry,
  { options = {}, seed }: Request,
  date: string,
  today: string,
): Omit<SaveHeader, "startedAt"> {
  const { mode, rules, ...others } = options;
  const { dailyMode, title } = entry;
  if (!dailyMode) throw new ValueError(`${title} has no daily challenge.`);
  if (seed !== undefined || (mode ?? dailyMode) !== dailyMode || Object.keys(others).length > 0) {
    throw new ValueError(
      `The daily challenge is the same for everyone: ${dailyMode}, with no seed or option of your own.`,
    );
  }
  const setup = setupOf(entry, dailySeed(date), { mode: dailyMode, rules });
  if (date > daysAfter(today, MOST_DAYS_AHEAD))
    throw new ValueError(`The challenge of ${date} is not out yet.`);
  return { ...setup, daily: date, practice: date === today ? null : "past-day" };
}

/** The header of a new game that answers a request. @throws ValueError if none can. */
export function headerFor(entry: Entry, request: Request, environment: Environment): SaveHeader {
  const { seed, daily, beat, isRanked } = request;
  const { rival = "friend", seat = 0, tally = [0, 0], ...own } = request.options ?? {};
  const options = entry.seats ? own : request.options;
  if (isRanked && !isRankable(request)) {
    const mode = modeOf(entry, options?.mode);
    throw new ValueError(
      mode.rankedBy === "nothing"
        ? `The mode ${mode.id} is not ranked.`
        : "A ranked game takes its seed from the server, and no option but its mode.",
    );
  }
  const seating = entry.seats && { seating: { rival, seat, tally } as Seating };
  const common = { startedAt: environment.now(), beat, ...seating };
  // A puzzle is not dealt just to check it: whoever starts it does both.
  const check = (setup: Setup): unknown => isDealt(entry, setup) || firstState(entry, setup);
  if (daily !== undefined) {
    const header = { ...dailyHeader(entry, request, daily, environment.today()), ...common };
    check(header);
    return header;
  }
  const setup = setupOf(entry, seed ?? environment.randomText(), options);
  check(setup);
  const practice = practiceOfSetup(setup, seed !== undefined);
  // The server has yet to give a ranked game its id.
  return { ...setup, ...common, daily: null, practice, ...(isRanked && { ranked: "" }) };
}

/** The request that gives a friend the same luck. A daily challenge is then their one try as well. */
export function challengeTo(setup: Setup, figure: number | null): Request {
  const { game, seed, rules, options } = setup;
  const isDaily = options.mode === infoOf(game).dailyMode && Object.keys(options).length === 1;
  const daily = isDaily ? dateOfSeed(seed) : undefined;
  const luck = daily ? { daily } : { seed };
  return { game, options: { ...options, rules }, ...luck, beat: figure ?? undefined };
}

/** A game's id, and the key of one tab's copy of it. The id alone finds it once that copy is gone. */
export function bookmarkOf({ header, key }: Save): string {
  return `${idOf(header)}.${key}`;
}

/** The request that goes on with a save. */
export function requestFor(entry: Entry, save: Save): Request {
  const { game, daily, rules, seed, beat, ranked } = save.header;
  const options = { ...save.header.options, ...save.header.seating };
  return {
    game,
    options: rules === entry.game.version ? options : { ...options, rules },
    bookmark: bookmarkOf(save),
    ...(daily && { daily }),
    ...(isSeeded(save.header) && { seed }),
    ...(beat !== undefined && { beat }),
    ...(ranked && { isRanked: true }),
  };
}
