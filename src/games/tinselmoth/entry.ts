import type { Entry } from "../entry.ts";
import { OPTIONS, tinselmoth } from "./game.ts";
import { tinselmothInfo } from "./info.ts";
import type { TinselmothState } from "./rules.ts";
import type { TinselmothView } from "./types.ts";

export const tinselmothEntry: Entry<TinselmothState, TinselmothView> = {
  ...tinselmothInfo,
  game: tinselmoth,
  options: OPTIONS,
};
