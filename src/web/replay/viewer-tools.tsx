import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Replay, writeReplay } from "../../engine/replay.ts";
import type { Playback } from "../../match/playback.ts";
import { packReplay } from "../../match/replay-code.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { Dialog } from "../shell/dialog.tsx";
import { download } from "../shell/download.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import { ShareButton } from "../shell/share.tsx";
import { Tool } from "../shell/tools.tsx";

/** About an hour of Drystone. Packing more would hold up the page, for a link too long to send. */
const MOST_MOVES_IN_A_LINK = 50_000;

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

/** The ways to take a replay away: as a file, and as a link. */
export function Keepsakes({ replay }: { replay: Replay }): JSX.Element {
  const [isTooLong, setTooLong] = useState(false);
  const save = (): void => download(`${replay.game}-${replay.score}.json`, writeReplay(replay));
  function link(): { href: string } | null {
    if (replay.moves.length <= MOST_MOVES_IN_A_LINK)
      return { href: hrefOf("replay", [["code", packReplay(replay)]]) };
    setTooLong(true);
    return null;
  }
  return (
    <>
      <Tool icon="download" label="Download" onClick={save} />
      <ShareButton label="Share" look="btn quiet" message={link} />
      {isTooLong && (
        <Dialog title="Too long for a link" onClose={() => setTooLong(false)}>
          <p>This game has too many moves to fit in a link. Send it as a file instead.</p>
          <button type="button" class="btn primary" onClick={save}>
            Download it
          </button>
        </Dialog>
      )}
    </>
  );
}
