import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalogue } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import { DailyStrip } from "../daily/strip.tsx";
import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { Bar } from "../shell/bar.tsx";
import { useServer } from "../shell/server.ts";
import { useAwaited } from "../shell/use-awaited.ts";
import { CardRules } from "./card-rules.tsx";
import { GameCard } from "./game-card.tsx";
import "../shell/styles/paper.css";
import "./page.css";

export function Page(): JSX.Element | null {
  const unfinished = useAwaited(() => arcade.unfinished(), []);
  const hasServer = useServer();
  const [explained, explain] = useState<GameInfo | null>(null);
  // Waiting for the saves spares a button that changes under the finger.
  if (!unfinished.value && !unfinished.error) return null;
  return (
    <>
      <div class="page paper home">
        <Bar isHome />
        <main>
          {catalogue.map((entry) => (
            <GameCard
              key={entry.id}
              entry={entry}
              unfinished={unfinished.value ?? []}
              onRules={explain}
            />
          ))}
        </main>
        <DailyStrip />
        <nav aria-label="More">
          <a href={hrefOf("records")}>Records</a>
          <a href={hrefOf("lines")}>Line counter</a>
          <a href={hrefOf("replay")}>Open a code</a>
          {hasServer && <a href={hrefOf("leaderboard")}>Leaderboard</a>}
        </nav>
      </div>
      {explained && <CardRules entry={explained} onClose={() => explain(null)} />}
    </>
  );
}
