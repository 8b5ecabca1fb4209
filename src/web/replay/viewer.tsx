import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Replay } from "../../engine/replay.ts";
import { infoOf } from "../../games/catalogue.ts";
import { uiOf } from "../game-uis.ts";
import { downloadReplay } from "../shell/files.tsx";
import { PlayContext } from "../shell/play.ts";
import { ShareDialog } from "../shell/share-dialog.tsx";
import { Tool } from "../shell/tools.tsx";
import { Trouble } from "../shell/trouble.tsx";
import { useAwaited } from "../shell/use-awaited.ts";
import { Deck } from "./deck.tsx";
import { openReview, takeOver } from "./source.ts";
import type { OpenReplay } from "./use-opening.ts";

/** What can be done with a whole replay: have it reviewed, or take it away as a file or a link. */
function ReplayTools({ replay, onShare }: { replay: Replay; onShare(): void }): JSX.Element {
  return (
    <>
      {infoOf(replay.game).hasCoach && (
        <Tool icon="review" label="Review" onClick={() => openReview(replay)} />
      )}
      <Tool icon="download" label="Download" onClick={() => downloadReplay(replay)} />
      <Tool icon="share" label="Share" onClick={onShare} />
    </>
  );
}

/** A playback on its game's own screen, over a strip of controls. It fills the window. */
export function Viewer({ playback, result, occasion }: OpenReplay): JSX.Element | null {
  const { entry, replay, figure } = playback;
  const [isSharing, setSharing] = useState(false);
  const { value, error } = useAwaited(
    async () => ({ playback, ui: await uiOf(entry.id) }),
    [playback],
  );
  if (error)
    return <Trouble>This game could not be fetched. Check the connection, and reload.</Trouble>;
  if (value?.playback !== playback || !value.ui) return null;
  const { ui } = value;

  function restart(): void {
    playback.play();
    // The deck hears of this, and starts its clock.
    playback.seek(0);
  }
  const tools = (
    <>
      <Tool
        icon="fork"
        label="Take over"
        onClick={() => takeOver(playback.soFar, playback.seating)}
      />
      <ReplayTools replay={replay} onShare={() => setSharing(true)} />
    </>
  );
  const actions = (
    <>
      <button type="button" class="btn primary" onClick={restart}>
        Watch again
      </button>
      <ReplayTools replay={replay} onShare={() => setSharing(true)} />
    </>
  );
  return (
    <PlayContext.Provider value={{ entry, ui, match: playback, occasion, tools, actions, restart }}>
      <div class="viewer">
        <div class={`page ${ui.className}`}>
          <ui.Screen match={playback} />
          {isSharing && (
            <ShareDialog
              replay={replay}
              figure={figure}
              result={result}
              onClose={() => setSharing(false)}
            />
          )}
        </div>
        <Deck playback={playback} />
      </div>
    </PlayContext.Provider>
  );
}
