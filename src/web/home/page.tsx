import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { bubblesEntry } from "../../games/bubbles/entry.ts";
import { drystoneEntry } from "../../games/drystone/entry.ts";
import type { Entry } from "../../games/entry.ts";
import { tinselmothEntry } from "../../games/tinselmoth/entry.ts";
import { CardArt as BubblesArt } from "../bubbles/card-art.tsx";
import { isNewcomer, LESSON_HREF } from "../bubbles/newcomer.ts";
import { DailyStrip } from "../daily/strip.tsx";
import { CardArt as DrystoneArt } from "../drystone/card-art.tsx";
import { useServer } from "../ranked/server.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { Bar } from "../shell/bar.tsx";
import { useAwaited } from "../shell/use-awaited.ts";
import { CardArt as TinselmothArt } from "../tinselmoth/card-art.tsx";
import { CardRules } from "./card-rules.tsx";
import { GameCard } from "./game-card.tsx";
import "./page.css";

export function Page(): JSX.Element | null {
  const unfinished = useAwaited(() => arcade.unfinished(), []);
  const hasServer = useServer();
  const [explained, explain] = useState<Entry | null>(null);
  // Waiting for the saves spares a button that changes under the finger.
  if (!unfinished.value && !unfinished.error) return null;
  const shared = { unfinished: unfinished.value ?? [], onRules: explain };
  return (
    <>
      <div class="page home">
        <Bar isHome />
        <main>
          <GameCard
            entry={bubblesEntry}
            scenery="sea night"
            Art={BubblesArt}
            lessonHref={isNewcomer() ? LESSON_HREF : undefined}
            {...shared}
          />
          <GameCard entry={tinselmothEntry} scenery="town night" Art={TinselmothArt} {...shared} />
          <GameCard entry={drystoneEntry} scenery="hill" Art={DrystoneArt} {...shared} />
        </main>
        <DailyStrip />
        <nav aria-label="More">
          <a href={hrefOf("records")}>Records</a>
          <a href={hrefOf("lines")}>Line counter</a>
          {hasServer && <a href={hrefOf("leaderboard")}>Leaderboard</a>}
        </nav>
      </div>
      {explained && <CardRules entry={explained} onClose={() => explain(null)} />}
    </>
  );
}
