import type { JSX } from "preact";
import type { Entry } from "../../games/entry.ts";
import { dailyReport } from "../../narration/sharing.ts";
import { arcade } from "./arcade.ts";
import { hrefToPlay } from "./game-address.ts";
import { ShareButton } from "./share.tsx";

interface ShareDailyProps {
  readonly entry: Entry;
  readonly date: string;
  readonly score: number;
}

export function ShareDaily({ entry, date, score }: ShareDailyProps): JSX.Element {
  const { id, version } = entry.game;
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
