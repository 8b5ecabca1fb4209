import type { Entry } from "../entry.ts";
import { trails } from "./game.ts";
import { dealer } from "./generator.ts";
import { trailsInfo } from "./info.ts";
import { OPTIONS } from "./options.ts";
import type { TrailsState } from "./rules.ts";
import type { TrailsView } from "./types.ts";

export const trailsEntry: Entry<TrailsState, TrailsView> = {
  ...trailsInfo,
  game: trails,
  options: OPTIONS,
  puzzle: { dealer, solutions: trails.solutions },
};
