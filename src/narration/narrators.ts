import type { GameInfo } from "../games/entry.ts";
import { bubblesNarrator } from "./bubbles.ts";
import { drystoneNarrator } from "./drystone.ts";
import type { Narrator } from "./narrator.ts";
import { tinselmothNarrator } from "./tinselmoth.ts";

const NARRATORS: Readonly<Record<string, Narrator>> = {
  bubbles: bubblesNarrator,
  tinselmoth: tinselmothNarrator,
  drystone: drystoneNarrator,
};

export function narratorOf({ id }: GameInfo): Narrator {
  const narrator = NARRATORS[id];
  if (!narrator) throw new Error(`${id} has no narrator.`);
  return narrator;
}
