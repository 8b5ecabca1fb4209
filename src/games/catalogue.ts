import { noSuch, UnknownError } from "../engine/errors.ts";
import { bubblesInfo } from "./bubbles/info.ts";
import { drystoneInfo } from "./drystone/info.ts";
import type { Entry, GameInfo, Mode } from "./entry.ts";
import { mendInfo } from "./mend/info.ts";
import { oneOverTwoInfo } from "./one-over-two/info.ts";
import { tagInfo } from "./tag/info.ts";
import { tinselmothInfo } from "./tinselmoth/info.ts";
import { trailsInfo } from "./trails/info.ts";

interface Listing extends GameInfo {
  load(): Promise<Entry>;
}

/** Every game, in the order of the menus. A page fetches only the rules that it plays. */
export const catalogue: readonly Listing[] = [
  { ...bubblesInfo, load: async () => (await import("./bubbles/entry.ts")).bubblesEntry },
  { ...tinselmothInfo, load: async () => (await import("./tinselmoth/entry.ts")).tinselmothEntry },
  { ...drystoneInfo, load: async () => (await import("./drystone/entry.ts")).drystoneEntry },
  { ...trailsInfo, load: async () => (await import("./trails/entry.ts")).trailsEntry },
  { ...mendInfo, load: async () => (await import("./mend/entry.ts")).mendEntry },
  {
    ...oneOverTwoInfo,
    load: async () => (await import("./one-over-two/entry.ts")).oneOverTwoEntry,
  },
  { ...tagInfo, load: async () => (await import("./tag/entry.ts")).tagEntry },
];

export const dailyGames: readonly GameInfo[] = catalogue.filter(({ dailyMode }) => dailyMode);

/** @throws UnknownError, with a suggestion, if none has this id. */
export function findById<Item extends { readonly id: string }>(
  kind: string,
  items: readonly Item[],
  id: string,
): Item {
  const item = items.find((each) => each.id === id);
  if (item) return item;
  const ids = items.map((each) => each.id);
  throw new UnknownError(noSuch(kind, id, ids));
}

export function infoOf(id: string): GameInfo {
  return findById("game", catalogue, id);
}

export async function loadEntry(id: string): Promise<Entry> {
  return findById("game", catalogue, id).load();
}

/** A game's mode, by default its first. */
export function modeOf({ modes }: GameInfo, id: string = modes[0].id): Mode {
  return findById("mode", modes, id);
}
