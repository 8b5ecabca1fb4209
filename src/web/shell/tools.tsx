import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icon.tsx";
import { ModeDialog } from "./mode-dialog.tsx";
import { usePlay } from "./play.ts";

/** Shows the mode, and opens the choice of another. */
export function ModeButton({ look }: { look: string }): JSX.Element {
  const { match } = usePlay();
  const [isChoosing, setChoosing] = useState(false);
  return (
    <>
      <button
        type="button"
        class={look}
        aria-label={`Mode: ${match.mode.title}`}
        onClick={() => setChoosing(true)}
      >
        {match.mode.title}
        <Icon name="down" />
      </button>
      {isChoosing && <ModeDialog onClose={() => setChoosing(false)} />}
    </>
  );
}

/** The buttons that every game has. A screen gives them a row or a column, with room for four. */
export function Tools(): JSX.Element {
  const { restart } = usePlay();
  return (
    <div class="tools">
      <button type="button" class="btn quiet" onClick={() => restart()}>
        <Icon name="again" />
        <span>New game</span>
      </button>
      <ModeButton look="btn quiet" />
    </div>
  );
}
