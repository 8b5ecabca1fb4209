import type { JSX } from "preact";
import { useCallback, useEffect } from "preact/hooks";
import type { DrystoneView } from "../../../games/drystone/types.ts";
import { drystoneNarrator } from "../../../narration/drystone.ts";
import { told } from "../../../narration/narrator.ts";
import type { ScreenProps } from "../../shell/game-ui.ts";
import { useWatcher } from "../../shell/use-view.ts";
import { later } from "../chores.ts";
import type { News } from "../use-news.ts";
import { useAnnouncer } from "./use-announcer.tsx";

interface CommentaryProps extends ScreenProps<DrystoneView> {
  readonly news: News;
}

/** Each move's sentence, for a screen reader. */
export function Commentary({ match, news }: CommentaryProps): JSX.Element {
  const [region, say] = useAnnouncer();
  const tell = useCallback((): void => {
    if (news.current) say(told(drystoneNarrator, news.current));
  }, []);
  useEffect(tell, []);
  useWatcher(match, (view, change) => {
    if (change !== "jump" && view.events.length > 0) later(tell);
  });
  return region;
}
