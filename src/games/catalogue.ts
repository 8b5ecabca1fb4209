import { noSuch } from "../engine/choices.ts";
import { ValueError } from "../engine/errors.ts";
import { entries } from "./entries.ts";
import type { Entry, Mode } from "./entry.ts";

export { entries as catalogue };

/** @throws ValueError, with a suggestion, if there is no such game. */
export function entryOf(id: string): Entry {
  const entry = entries.find(({ game }) => game.id === id);
  if (entry) return entry;
  const ids = entries.map(({ game }) => game.id);
  throw new ValueError(noSuch("game", id, ids));
}

/** A game's mode, by default its first. @throws ValueError, with a suggestion, if there is none such. */
export function modeOf({ modes }: Entry, id: string = modes[0].id): Mode {
  const mode = modes.find((each) => each.id === id);
  if (mode) return mode;
  const ids = modes.map((each) => each.id);
  throw new ValueError(noSuch("mode", id, ids));
}
