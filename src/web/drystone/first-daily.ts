import type { GameFlow } from "../../match/flow.ts";
import { arcade } from "../shell/arcade.ts";

export const CONTROLS_LESSON = "drystone-controls";

/** A daily challenge has one try, so its clock waits for a player who has never seen the controls. */
export function awaitsControls(flow?: GameFlow): boolean {
  return Boolean(flow?.header.daily) && !arcade.isTaught(CONTROLS_LESSON);
}
