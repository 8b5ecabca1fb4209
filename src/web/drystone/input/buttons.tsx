import type { ComponentChildren, JSX } from "preact";
import type { Action } from "../../../controls/actions.ts";
import type { Pilot } from "../../../controls/pilot.ts";
import { Icon } from "../../shell/icon.tsx";

interface ActionButtonProps {
  readonly pilot: Pilot;
  readonly action: Action;
  readonly label: string;
  readonly look: string;
  readonly isIdle?: boolean;
  readonly children: ComponentChildren;
}

/** Acts like a key: as it goes down, and for as long as it is held. */
export function ActionButton({
  pilot,
  action,
  label,
  look,
  isIdle,
  children,
}: ActionButtonProps): JSX.Element {
  const release = (event: Event): void => pilot.release(action, event.timeStamp);
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      aria-disabled={isIdle}
      onPointerDown={(event) => event.button === 0 && pilot.press(action, event.timeStamp)}
      onPointerUp={release}
      onPointerLeave={release}
      // A click that no pointer made comes from Enter or from a screen reader.
      onClick={(event) => event.detail === 0 && pilot.tap(action, event.timeStamp)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}

export function ThumbButtons({ pilot }: { pilot: Pilot }): JSX.Element {
  return (
    <div class="thumbs">
      <ActionButton pilot={pilot} action="left" label="Left" look="btn">
        <Icon name="back" />
      </ActionButton>
      <ActionButton pilot={pilot} action="soft" label="Down" look="btn">
        <Icon name="down" />
      </ActionButton>
      <ActionButton pilot={pilot} action="right" label="Right" look="btn">
        <Icon name="forward" />
      </ActionButton>
      <ActionButton pilot={pilot} action="cw" label="Turn" look="btn turn">
        Turn
      </ActionButton>
      <ActionButton pilot={pilot} action="hard" label="Drop" look="btn primary">
        Drop
      </ActionButton>
    </div>
  );
}
