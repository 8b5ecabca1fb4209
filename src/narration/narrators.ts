import type { Entry } from "../games/entry.ts";
import { bubblesNarrator } from "./bubbles.ts";
import { drystoneNarrator } from "./drystone.ts";
import type { Narrator } from "./narrator.ts";
import { tinselmothNarrator } from "./tinselmoth.ts";

const NARRATORS: Readonly<Record<string, Narrator>> = {
  bubbles: bubblesNarrator,
  tinselmoth: tinselmothNarrator,
  drystone: drystoneNarrator,
};

export function narratorOf({ game }: Entry): Narrator {
  const narrator = NARRATORS[game.id];
  if (!narrator) throw new Error(`${game.id} has no narrator.`);
  return narrator;
}
