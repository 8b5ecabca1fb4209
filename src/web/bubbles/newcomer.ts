import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";

export const LESSON_HREF = hrefOf("lesson");

/** Whether the player has yet to take the lesson, skip it, or finish a game without it. */
export function isNewcomer(): boolean {
  return !arcade.isTaught("bubbles") && !arcade.records.highScore("bubbles", "classic");
}
