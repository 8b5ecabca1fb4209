import type { JSX } from "preact";
import type { Replay } from "../../engine/replay.ts";
import { downloadReplay, ShareReplay } from "../shell/replay-link.tsx";
import { Tool } from "../shell/tools.tsx";
import { openReview } from "./source.ts";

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
