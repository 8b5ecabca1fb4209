import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Replay, writeReplay } from "../../engine/replay.ts";
import { packReplay } from "../../match/replay-code.ts";
import { hrefOf } from "./address.ts";
import { Dialog } from "./dialog.tsx";
import { download } from "./download.ts";
import { SHARED_AS, ShareButton } from "./share.tsx";

/** About an hour of Drystone. Packing more would hold up the page, for a link too long to send. */
const MOST_MOVES_IN_A_LINK = 50_000;

/** The address of a page with the whole replay in it. Null if the replay is too long for that. */
export function hrefHolding(page: string, replay: Replay): string | null {
  if (replay.moves.length > MOST_MOVES_IN_A_LINK) return null;
  return hrefOf(page, [["code", packReplay(replay)]]);
}

export function downloadReplay(replay: Replay): void {
  download(`gridcade-${replay.game}-${replay.score}.json`, writeReplay(replay));
}

interface ShareReplayProps {
  readonly replay: Replay;
  readonly label: string;
  readonly look?: string;
}

/** Shares a replay as a link or, if it is too long, offers the file. */
export function ShareReplay({ replay, label, look }: ShareReplayProps): JSX.Element {
  const [isTooLong, setTooLong] = useState(false);
  function link(): { href: string } | null {
    const href = hrefHolding("replay", replay);
    setTooLong(href === null);
    return href === null ? null : { href };
  }
  return (
    <>
      <ShareButton label={label} look={look} message={link}>
        <button type="button" class="btn" onClick={() => downloadReplay(replay)}>
          Download the file instead
        </button>
      </ShareButton>
      {isTooLong && (
        <Dialog title={`Too long for a ${SHARED_AS}`} onClose={() => setTooLong(false)}>
          <p>This game has too many moves to fit in a {SHARED_AS}. Send it as a file instead.</p>
          <button type="button" class="btn primary" onClick={() => downloadReplay(replay)}>
            Download it
          </button>
        </Dialog>
      )}
    </>
  );
}
