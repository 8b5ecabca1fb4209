import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { writeOptions } from "../../engine/options.ts";
import { drystoneEntry } from "../../games/drystone/entry.ts";
import { MODES } from "../../games/drystone/modes.ts";
import { firstFacing, INITIALS, STONES } from "../../games/drystone/stones.ts";
import type { DrystoneMode, Initial } from "../../games/drystone/types.ts";
import { CELL, placedAt } from "../boards/wall-geometry.ts";
import { Stone } from "../boards/wall-parts.tsx";
import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { Dialog } from "../shell/dialog.tsx";
import { Choice } from "../shell/fields.tsx";
import { SHARED_AS, ShareButton } from "../shell/share.tsx";
import type { Drawing } from "./drawing.ts";
import { positionOf } from "./position.ts";
import "./practice-dialog.css";

const { game, modes } = drystoneEntry;

// These outlive the page, so that Back from the game finds them as they were.
const mode = signal<DrystoneMode>("calm");
const queue = signal("");

function StoneButton({ stone }: { stone: Initial }): JSX.Element {
  const { cells, width, height } = firstFacing(stone);
  return (
    <button
      type="button"
      aria-label={`Add ${STONES[stone].name}`}
      title={STONES[stone].name}
      onClick={() => {
        queue.value += stone;
      }}
    >
      <svg viewBox={`0 ${-2 * CELL} ${3 * CELL} ${2 * CELL}`} aria-hidden="true">
        <g transform={placedAt([(3 - width) / 2, (2 - height) / 2])}>
          <Stone type={stone} seed={1} cells={cells} />
        </g>
      </svg>
      {stone}
    </button>
  );
}

function QueueField(): JSX.Element {
  return (
    <div class="lines-queue">
      <label class="label" for="lines-queue">
        First stones
      </label>
      {INITIALS.map((stone) => (
        <StoneButton key={stone} stone={stone} />
      ))}
      <input
        id="lines-queue"
        type="text"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        placeholder="Pick some, or leave it to chance"
        value={queue.value}
        onInput={({ currentTarget }) => {
          queue.value = currentTarget.value;
        }}
      />
    </div>
  );
}

interface PracticeDialogProps {
  readonly drawing: Drawing;
  onClose(): void;
}

/** Sets up a game of Drystone on the drawing, to play or to share. */
export function PracticeDialog({ drawing, onClose }: PracticeDialogProps): JSX.Element {
  const position = positionOf(drawing, mode.value, queue.value);
  const isRefused = typeof position === "string";

  async function play(event: Event): Promise<void> {
    event.preventDefault();
    if (isRefused) return;
    // The address alone would go on with an earlier try at this position.
    await arcade.open({ game: game.id, options: position, isNew: true });
    location.assign(hrefOf(game.id, writeOptions(position)));
  }

  return (
    <Dialog title="Play Drystone here" onClose={onClose}>
      <form class="lines-practice" onSubmit={play}>
        <QueueField />
        <Choice
          legend="Mode"
          choices={modes.map(({ id, title }) => ({ id: id as DrystoneMode, title }))}
          value={mode.value}
          onChange={(id) => {
            mode.value = id;
          }}
        />
        <p>
          {modes.find(({ id }) => id === mode.value)?.summary}. Complete lines are taken out first.{" "}
          {MODES[mode.value].buckets
            ? "You start with a bucket of mortar."
            : "For a bucket of mortar, pick Repair."}
        </p>
        <p role="alert">{isRefused && position}</p>
        <div class="dialog-actions">
          <ShareButton
            label={`Share ${SHARED_AS}`}
            message={() =>
              isRefused
                ? null
                : { href: hrefOf(game.id, writeOptions({ ...position, rules: game.version })) }
            }
          />
          <button type="submit" class="btn primary" aria-disabled={isRefused}>
            Play
          </button>
        </div>
      </form>
    </Dialog>
  );
}
