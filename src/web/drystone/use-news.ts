import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import type { DrystoneView } from "../../games/drystone/types.ts";
import type { Match } from "../../match/match.ts";
import { useWatcher } from "../shell/use-view.ts";

export type News = RefObject<DrystoneView | null>;

/** The last view in which something happened. It waits here for a commentary that comes late. */
export function useNews(match: Match<DrystoneView>): News {
  const news = useRef<DrystoneView | null>(null);
  useWatcher(match, (view, change) => {
    if (change !== "jump" && view.events.length > 0) news.current = view;
  });
  return news;
}
