import type { ComponentType, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { catalogue } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import { DailyStrip } from "../daily/strip.tsx";
import { uiOf } from "../game-uis.ts";
import { isReadyOffline } from "../offline/register.ts";
import { isBackupDue } from "../records/backup.ts";
import { hrefOf } from "../shell/address.ts";
import { Bar } from "../shell/bar.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { useServer } from "../shell/server.ts";
import { useAwaited } from "../shell/use-awaited.ts";
import { useUnfinished } from "../shell/use-unfinished.ts";
import { BackupOffer } from "./backup-offer.tsx";
import { World } from "./world.tsx";
import "./page.css";

/** A game's How to play. Its pictures come with the game's code, so both are fetched on demand. */
function rulesOf(entry: GameInfo): ComponentType<{ onClose(): void }> {
  return onDemand<{ onClose(): void }>(async () => {
    const [ui, { RulesDialog }] = await Promise.all([
      uiOf(entry.id),
      import("../shell/rules-dialog.tsx"),
    ]);
    if (!ui) throw new Error(`${entry.title} has no ui.`);
    return ({ onClose }): JSX.Element => (
      <div class={ui.className}>
        <RulesDialog play={{ entry, ui, match: null }} onClose={onClose} />
      </div>
    );
  });
}

export function Page(): JSX.Element | null {
  const unfinished = useUnfinished();
  const hasServer = useServer();
  const [explained, explain] = useState<GameInfo | null>(null);
  const Rules = useMemo(() => explained && rulesOf(explained), [explained]);
  const offersBackup = useAwaited(() => isBackupDue().catch(() => false), []).value;
  const recordsLink = useRef<HTMLAnchorElement>(null);
  // Waiting for the saves spares a button that changes under the finger.
  if (!unfinished || offersBackup === undefined) return null;
  return (
    <>
      <div class="page paper home">
        <Bar isHome occasion={isReadyOffline.value ? "Ready to play offline" : ""} />
        <main>
          {catalogue
            .filter(({ tile }) => !tile)
            .map((entry) => (
              <World key={entry.id} entry={entry} unfinished={unfinished} onRules={explain} />
            ))}
        </main>
        <div class="home-foot">
          <DailyStrip />
          <nav class="home-build" aria-label="Build it yourself">
            <a href={hrefOf("workshop")}>
              <b>Build it yourself</b> <small>Code a game</small>
            </a>
            <a href={hrefOf("marking")}>
              <b>Teachers</b> <small>Mark the code</small>
            </a>
            <a href={hrefOf("lines")}>
              <b>Line counter</b> <small>Count full rows</small>
            </a>
          </nav>
        </div>
        <nav aria-label="More">
          <a ref={recordsLink} href={hrefOf("records")}>
            Records
          </a>
          <a href={hrefOf("replay")}>Open a shared game</a>
          {hasServer && <a href={hrefOf("leaderboard")}>Leaderboard</a>}
        </nav>
        {offersBackup && <BackupOffer onClose={() => recordsLink.current?.focus()} />}
      </div>
      {Rules && <Rules onClose={() => explain(null)} />}
    </>
  );
}
