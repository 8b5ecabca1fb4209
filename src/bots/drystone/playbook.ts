import { drystoneEntry } from "../../games/drystone/entry.ts";
import type { DrystoneState } from "../../games/drystone/rules.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { bestOf, random, type Turn } from "../bot.ts";
import type { Playbook } from "../playbook.ts";
import { after, choiceMade, choices, outcomes, stateOf } from "./choices.ts";
import { expert, rate } from "./expert.ts";
import { gapsOf, outlineOf } from "./outline.ts";
import { explain } from "./reasons.ts";

const GAP = 8;
const STEP = 1;
const HEIGHT = 1;

/** Keeps the wall low, level and free of gaps, one stone at a time. It never uses the barrow. */
function greedy({ view, moves }: Turn<DrystoneView>): string {
  const state = stateOf(view);
  return bestOf(
    moves.filter((move) => !move.startsWith("swap")),
    (move) => {
      const outline = outlineOf(after(state, move).site.wall);
      const unevenness = outline.heights.reduce(
        (sum, height, x, heights) =>
          sum + HEIGHT * height + STEP * Math.abs(height - (heights[x + 1] ?? height)),
        0,
      );
      return -unevenness - GAP * gapsOf(outline).cells;
    },
  );
}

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
