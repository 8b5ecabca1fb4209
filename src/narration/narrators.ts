import type { GameInfo } from "../games/entry.ts";
import type { Seating } from "../match/result.ts";
import { bubblesNarrator } from "./bubbles.ts";
import { drystoneNarrator } from "./drystone.ts";
import { mendNarrator } from "./mend.ts";
import type { Narrator } from "./narrator.ts";
import { oneOverTwoNarrator } from "./one-over-two.ts";
import { tagNarrator } from "./tag.ts";
import { tinselmothNarrator } from "./tinselmoth.ts";
import { trailsNarrator } from "./trails.ts";

const NARRATORS: Readonly<Record<string, Narrator>> = {
  bubbles: bubblesNarrator,
  tinselmoth: tinselmothNarrator,
  drystone: drystoneNarrator,
  trails: trailsNarrator,
  mend: mendNarrator,
  "one-over-two": oneOverTwoNarrator,
  tag: tagNarrator(),
};

export function narratorOf({ id }: GameInfo, seating?: Seating): Narrator {
  const narrator = NARRATORS[id];
  if (!narrator) throw new Error(`${id} has no narrator.`);
  return narrator.seated?.(seating) ?? narrator;
}
