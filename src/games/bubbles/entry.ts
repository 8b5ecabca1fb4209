import type { Entry } from "../entry.ts";
import { bubbles } from "./game.ts";
import { bubblesInfo } from "./info.ts";
import { OPTIONS } from "./options.ts";
import { canStillCross } from "./outlook.ts";
import type { BubblesState } from "./rules.ts";
import type { BubblesView } from "./types.ts";

export const bubblesEntry: Entry<BubblesState, BubblesView> = {
  ...bubblesInfo,
  game: bubbles,
  options: OPTIONS,
  isDullFromHere: (view) => !view.over && !canStillCross(view),
};
