import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { BubblesView } from "../../games/bubbles/types.ts";
import type { Match } from "../../match/match.ts";
import { prefersStillness } from "../shell/motion.ts";
import { buzz } from "../shell/sound.ts";
import { useWatcher } from "../shell/use-view.ts";
import { playSounds } from "./sounds.ts";
import { type Timeline, timelineOf } from "./timeline.ts";

/** How long a move's last effect takes to fade. */
const AFTERGLOW = 600;
const POP_BUZZ = 15;

/** Signals, so that a change draws again only the small part of the screen that shows it. */
interface Playback {
  /** The moves whose animations are running, oldest first. They overlap, so input never waits. */
  readonly playing: ReadonlySignal<readonly Timeline[]>;
  /** The points of the bubbles that have yet to be seen popping. */
  readonly uncounted: ReadonlySignal<number>;
}

/** Plays out each move of the match along its timeline. */
export function usePlayback(match: Match<BubblesView>): Playback {
  const playing = useSignal<readonly Timeline[]>([]);
  const uncounted = useSignal(0);
  const timers = useRef<number[]>([]);

  function later(at: number, change: () => void): void {
    timers.current.push(window.setTimeout(change, at));
  }

  function stop(): void {
    for (const timer of timers.current.splice(0)) clearTimeout(timer);
    playing.value = [];
    uncounted.value = 0;
  }

  function animate(timeline: Timeline): void {
    const { pop, pops, landing } = timeline;
    const points = pop?.points ?? 0;
    playing.value = [...playing.value, timeline];
    uncounted.value += points;
    for (const { at } of pops) {
      later(at, () => {
        uncounted.value -= points / pops.length;
      });
    }
    later(Math.max(landing?.at ?? 0, pops.at(-1)?.at ?? 0) + AFTERGLOW, () => {
      playing.value = playing.value.filter((each) => each !== timeline);
    });
  }

  useEffect(() => stop, []);
  useWatcher(match, (view, change) => {
    if (change === "jump") return stop();
    const timeline = timelineOf(view);
    playSounds(timeline);
    if (timeline.pop) buzz(POP_BUZZ * timeline.pop.lines);
    if (!prefersStillness()) animate(timeline);
  });
  return { playing, uncounted };
}
