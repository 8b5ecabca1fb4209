// Ranks a class's bots, in a table for a projector.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Contest } from "../../contest/contest.ts";
import { resultsOf, type Series } from "../../contest/series.ts";
import { botMarksCsv } from "../../contest/standings.ts";
import { infoOf } from "../../games/catalogue.ts";
import { botModes, Tournament } from "../../workshop/bots/trials.ts";
import type { CollectedFile } from "../../workshop/hand-ins.ts";
import { hrefOf } from "../shell/address.ts";
import { Bar } from "../shell/bar.tsx";
import { QuerySelect } from "../workshop/contest-fields.tsx";
import { PythonProgress, python } from "../workshop/python.tsx";
import { HandInsField, LinkToSet } from "./hand-ins-field.tsx";
import { Ranking } from "./ranking.tsx";
import { RoundRobinSheet } from "./round-robin-sheet.tsx";
import { JOBS, sheetsByKey } from "./sheet.ts";
import { SheetCard } from "./sheet-card.tsx";

const sheetOf = sheetsByKey<Series & { readonly contest: Contest }>();

interface BotMarkingProps {
  readonly game: string;
  drawContest(): Contest;
}

/** The marks of a game for one, where each bot plays by itself. */
function SeriesSheet({ game, drawContest }: BotMarkingProps): JSX.Element {
  const sheet = sheetOf(game);
  const { rows, isBusy } = sheet.state.value;
  const results = useMemo(
    () => !isBusy && rows[0] && resultsOf(rows[0].contest, rows),
    [rows, isBusy],
  );

  function rank(files: Promise<CollectedFile[]> | CollectedFile[]): void {
    const contest = drawContest();
    void sheet.start(files, async (handIns, onRows, signal) => {
      const tournament = new Tournament(await python, contest);
      signal.addEventListener("abort", () => tournament.stop());
      if (signal.aborted) return;
      await tournament.run(handIns, JOBS, (played) =>
        onRows(played.map((series) => ({ ...series, contest }))),
      );
    });
  }

  return (
    <>
      <HandInsField onFiles={rank} />
      <PythonProgress />
      <SheetCard
        sheet={sheet}
        fileName={`${game}-bots.csv`}
        csv={() => (results ? botMarksCsv(results) : "")}
      >
        {results && <Ranking results={results} />}
      </SheetCard>
    </>
  );
}

export function BotMarking(props: BotMarkingProps): JSX.Element {
  const { game, mode, isRoundRobin } = props.drawContest();
  return (
    <div class="page paper bench marking">
      <Bar title={infoOf(game).title} occasion="Marking bots" />
      <main>
        <LinkToSet href={hrefOf("workshop", Object.entries({ game, mode }))}>
          <p>
            Give your class this link. Each pupil downloads their bot, and hands it in as usual.
          </p>
          <QuerySelect label="Mode" value={mode} choices={botModes(game)} />
        </LinkToSet>
        {isRoundRobin ? <RoundRobinSheet {...props} /> : <SeriesSheet {...props} />}
      </main>
    </div>
  );
}
