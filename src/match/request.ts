import { ValueError } from "../engine/errors.ts";
import type { Options } from "../engine/replay.ts";
import { entryOf } from "../games/catalogue.ts";
import { dailySeed } from "./daily.ts";
import { hasOwnOptions } from "./practice.ts";
import { isSeeded, type Save, type SaveHeader } from "./save.ts";
import { setupOf } from "./setup.ts";
import type { Environment } from "./store.ts";

/** What an address or a command line asks to play. */
export interface Request {
  readonly game: string;
  readonly options?: Options;
  readonly seed?: string;
  /** The date of a daily challenge, which sets the seed and the mode. */
  readonly daily?: string;
  /** Starts anew even if such a game is unfinished. */
  readonly isNew?: boolean;
  /** The id of the save to go on with, where it is not simply the latest. */
  readonly save?: string;
  /** Set by ranked play: the id of the game on the server that gave the seed. */
  readonly ranked?: string;
}

function dailyHeader(
  { game, options = {}, seed }: Request,
  date: string,
  today: string,
): Omit<SaveHeader, "startedAt" | "openedAt"> {
  const { mode, rules, ...others } = options;
  const { dailyMode } = entryOf(game);
  if (seed !== undefined || (mode ?? dailyMode) !== dailyMode || Object.keys(others).length > 0) {
    throw new ValueError(
      `The daily challenge is the same for everyone: ${dailyMode}, with no seed or option of your own.`,
    );
  }
  const setup = setupOf(game, dailySeed(date), { mode: dailyMode, rules });
  return { ...setup, daily: date, practice: date === today ? null : "past-day" };
}

/** The header of a new game that answers a request. */
export function headerFor(request: Request, { now, today, randomText }: Environment): SaveHeader {
  const times = { startedAt: now(), openedAt: now() };
  if (request.daily !== undefined)
    return { ...dailyHeader(request, request.daily, today()), ...times };
  const setup = setupOf(request.game, request.seed ?? randomText(), request.options);
  if (request.ranked)
    return { ...setup, ...times, daily: null, practice: null, ranked: request.ranked };
  const practice = request.seed !== undefined ? "seed" : hasOwnOptions(setup) ? "option" : null;
  return { ...setup, ...times, daily: null, practice };
}

/** The request that goes on with a save. */
export function requestFor({ id, header }: Save): Request {
  const { game, daily, rules, seed } = header;
  const options =
    rules === entryOf(game).game.version ? header.options : { ...header.options, rules };
  return { game, options, save: id, ...(daily && { daily }), ...(isSeeded(header) && { seed }) };
}
