import type { Replay } from "../../engine/replay.ts";
import { arcade, notice } from "../shell/arcade.ts";
import { hrefToPlay } from "../shell/game-address.ts";

/** Goes to a practice game that starts where these moves end, or says why there is none. */
export function takeOver(soFar: Replay): void {
  arcade.takeOver(soFar).then(
    (request) => location.assign(hrefToPlay(request)),
    (error: Error) => {
      notice.value = error.message;
    },
  );
}
