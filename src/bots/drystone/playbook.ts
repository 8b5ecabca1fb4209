import { drystoneEntry } from "../../games/drystone/entry.ts";
import type { DrystoneState } from "../../games/drystone/rules.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { EMPTY_MARK } from "../../games/drystone/wall.ts";
import { bestOf, random, type Turn } from "../bot.ts";
import type { Aftermath, Playbook } from "../playbook.ts";
import { after, choiceMade, choices, outcomes, stateOf } from "./choices.ts";
import { expert, rate } from "./expert.ts";
import { gapsOf, outlineOf } from "./outline.ts";
import { compare, explain } from "./reasons.ts";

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

/** A loss of about one gap, at level 1. */
const CLEAR_SLIP = 20;

function heightOf(view: DrystoneView): number {
  const rows = view.board.length;
  if (view.ending === "overflow") return rows + 1;
  return (
    rows - [...view.board, "x"].findIndex((row) => [...row].some((mark) => mark !== EMPTY_MARK))
  );
}

/** The first clear slip after which the wall stayed over half its height, until it overflowed. */
function turningPoint(turns: readonly Aftermath<DrystoneView>[]): number | undefined {
  if (turns.at(-1)?.viewAfter.ending !== "overflow") return undefined;
  const lastLow = turns.findLastIndex(
    ({ viewAfter }) => 2 * heightOf(viewAfter) <= viewAfter.board.length,
  );
  const firstSlip = (least: number): number =>
    turns.findIndex(({ loss, viewAfter }, at) => at > lastLow && loss >= least * viewAfter.level);
  return [CLEAR_SLIP, 1].map(firstSlip).find((index) => index >= 0);
}

export const drystonePlaybook: Playbook<DrystoneState, DrystoneView> = {
  entry: drystoneEntry,
  bots: { random, greedy, expert },
  modes: ["seasons", "calm"],
  choices,
  outcomes,
  isExact: false,
  method:
    "The accuracy is an estimate: the coach tries out the stones that you could see and judges the wall that they leave. It takes no account of time.",
  ratesWholeGame: false,
  rate: async (view) => rate(view),
  explain,
  compare,
  heightOf,
  turningPoint,
  choiceMade,
};
