import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Playback } from "../../match/playback.ts";
import { numeral } from "../../narration/figures.ts";
import { told } from "../../narration/narrator.ts";
import { narratorOf } from "../../narration/narrators.ts";
import { Icon, IconButton } from "../shell/icon.tsx";
import { useWatcher } from "../shell/use-view.ts";
import { usePlayer, usePlayerKeys } from "./use-player.ts";
import "../shell/styles/range.css";
import "./deck.css";

/** The latest sentence stays through moves with nothing to tell, such as a stone's fall. */
function useSentence(playback: Playback): string {
  const narrator = narratorOf(playback.entry);
  const [sentence, setSentence] = useState(() => told(narrator, playback.view));
  useWatcher(playback, (view, change) => {
    const words = told(narrator, view);
    if (words || change === "jump") setSentence(words);
  });
  return sentence;
}

/** The strip of controls under a watched game. */
export function Deck({ playback }: { playback: Playback }): JSX.Element {
  const player = usePlayer(playback);
  usePlayerKeys(player);
  const sentence = useSentence(playback);
  const { turn, turns, isPlaying, speed, mode } = playback;
  return (
    <section class="deck night" aria-label="Replay controls">
      {/* The game's own screen announces it. */}
      <p class="deck-sentence">{sentence || `A replay, in ${mode.title}.`}</p>
      <div class="deck-buttons">
        <IconButton icon="previous" label="Step back" onClick={() => player.step(-1)} />
        <button
          type="button"
          class="icon-btn deck-play"
          aria-label={isPlaying ? "Pause" : "Play"}
          aria-keyshortcuts="Space"
          onClick={player.toggle}
        >
          <Icon name={isPlaying ? "pause" : "play"} />
        </button>
        <IconButton icon="next" label="Step on" onClick={() => player.step(1)} />
      </div>
      <div class="deck-seek">
        <input
          type="range"
          class="range"
          aria-label="Turn"
          aria-valuetext={`${numeral(turn)} of ${numeral(turns)}`}
          min={0}
          max={turns}
          value={turn}
          style={{ "--done": `${(100 * turn) / Math.max(1, turns)}%` }}
          onInput={({ currentTarget }) => player.seek(currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{`${numeral(turn)} / ${numeral(turns)}`}</span>
      </div>
      <button
        type="button"
        class="icon-btn deck-speed"
        aria-label={`Speed: ${speed}×`}
        onClick={player.cycleSpeed}
      >
        {speed}×
      </button>
      <p class="deck-keys" aria-hidden="true">
        <kbd>Space</kbd> play <kbd>←</kbd>
        <kbd>→</kbd> step <kbd>↓</kbd>
        <kbd>↑</kbd> speed
      </p>
    </section>
  );
}
