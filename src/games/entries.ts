// The site's build puts web/entries.ts in this file's place, which fetches each game when it is needed.
import { bubblesEntry } from "./bubbles/entry.ts";
import { drystoneEntry } from "./drystone/entry.ts";
import type { Entry } from "./entry.ts";
import { tinselmothEntry } from "./tinselmoth/entry.ts";

/** Every game, in the order of the menus. */
export const entries: readonly Entry[] = [bubblesEntry, tinselmothEntry, drystoneEntry];
