import { useLayoutEffect, useState } from "preact/hooks";
import type { Clue, RevealEvent, TinselmothView } from "../../games/tinselmoth/types.ts";
import type { Match } from "../../match/match.ts";
import { prefersStillness } from "../shell/motion.ts";
import { useWatcher } from "../shell/use-view.ts";
import { soundEvents, soundFlight } from "./sounds.ts";

/**
 * How far the telling has got. One move both ends a round and begins the next, so the screen lags
 * behind the match: through his `flight`, and at the `outcome` until the player goes on.
 */
export type Beat = "choice" | "flight" | "outcome" | "reward" | "result";

export interface Story {
  readonly beat: Beat;
  /** The view to draw. During his flight it is still the one before the move. */
  readonly view: TinselmothView;
  /** The round that is being told, if one is. */
  readonly reveal?: RevealEvent;
}

const SWOOP_MS = 400;

/** In milliseconds: one swoop to each house that he visits, and one for the player to take post. */
export function flightTime({ aimed, target }: RevealEvent): number {
  return SWOOP_MS * (aimed === target ? 2 : 3);
}

/** A Clue stays on the street until he has landed. */
export function shownClue({ beat, view }: Story): Clue | null {
  return beat === "choice" || beat === "flight" ? view.clue : null;
}

function revealIn(view: TinselmothView): RevealEvent | undefined {
  return view.events.find((event) => event.type === "reveal");
}

/** A view with nothing left to tell. */
function settled(view: TinselmothView): Story {
  if (view.over) return { beat: "result", view };
  return view.phase === "reward"
    ? { beat: "reward", view, reveal: revealIn(view) }
    : { beat: "choice", view };
}

/** The story so far, and the function that takes it to its next beat. */
export function useStory(match: Match<TinselmothView>): [Story, () => void] {
  const [story, setStory] = useState(() => settled(match.view));
  const [latest, setLatest] = useState(match.view);

  function arrive(view: TinselmothView): void {
    const reveal = revealIn(view);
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
    const reveal = revealIn(view);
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
