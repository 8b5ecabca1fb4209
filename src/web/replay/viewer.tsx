import type { JSX } from "preact";
import type { Playback } from "../../match/playback.ts";
import { uiOf } from "../game-uis.ts";
import { PlayContext } from "../shell/play.ts";
import { Tool } from "../shell/tools.tsx";
import { Trouble } from "../shell/trouble.tsx";
import { useAwaited } from "../shell/use-awaited.ts";
import { Deck } from "./deck.tsx";
import { takeOver } from "./take-over.ts";
import { ReplayTools } from "./viewer-tools.tsx";

interface ViewerProps {
  readonly playback: Playback;
  /** It stands under the title. */
  readonly occasion?: string;
}

/** A playback on its game's own screen, over a strip of controls. It fills the window. */
export function Viewer({ playback, occasion }: ViewerProps): JSX.Element | null {
  const { entry } = playback;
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
      <Tool icon="fork" label="Take over" onClick={() => takeOver(playback.soFar)} />
      <ReplayTools replay={playback.replay} />
    </>
  );
  const actions = (
    <>
      <button type="button" class="btn primary" onClick={restart}>
        Watch again
      </button>
      <ReplayTools replay={playback.replay} />
    </>
  );
  return (
    <PlayContext.Provider value={{ entry, ui, match: playback, occasion, tools, actions, restart }}>
      <div class="viewer">
        <div class={`page ${ui.className}`}>
          <ui.Screen match={playback} />
        </div>
        <Deck playback={playback} />
      </div>
    </PlayContext.Provider>
  );
}
