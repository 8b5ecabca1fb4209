import type { JSX } from "preact";
import { catalogue } from "../../games/catalogue.ts";
import type { GameInfo, Mode } from "../../games/entry.ts";
import type { Result } from "../../match/result.ts";
import { address, hrefOf, replaceAddress } from "../shell/address.ts";
import { arcade, refreshes } from "../shell/arcade.ts";
import { Bar } from "../shell/bar.tsx";
import { Choice } from "../shell/fields.tsx";
import { useAwaited } from "../shell/use-awaited.ts";
import { GameTabs } from "./game-tabs.tsx";
import { ModeRecords } from "./mode-records.tsx";
import { PuzzleRecords } from "./puzzle-records.tsx";
import { RivalRecords } from "./rival-records.tsx";
import { YourData } from "./your-data.tsx";
import "./page.css";

/** The game and mode that the address names; failing that, the ones played last. */
function shownBy(query: URLSearchParams, results: readonly Result[]): [GameInfo?, Mode?] {
  const named = (id?: string | null): GameInfo | undefined =>
    catalogue.find(({ id: game }) => game === id);
  const entry = named(query.get("game")) ?? named(results.at(-1)?.game) ?? catalogue[0];
  const mode = query.get("mode") ?? results.findLast(({ game }) => game === entry?.id)?.mode;
  return [entry, entry?.modes.find(({ id }) => id === mode) ?? entry?.modes[0]];
}

function show(game: string, mode?: string): void {
  replaceAddress(hrefOf("records", Object.entries(mode ? { game, mode } : { game })));
}

export function Page(): JSX.Element | null {
  const results = useAwaited(() => arcade.records.results(), [refreshes.value]).value;
  const [entry, mode] = shownBy(address.value.query, results ?? []);
  if (!results || !entry || !mode) return null;
  return (
    <div class="page paper records" data-game={entry.tile?.world ?? entry.id}>
      <Bar title="Records" />
      <main>
        <GameTabs value={entry} onChange={({ id }) => show(id)} />
        {!entry.isPuzzle && entry.modes.length > 1 && (
          <Choice
            legend="Mode"
            choices={entry.modes.map(({ id, title }) => ({ id, title }))}
            value={mode.id}
            onChange={(id) => show(entry.id, id)}
          />
        )}
        {entry.isPuzzle ? (
          <PuzzleRecords key={entry.id} results={results} entry={entry} />
        ) : entry.seats ? (
          <RivalRecords results={results} entry={entry} />
        ) : (
          <ModeRecords results={results} entry={entry} mode={mode} />
        )}
        <YourData finished={results.length} />
      </main>
    </div>
  );
}
