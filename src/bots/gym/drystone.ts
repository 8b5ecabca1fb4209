import { drystone } from "../../games/drystone/game.ts";
import { TOP_LEVEL } from "../../games/drystone/modes.ts";
import type { DrystoneState } from "../../games/drystone/rules.ts";
import { mendable } from "../../games/drystone/site.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { MORTAR } from "../drystone/choices.ts";
import { type Encoding, type Layout, repeated } from "./encoding.ts";
import { dropNames, filledCells, oneHot } from "./wall.ts";

function flagsOf({ board, stone, queue, barrow, canSwap }: DrystoneView): number[] {
  return [...filledCells(board), ...oneHot([stone?.type, ...queue, barrow]), Number(canSwap)];
}

/** An action sets a whole stone, by a straight drop: a slide under an overhang has no fixed number. */
export const drystoneEncoding: Encoding<DrystoneState, DrystoneView> = {
  layout(view): Layout {
    const high = [...repeated(1, flagsOf(view).length), TOP_LEVEL, 255, 255];
    const drops = dropNames(view.board[0]?.length ?? 0);
    const actions = [...drops, ...drops.map((drop) => `swap ${drop}`), MORTAR];
    return { shape: [high.length], high, actions };
  },
  observe(view, numbers): void {
    numbers.set([...flagsOf(view), view.level, view.run, view.buckets]);
  },
  choices(state): Map<string, readonly string[]> {
    const choices = new Map<string, readonly string[]>();
    for (const { moves, swap } of drystone.placements(state)) {
      if (moves.includes("soft")) continue;
      const { x, facing } = moves.slice(0, -1).reduce(drystone.play, state);
      const name = `${swap ? "swap " : ""}${x + 1}:${facing.turns}`;
      if (!choices.has(name)) choices.set(name, moves);
    }
    if (!state.site.ending && mendable(state.site).length > 0) choices.set(MORTAR, [MORTAR]);
    return choices;
  },
};
