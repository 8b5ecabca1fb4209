import type { JSX } from "preact";
import { loadEntry } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import { dailyReport } from "../../narration/sharing.ts";
import { arcade } from "./arcade.ts";
import { hrefToPlay } from "./game-address.ts";
import { ShareButton } from "./share.tsx";
import { useAwaited } from "./use-awaited.ts";

interface ShareDailyProps {
  readonly entry: GameInfo;
  readonly date: string;
  readonly score: number;
}

export function ShareDaily({ entry, date, score }: ShareDailyProps): JSX.Element {
  const { id } = entry;
  const version = useAwaited(() => loadEntry(id), [id]).value?.game.version;
  return (
    <ShareButton
      label="Share result"
      message={() => ({
        text: dailyReport(entry, date, score, arcade.records.streak(id)),
        href: hrefToPlay({ game: id, daily: date, options: { rules: version } }),
      })}
    />
  );
}
