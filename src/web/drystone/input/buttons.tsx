import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../../../controls/actions.ts";
import type { GameLoop } from "../../../controls/game-loop.ts";
import { Icon } from "../../shell/icon.tsx";

interface ActionButtonProps {
  readonly loop: GameLoop;
  readonly action: Action;
  readonly label: string;
  readonly look: string;
  readonly isIdle?: boolean;
  readonly children: ComponentChildren;
}

/** Acts like a key: as it goes down, and for as long as it is held. */
export function ActionButton({
  loop,
  action,
  label,
  look,
  isIdle,
  children,
}: ActionButtonProps): JSX.Element {
  const release = (event: Event): void => loop.release(action, event.timeStamp);
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      aria-disabled={isIdle}
      onPointerDown={(event) => event.button === 0 && loop.press(action, event.timeStamp)}
      onPointerUp={release}
      onPointerLeave={release}
      // A click that no pointer made comes from Enter or from a screen reader.
      onClick={(event) => event.detail === 0 && loop.tap(action, event.timeStamp)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}

export function ThumbButtons({ loop }: { loop: GameLoop }): JSX.Element {
  return (
    <div class="thumbs">
      <ActionButton loop={loop} action="left" label="Left" look="btn">
        <Icon name="back" />
      </ActionButton>
      <ActionButton loop={loop} action="soft" label="Down" look="btn">
        <Icon name="down" />
      </ActionButton>
      <ActionButton loop={loop} action="right" label="Right" look="btn">
        <Icon name="forward" />
      </ActionButton>
      <ActionButton loop={loop} action="cw" label="Turn" look="btn turn">
        Turn
      </ActionButton>
      <ActionButton loop={loop} action="hard" label="Drop" look="btn primary">
        Drop
      </ActionButton>
    </div>
  );
}
