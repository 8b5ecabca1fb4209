// The marks of a game for two. No bot has one until all have played each other.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Contest } from "../../contest/contest.ts";
import type { Results } from "../../contest/results.ts";
import { botMarksCsv } from "../../contest/standings.ts";
import { listed } from "../../engine/errors.ts";
import { counted, numeral } from "../../narration/figures.ts";
import { ClassRoundRobin } from "../../workshop/bots/duels.ts";
import { languageOf } from "../../workshop/bots/trials.ts";
import type { CollectedFile } from "../../workshop/hand-ins.ts";
import { PythonProgress, python } from "../workshop/python.tsx";
import { HandInsField } from "./hand-ins-field.tsx";
import { Ranking } from "./ranking.tsx";
import { JOBS, sheetsByKey } from "./sheet.ts";
import { SheetCard } from "./sheet-card.tsx";

/** A table holds four sandboxes, so more would fill a small computer's memory. */
const TABLES = Math.min(2, JOBS);

const sheetOf = sheetsByKey<{ readonly name: string; readonly results: Results }>();
const progress = signal({ heading: "", share: 0 });

interface RoundRobinSheetProps {
  readonly game: string;
  drawContest(): Contest;
}

export function RoundRobinSheet({ game, drawContest }: RoundRobinSheetProps): JSX.Element {
  const sheet = sheetOf(game);
  const { rows } = sheet.state.value;
  const results = rows[0]?.results;
  const leftOut = rows.map(({ name }) => name).filter((name) => !languageOf(name));

  function rank(files: Promise<CollectedFile[]> | CollectedFile[]): void {
    const contest = drawContest();
    void sheet.start(files, async (handIns, onRows, signal) => {
      progress.value = { heading: "The bots are starting", share: 0 };
      const roundRobin = new ClassRoundRobin(await python, contest);
      signal.addEventListener("abort", () => roundRobin.stop());
      if (signal.aborted) return;
      const results = await roundRobin.run(handIns, TABLES, (done, all) => {
        const heading = `${numeral(done)} of ${counted(all, "game")} played`;
        progress.value = { heading, share: done / all };
      });
      onRows(handIns.map(({ name }) => ({ name, results })));
    });
  }

  return (
    <>
      <HandInsField onFiles={rank} />
      <PythonProgress />
      <SheetCard
        sheet={sheet}
        progress={progress.value}
        fileName={`${game}-bots.csv`}
        csv={() => (results ? botMarksCsv(results) : "")}
      >
        {results && <Ranking results={results} />}
        {leftOut.length > 0 && (
          <p>
            Left out, as not .py or .js: <span translate={false}>{listed(leftOut, "and")}</span>.
          </p>
        )}
      </SheetCard>
    </>
  );
}
