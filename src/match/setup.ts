import { UnknownError } from "../engine/errors.ts";
import type { Options, Setup } from "../engine/replay.ts";
import { modeOf } from "../games/catalogue.ts";
import type { Entry, GameInfo } from "../games/entry.ts";
import type { Grade } from "../games/puzzle.ts";
import type { Environment } from "./store.ts";

/** The setup of a new game: under the newest rules unless others are named, with its mode spelled out. */
export function setupOf(entry: Entry, seed: string, given: Options = {}): Setup {
  const { rules = entry.game.version, ...options } = given;
  const mode = modeOf(entry, options.mode).id;
  return { game: entry.id, rules, seed, options: { ...options, mode } };
}

/** Whether a setup is a puzzle that is made from its seed: not a step, and not a drawn one. */
export function isDealt({ isPuzzle }: GameInfo, { options }: Pick<Setup, "options">): boolean {
  return isPuzzle === true && Object.keys(options).every((name) => name === "mode");
}

/** Has a puzzle dealt on another thread, so that `firstState` is quick. If that fails, it deals itself. */
export async function dealAhead(
  environment: Environment,
  entry: Entry,
  setup: Setup,
): Promise<void> {
  if (!isDealt(entry, setup)) return;
  const grade = modeOf(entry, setup.options.mode).id as Grade;
  const position = await environment.deal?.(entry.id, setup.seed, grade).catch(() => undefined);
  if (position) entry.puzzle?.dealer.remember(setup.seed, grade, position);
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
