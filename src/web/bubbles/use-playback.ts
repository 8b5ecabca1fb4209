import { useEffect, useRef, useState } from "preact/hooks";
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

interface Playback {
  /** The moves whose animations are running, oldest first. They overlap, so input never waits. */
  readonly playing: readonly Timeline[];
  /** The points of the bubbles that have yet to be seen popping. */
  readonly uncounted: number;
}

const AT_REST: Playback = { playing: [], uncounted: 0 };

/** Plays out each move of the match along its timeline. */
export function usePlayback(match: Match<BubblesView>): Playback {
  const [playback, setPlayback] = useState(AT_REST);
  const timers = useRef<number[]>([]);

  function later(at: number, change: (now: Playback) => Partial<Playback>): void {
    timers.current.push(
      window.setTimeout(setPlayback, at, (now: Playback) => ({ ...now, ...change(now) })),
    );
  }

  function stopTimers(): void {
    for (const timer of timers.current.splice(0)) clearTimeout(timer);
  }

  function animate(timeline: Timeline): void {
    const { pop, pops, landing } = timeline;
    const points = pop?.points ?? 0;
    setPlayback((now) => ({
      playing: [...now.playing, timeline],
      uncounted: now.uncounted + points,
    }));
    for (const { at } of pops) {
      later(at, (now) => ({ uncounted: now.uncounted - points / pops.length }));
    }
    const end = Math.max(landing?.at ?? 0, pops.at(-1)?.at ?? 0) + AFTERGLOW;
    later(end, (now) => ({ playing: now.playing.filter((each) => each !== timeline) }));
  }

  useEffect(() => stopTimers, []);
  useWatcher(match, (view, change) => {
    if (change === "jump") {
      stopTimers();
      setPlayback(AT_REST);
      return;
    }
    const timeline = timelineOf(view);
    playSounds(timeline);
    if (timeline.pop) buzz(POP_BUZZ * timeline.pop.lines);
    if (!prefersStillness()) animate(timeline);
  });
  return playback;
}
