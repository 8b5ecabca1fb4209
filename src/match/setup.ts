import { UnknownError } from "../engine/errors.ts";
import type { Options, Setup } from "../engine/replay.ts";
import { modeOf } from "../games/catalogue.ts";
import type { Entry } from "../games/entry.ts";

/** The setup of a new game: under the newest rules unless others are named, with its mode spelled out. */
export function setupOf(entry: Entry, seed: string, given: Options = {}): Setup {
  const { rules = entry.game.version, ...options } = given;
  const mode = modeOf(entry, options.mode).id;
  return { game: entry.id, rules, seed, options: { ...options, mode } };
}

/** @throws ValueError for a bad seed or option, or rules that are newer than ours. */
export function firstState({ game }: Entry, { rules, seed, options }: Setup): unknown {
  if (rules > game.version) {
    throw new UnknownError(
      `This game has the rules of a newer version of gridcade (rules ${rules}). Update gridcade to open it.`,
    );
  }
  return game.start(seed, { ...options, rules });
}
