import type { JSX } from "preact";
import type { Period } from "../../match/ranked/answers.ts";
import { GameTabs } from "../records/game-tabs.tsx";
import { address, replaceAddress } from "../shell/address.ts";
import { Bar } from "../shell/bar.tsx";
import { Choice } from "../shell/fields.tsx";
import { useWakeLock } from "../shell/use-wake-lock.ts";
import { hrefOfBoard, RANKED_GAMES, rankedModes, type Shown, shownBy } from "./address.ts";
import { Standings } from "./standings.tsx";
import "../records/page.css";
import "./page.css";

const PERIOD_CHOICES: readonly { id: Period; title: string }[] = [
  { id: "today", title: "Today" },
  { id: "week", title: "This week" },
  { id: "all", title: "All time" },
];

const ROW_CHOICES: readonly { id: Shown["per"]; title: string }[] = [
  { id: "name", title: "Each name’s best" },
  { id: "entry", title: "Every game" },
];

export function Page(): JSX.Element | null {
  useWakeLock();
  const shown = shownBy(address.value.query);
  if (!shown) return null;
  const { entry, mode, period, per } = shown;
  const modes = rankedModes(entry);
  const show = (changed: Partial<Shown>): void =>
    replaceAddress(hrefOfBoard({ ...shown, page: 1, ...changed }));
  function turnTo(page: number): void {
    show({ page });
    scrollTo(0, 0);
  }
  return (
    <div class="page paper records leaderboard" data-game={entry.id}>
      <Bar title="Leaderboard" />
      <main>
        <GameTabs
          games={RANKED_GAMES}
          value={entry}
          onChange={(other) => show({ entry: other, mode: other.modes[0] })}
        />
        {modes.length > 1 && (
          <Choice
            legend="Mode"
            choices={modes.map(({ id, title }) => ({ id, title }))}
            value={mode.id}
            onChange={(chosen) => show({ mode: modes.find(({ id }) => id === chosen) ?? mode })}
          />
        )}
        <Choice
          legend="Period"
          choices={PERIOD_CHOICES}
          value={period}
          onChange={(chosen) => show({ period: chosen })}
        />
        <Choice
          legend="Show"
          choices={ROW_CHOICES}
          value={per}
          onChange={(chosen) => show({ per: chosen })}
        />
        <Standings shown={shown} onTurn={turnTo} />
      </main>
    </div>
  );
}
