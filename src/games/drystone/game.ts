import { checkState, type Game } from "../../engine/game.ts";
import { placements } from "./placements.ts";
import { playableDrystone } from "./playable.ts";
import type { DrystoneState } from "./rules.ts";
import type { DrystoneOptions, DrystoneView, Placement } from "./types.ts";

interface Drystone extends Game<DrystoneState, DrystoneView, DrystoneOptions> {
  /** Every way to set the stone from where it is now that differs in its cells or in `swap`. */
  placements(state: DrystoneState): Placement[];
}

/** Build a wall without gaps from falling stones. Time passes only by the move `wait:N`. */
export const drystone: Drystone = {
  ...playableDrystone,
  placements: (state) => placements(checkState(state)),
};
