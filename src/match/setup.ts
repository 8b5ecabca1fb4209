import { ValueError } from "../engine/errors.ts";
import type { Options, Setup } from "../engine/replay.ts";
import { entryOf, modeOf } from "../games/catalogue.ts";

/** The setup of a new game: under the newest rules unless others are named, with its mode spelled out. */
export function setupOf(game: string, seed: string, given: Options = {}): Setup {
  const entry = entryOf(game);
  const { rules = entry.game.version, ...options } = given;
  return { game, rules, seed, options: { ...options, mode: modeOf(entry, options.mode).id } };
}

/** @throws ValueError for a bad game, seed or option, or rules that are newer than ours. */
export function firstState({ game: id, rules, seed, options }: Setup): unknown {
  const { game } = entryOf(id);
  if (rules > game.version) {
    throw new ValueError(
      `This game has the rules of a newer version of gridcade (rules ${rules}). Update gridcade to open it.`,
    );
  }
  return game.start(seed, { ...options, rules });
}
