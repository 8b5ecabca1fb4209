import type { ComponentChildren, JSX } from "preact";
import type { Replay } from "../../engine/replay.ts";
import type { Result } from "../../match/result.ts";
import { challengeText } from "../../narration/sharing.ts";
import { Dialog } from "./dialog.tsx";
import { hrefToPlay } from "./game-address.ts";
import { Icon } from "./icon.tsx";
import { usePlay } from "./play.ts";
import { downloadReplay, ShareReplay } from "./replay-link.tsx";
import { SHARED_AS, ShareButton } from "./share.tsx";
import { ShareDaily } from "./share-daily.tsx";

interface ShareDialogProps {
  readonly result: Result;
  readonly replay: Replay;
  onClose(): void;
}

/** A daily challenge is sent as such, so that it is the friend's one try as well. */
function challengeHref({ daily, figure }: Result, { game, seed, rules, options }: Replay): string {
  const luck = daily ? { daily } : { seed };
  return hrefToPlay({ game, options: { ...options, rules }, ...luck, beat: figure ?? undefined });
}

function Way({ note, children }: { note: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="share-way">
      {children}
      <small>{note}</small>
    </div>
  );
}

export function ShareDialog({ result, replay, onClose }: ShareDialogProps): JSX.Element {
  const { entry, match } = usePlay();
  const { daily, practice, score, figure } = result;
  return (
    <Dialog title="Share this game" onClose={onClose}>
      {daily && !practice && (
        <Way note="Your score and streak. It spoils nothing.">
          <ShareDaily entry={entry} date={daily} score={score} />
        </Way>
      )}
      <Way note="They meet the same luck, and see what to beat.">
        <ShareButton
          label="Challenge a friend"
          message={() => ({
            text: challengeText(entry, match.mode, figure),
            href: challengeHref(result, replay),
          })}
        />
      </Way>
      <Way note={`The ${SHARED_AS} holds every move, and needs no server.`}>
        <ShareReplay
          label={SHARED_AS === "code" ? "Code for the replay" : "Link to the replay"}
          replay={replay}
        />
      </Way>
      <Way note="A file to keep, or to open in the terminal.">
        <button type="button" class="btn" onClick={() => downloadReplay(replay)}>
          <Icon name="download" />
          Download the replay
        </button>
      </Way>
    </Dialog>
  );
}
