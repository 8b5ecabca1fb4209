import type { JSX } from "preact";
import { bubblesEntry } from "../../games/bubbles/entry.ts";
import { drystoneEntry } from "../../games/drystone/entry.ts";
import { tinselmothEntry } from "../../games/tinselmoth/entry.ts";
import { CardArt as BubblesArt } from "../bubbles/card-art.tsx";
import { CardArt as DrystoneArt } from "../drystone/card-art.tsx";
import { hrefOf } from "../shell/address.ts";
import { Bar } from "../shell/bar.tsx";
import { CardArt as TinselmothArt } from "../tinselmoth/card-art.tsx";
import { GameCard } from "./game-card.tsx";
import "./page.css";

export function Page(): JSX.Element {
  return (
    <div class="page home">
      <Bar isHome />
      <main>
        <GameCard entry={bubblesEntry} scenery="sea night" Art={BubblesArt} />
        <GameCard entry={tinselmothEntry} scenery="town night" Art={TinselmothArt} />
        <GameCard entry={drystoneEntry} scenery="hill" Art={DrystoneArt} />
      </main>
      <nav aria-label="More">
        <a href={hrefOf("lines")}>Line counter</a>
      </nav>
    </div>
  );
}
