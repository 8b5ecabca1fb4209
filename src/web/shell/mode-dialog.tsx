import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Options } from "../../engine/replay.ts";
import { BotLink } from "./bot-link.tsx";
import { Dialog } from "./dialog.tsx";
import { Choice } from "./fields.tsx";
import { LastGameButton } from "./last-game.tsx";
import { usePlay } from "./play.ts";

/** Picks the mode and options of a new game. */
export function ModeDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { entry, face, match, restart } = usePlay();
  const [options, setOptions] = useState(match.options);

  function change(changed: Options): void {
    const given = Object.entries({ ...options, ...changed }).filter(
      ([, value]) => value !== undefined,
    );
    setOptions(Object.fromEntries(given));
  }

  function start(event: Event): void {
    event.preventDefault();
    onClose();
    restart(options);
  }

  return (
    <Dialog title="Choose your game" onClose={onClose}>
      <form onSubmit={start}>
        <Choice
          legend="Mode"
          choices={entry.modes}
          value={options.mode ?? ""}
          onChange={(mode) => change({ mode })}
        />
        {face.OptionFields && <face.OptionFields options={options} onChange={change} />}
        <button type="submit" class="btn primary">
          Start
        </button>
      </form>
      <BotLink entry={entry} mode={options.mode} onFollow={onClose} />
      <LastGameButton match={match} />
    </Dialog>
  );
}
