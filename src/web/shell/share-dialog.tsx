// The ways to pass a game on: as a result, a challenge, a link or a file.
import type { ComponentChildren, JSX } from "preact";
import type { Replay } from "../../engine/replay.ts";
import { infoOf, modeOf } from "../../games/catalogue.ts";
import { packReplay } from "../../match/replay-code.ts";
import { challengeTo } from "../../match/request.ts";
import type { Result } from "../../match/result.ts";
import { challengeText } from "../../narration/sharing.ts";
import { ShareDay, useDay } from "../daily/share-day.tsx";
import { hrefOf } from "./address.ts";
import { Dialog } from "./dialog.tsx";
import { downloadReplay } from "./files.tsx";
import { hrefToPlay } from "./game-address.ts";
import { Icon } from "./icon.tsx";
import { SHARED_AS, ShareButton } from "./share.tsx";

/** About an hour of Drystone. Packing more would hold up the page, for a link too long to send. */
const MOST_MOVES_IN_A_LINK = 50_000;

export function fitsInLink({ moves }: Replay): boolean {
  return moves.length <= MOST_MOVES_IN_A_LINK;
}

/** The address of a page, with the whole replay in it. */
export function hrefHolding(page: string, replay: Replay): string {
  return hrefOf(page, [["code", packReplay(replay)]]);
}

function ShareDaily({ date }: { date: string }): JSX.Element {
  return <ShareDay day={useDay(date)} />;
}

function Way({ note, children }: { note: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="share-way">
      {children}
      <small>{note}</small>
    </div>
  );
}

interface ShareDialogProps {
  readonly replay: Replay;
  /** What a friend has to beat. */
  readonly figure: number | null;
  /** For a game in the player's own records. */
  readonly result?: Result;
  onClose(): void;
}

export function ShareDialog({ replay, figure, result, onClose }: ShareDialogProps): JSX.Element {
  const entry = infoOf(replay.game);
  return (
    <Dialog title="Share this game" onClose={onClose}>
      {result?.daily && !result.practice && (
        <Way note="The day’s stars and your streak. It spoils nothing.">
          <ShareDaily date={result.daily} />
        </Way>
      )}
      <Way note="They meet the same luck, and see what to beat.">
        <ShareButton
          label="Challenge a friend"
          message={() => ({
            text: challengeText(entry, modeOf(entry, replay.options.mode), figure),
            href: hrefToPlay(challengeTo(replay, figure)),
          })}
        />
      </Way>
      {fitsInLink(replay) ? (
        <Way note={`The ${SHARED_AS} holds every move, and needs no server.`}>
          <ShareButton
            label={SHARED_AS === "code" ? "Code for the replay" : "Link to the replay"}
            message={() => ({ href: hrefHolding("replay", replay) })}
          />
        </Way>
      ) : (
        <Way note={`This game has too many moves to fit in a ${SHARED_AS}. Send it as a file.`} />
      )}
      <Way note="A file to keep, or to open in the terminal.">
        <button type="button" class="btn" onClick={() => downloadReplay(replay)}>
          <Icon name="download" />
          Download the replay
        </button>
      </Way>
    </Dialog>
  );
}
