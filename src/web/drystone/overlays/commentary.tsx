import type { JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";
import type { DrystoneView } from "../../../games/drystone/types.ts";
import { drystoneNarrator } from "../../../narration/drystone.ts";
import { told } from "../../../narration/narrator.ts";
import type { ScreenProps } from "../../shell/face.ts";
import { useWatcher } from "../../shell/use-view.ts";
import { later } from "../chores.ts";
import { useAnnouncer } from "./use-announcer.tsx";

/** Each move's sentence, for a screen reader. */
export function Commentary({ match }: ScreenProps<DrystoneView>): JSX.Element {
  const [region, say] = useAnnouncer();
  const eventful = useRef(match.view);
  const tell = useCallback(() => say(told(drystoneNarrator, eventful.current)), []);
  useWatcher(match, (view, change) => {
    if (change === "jump" || view.events.length === 0) return;
    eventful.current = view;
    later(tell);
  });
  return region;
}
