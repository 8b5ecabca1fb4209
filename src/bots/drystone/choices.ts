// A turn is a stone: a choice is one of its placements, or mortar.
import { drystone } from "../../games/drystone/game.ts";
import type { DrystoneState } from "../../games/drystone/rules.ts";
import { mendable } from "../../games/drystone/site.ts";
import type { Cell, DrystoneView, Placement } from "../../games/drystone/types.ts";
import { writeWall } from "../../games/drystone/wall.ts";
import type { Outcome } from "../bot.ts";

export const MORTAR = "mortar";

/** A state that fits the view. The bots never read the stones that it makes up. */
export function stateOf(view: DrystoneView): DrystoneState {
  return drystone.suppose(view, "any");
}

export function choices(state: DrystoneState): { moves: string[]; placements: Placement[] } {
  const placements = drystone.placements(state);
  const moves = placements.map((placement) => placement.moves.join(" "));
  if (mendable(state.site).length > 0) moves.push(MORTAR);
  return { moves, placements };
}

export function after(state: DrystoneState, choice: string): DrystoneState {
  return choice.split(" ").reduce(drystone.play, state);
}

export function outcomes(state: DrystoneState, moves: readonly string[]): Outcome[] {
  return moves.map((move) => {
    const { wall, score, lines } = after(state, move).site;
    const { board } = writeWall(wall);
    return { board, points: score - state.site.score, lines: lines - state.site.lines };
  });
}

const cellsKey = (cells: readonly Cell[]): string => cells.map(String).sort().join(" ");

/** The choice that fills the same cells as a player's moves did, however they got there. */
export function choiceMade(before: DrystoneState, moves: readonly string[]): string | undefined {
  let state = before;
  let swap = false;
  for (const move of moves) {
    swap ||= move === "swap" && state.site.canSwap;
    state = drystone.play(state, move);
    for (const event of state.events) {
      if (event.type === "mortar") return MORTAR;
      if (event.type !== "set") continue;
      const filled = cellsKey(event.cells);
      return drystone
        .placements(before)
        .find((placement) => placement.swap === swap && cellsKey(placement.cells) === filled)
        ?.moves.join(" ");
    }
  }
  return undefined;
}
