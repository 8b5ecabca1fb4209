import { noSuch } from "../engine/choices.ts";
import { ValueError } from "../engine/errors.ts";
import { bubblesEntry } from "./bubbles/entry.ts";
import { drystoneEntry } from "./drystone/entry.ts";
import type { Entry, Mode } from "./entry.ts";
import { tinselmothEntry } from "./tinselmoth/entry.ts";

/** Every game, in the order of the menus. */
export const catalogue: readonly Entry[] = [bubblesEntry, tinselmothEntry, drystoneEntry];

/** @throws ValueError, with a suggestion, if there is no such game. */
export function entryOf(id: string): Entry {
  const entry = catalogue.find(({ game }) => game.id === id);
  if (entry) return entry;
  const ids = catalogue.map(({ game }) => game.id);
  throw new ValueError(noSuch("game", id, ids));
}

/** A game's mode, by default its first. @throws ValueError, with a suggestion, if there is none such. */
export function modeOf({ modes }: Entry, id: string = modes[0].id): Mode {
  const mode = modes.find((each) => each.id === id);
  if (mode) return mode;
  const ids = modes.map((each) => each.id);
  throw new ValueError(noSuch("mode", id, ids));
}
