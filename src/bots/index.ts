// `gridcade/bots`. What is exported here is promised to keep working.
import { bubblesPlaybook } from "./bubbles/playbook.ts";
import { drystonePlaybook } from "./drystone/playbook.ts";
import { tinselmothPlaybook } from "./tinselmoth/playbook.ts";

export type { Bot, Turn } from "./bot.ts";

/** `random`, `greedy` and `expert` for each game, as in `bots.bubbles.expert`. Await their answers. */
export const bots = {
  bubbles: bubblesPlaybook.bots,
  tinselmoth: tinselmothPlaybook.bots,
  drystone: drystonePlaybook.bots,
} as const;
