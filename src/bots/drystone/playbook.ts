import { drystoneEntry } from "../../games/drystone/entry.ts";
import type { DrystoneState } from "../../games/drystone/rules.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import type { Playbook } from "../playbook.ts";
import { random } from "../random.ts";
import { choiceMade, choices, outcomes } from "./choices.ts";
import { expert, rate } from "./expert.ts";
import { greedy } from "./greedy.ts";
import { explain } from "./reasons.ts";

export const drystonePlaybook: Playbook<DrystoneState, DrystoneView> = {
  entry: drystoneEntry,
  bots: { random, greedy, expert },
  modes: ["seasons", "calm"],
  choices,
  outcomes,
  isExact: false,
  method:
    "These figures are estimates: the coach tries out the stones that you could see and judges the wall that they leave. It takes no account of time.",
  ratesWholeGame: false,
  rate: async (view) => rate(view),
  explain,
  choiceMade,
};
