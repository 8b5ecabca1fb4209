import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Options } from "../../engine/replay.ts";
import { modeOf } from "../../games/catalogue.ts";
import { rankedTerms } from "../../narration/ranking.ts";
import { BotLink } from "./bot-link.tsx";
import { Dialog } from "./dialog.tsx";
import { Choice, Toggle } from "./fields.tsx";
import { hrefToPlay } from "./game-address.ts";
import { LastGameButton } from "./heading.tsx";
import { usePlay } from "./play.ts";
import { useServer } from "./server.ts";
import { unfinishedIn, useUnfinished } from "./use-unfinished.ts";

/** Picks the mode and options of a new game. */
export function ModeDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { entry, ui, match, flow, restart } = usePlay();
  const wasRanked = flow?.isRanked ?? false;
  const [options, setOptions] = useState(match.options);
  const [wantsRanked, setWantsRanked] = useState(wasRanked);
  const hasServer = useServer() || wasRanked;
  const canBeRanked = hasServer && modeOf(entry, options.mode).rankedBy !== "nothing";
  const isRanked = canBeRanked && wantsRanked;
  const begun = unfinishedIn(useUnfinished(), entry.id, modeOf(entry, options.mode).id, isRanked);
  const other = begun?.bookmark === flow?.bookmark ? undefined : begun;

  function change(changed: Options): void {
    const given = Object.entries({ ...options, ...changed }).filter(
      ([, value]) => value !== undefined,
    );
    setOptions(Object.fromEntries(given));
  }

  function start(event: Event): void {
    event.preventDefault();
    onClose();
    restart(options, isRanked);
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
        <div class="mode-options">
          {canBeRanked && (
            <Toggle
              label="Ranked"
              note={rankedTerms(modeOf(entry, options.mode))}
              checked={wantsRanked}
              onChange={setWantsRanked}
            />
          )}
          {ui.OptionFields && !isRanked && <ui.OptionFields options={options} onChange={change} />}
        </div>
        <div class="dialog-actions">
          {other && (
            <a class="btn primary" href={hrefToPlay(other)} onClick={onClose}>
              Continue my {isRanked && "ranked"} game
            </a>
          )}
          <button type="submit" class={other ? "btn" : "btn primary"}>
            {other ? "Start a new one" : "Start"}
          </button>
          <BotLink entry={entry} mode={options.mode} onFollow={onClose} />
          {flow?.arrival.lastGame?.bookmark !== other?.bookmark && <LastGameButton />}
        </div>
      </form>
    </Dialog>
  );
}
