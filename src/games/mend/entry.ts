import type { Entry } from "../entry.ts";
import { dealer, mend } from "./game.ts";
import { mendInfo } from "./info.ts";
import { OPTIONS } from "./options.ts";
import type { MendState } from "./rules.ts";
import type { MendView } from "./types.ts";

export const mendEntry: Entry<MendState, MendView> = {
  ...mendInfo,
  game: mend,
  options: OPTIONS,
  puzzle: { dealer, solutions: mend.solutions },
};
