import { RankedPlay } from "../../ranked/ranked-play.ts";
import { arcade, notice } from "../shell/arcade.ts";
import { client } from "./server.ts";

let waiting: string | null = null;

/** Takes down its own notice only, not one about something else. */
function showWaiting(sentence: string | null): void {
  if (sentence !== null || notice.peek() === waiting) notice.value = sentence;
  waiting = sentence;
}

export const rankedPlay = new RankedPlay(client, arcade, showWaiting);

export function leave(): void {
  rankedPlay.leave();
  showWaiting(null);
}
