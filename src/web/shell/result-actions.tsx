import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../match/result.ts";
import { hrefOf } from "./address.ts";
import { Icon } from "./icon.tsx";
import { onDemand } from "./on-demand.tsx";
import { usePlay } from "./play.ts";
import { ModeButton, Tool } from "./tools.tsx";

const ShareDialog = onDemand(async () => (await import("./share-dialog.tsx")).ShareDialog);

/** The ways on from a finished game. */
export function ResultActions({ result }: { result?: Result }): JSX.Element {
  const { match, restart } = usePlay();
  const { replay } = match;
  const [isSharing, setSharing] = useState(false);
  return (
    <>
      <button type="button" class="btn primary" onClick={() => restart()}>
        Play again
      </button>
      <ModeButton />
      {result && replay && (
        <>
          <a class="btn quiet" href={hrefOf("review", [["id", result.id]])}>
            <Icon name="review" />
            <span>Review</span>
          </a>
          <a
            class="btn quiet"
            href={hrefOf("replay", [["id", result.id]])}
            aria-label="Watch replay"
          >
            <Icon name="play" />
            <span>Replay</span>
          </a>
          <Tool icon="share" label="Share" onClick={() => setSharing(true)} />
          {isSharing && (
            <ShareDialog result={result} replay={replay} onClose={() => setSharing(false)} />
          )}
        </>
      )}
    </>
  );
}
