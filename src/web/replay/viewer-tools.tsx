import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Replay } from "../../engine/replay.ts";
import type { Playback } from "../../match/playback.ts";
import { arcade } from "../shell/arcade.ts";
import { Dialog } from "../shell/dialog.tsx";
import { hrefToPlay } from "../shell/game-address.ts";
import { downloadReplay, ShareReplay } from "../shell/replay-link.tsx";
import { Tool } from "../shell/tools.tsx";
import { openReview } from "./source.ts";

export function TakeOver({ playback }: { playback: Playback }): JSX.Element {
  const [refusal, setRefusal] = useState<string | null>(null);
  function takeOver(): void {
    arcade.takeOver(playback.soFar).then(
      (request) => location.assign(hrefToPlay(request)),
      (error: Error) => setRefusal(error.message),
    );
  }
  return (
    <>
      <Tool icon="fork" label="Take over" onClick={takeOver} />
      {refusal && (
        <Dialog title="Not from here" onClose={() => setRefusal(null)}>
          <p>{refusal}</p>
        </Dialog>
      )}
    </>
  );
}

/** What can be done with a whole replay: have it reviewed, or take it away as a file or a link. */
export function ReplayTools({ replay }: { replay: Replay }): JSX.Element {
  return (
    <>
      <Tool icon="review" label="Review" onClick={() => openReview(replay)} />
      <Tool icon="download" label="Download" onClick={() => downloadReplay(replay)} />
      <ShareReplay label="Share" look="btn quiet" replay={replay} />
    </>
  );
}
