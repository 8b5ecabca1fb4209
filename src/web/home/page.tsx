import type { JSX } from "preact";
import { bubblesEntry } from "../../games/bubbles/entry.ts";
import { drystoneEntry } from "../../games/drystone/entry.ts";
import { tinselmothEntry } from "../../games/tinselmoth/entry.ts";
import { CardArt as BubblesArt } from "../bubbles/card-art.tsx";
import { DailyStrip } from "../daily/strip.tsx";
import { CardArt as DrystoneArt } from "../drystone/card-art.tsx";
import { useServer } from "../ranked/server.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { Bar } from "../shell/bar.tsx";
import { useAwaited } from "../shell/use-awaited.ts";
import { CardArt as TinselmothArt } from "../tinselmoth/card-art.tsx";
import { GameCard } from "./game-card.tsx";
import "./page.css";

export function Page(): JSX.Element | null {
  const unfinished = useAwaited(() => arcade.unfinished(), []);
  const hasServer = useServer();
  // Waiting for the saves spares a button that changes under the finger.
  if (!unfinished.value && !unfinished.error) return null;
  const games = unfinished.value ?? [];
  return (
    <div class="page home">
      <Bar isHome />
      <main>
        <GameCard entry={bubblesEntry} scenery="sea night" Art={BubblesArt} unfinished={games} />
        <GameCard
          entry={tinselmothEntry}
          scenery="town night"
          Art={TinselmothArt}
          unfinished={games}
        />
        <GameCard entry={drystoneEntry} scenery="hill" Art={DrystoneArt} unfinished={games} />
      </main>
      <DailyStrip />
      <nav aria-label="More">
        <a href={hrefOf("records")}>Records</a>
        <a href={hrefOf("lines")}>Line counter</a>
        {hasServer && <a href={hrefOf("leaderboard")}>Leaderboard</a>}
      </nav>
    </div>
  );
}
