import { useLayoutEffect, useState } from "preact/hooks";
import { revealOf } from "../../games/tinselmoth/street.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import type { Match } from "../../match/match.ts";
import { prefersStillness } from "../shell/motion.ts";
import { useWatcher } from "../shell/use-view.ts";
import { soundEvents, soundFlight } from "./sounds.ts";
import { flightTime, type Story, settled } from "./story.ts";

/** The story so far, and the function that takes it to its next beat. */
export function useStory(match: Match<TinselmothView>): [Story, () => void] {
  const [story, setStory] = useState(() => settled(match.view));
  const [latest, setLatest] = useState(match.view);

  function arrive(view: TinselmothView): void {
    const reveal = revealOf(view);
    // Nobody is there to go on from the last round of a watched game.
    const waits = reveal && view.phase === "guard" && !(view.over && match.isWatched);
    setStory(waits ? { beat: "outcome", view, reveal } : settled(view));
    soundEvents(view.events.filter((event) => !waits || event.type !== "roll"));
  }

  function goOn(): void {
    if (story.beat === "flight") {
      arrive(latest);
    } else {
      setStory(settled(latest));
      soundEvents(latest.events.filter((event) => event.type === "roll"));
    }
  }

  useWatcher(match, (view, change) => {
    const reveal = revealOf(view);
    setLatest(view);
    if (change === "jump") {
      setStory(settled(view));
    } else if (reveal && !prefersStillness()) {
      setStory({ beat: "flight", view: latest, reveal });
      soundFlight();
    } else {
      arrive(view);
    }
  });

  useLayoutEffect(() => {
    if (story.beat !== "flight" || !story.reveal) return;
    const timer = setTimeout(goOn, flightTime(story.reveal));
    return () => clearTimeout(timer);
  }, [story]);

  return [story, goOn];
}
