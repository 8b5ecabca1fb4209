import type { JSX } from "preact";
import type { Entry, Mode } from "../../games/entry.ts";
import type { Result } from "../../match/result.ts";
import { type Statistics, statisticsOf } from "../../match/statistics.ts";
import { clockTime, numeral, rankedFigure } from "../../narration/figures.ts";
import { Histogram } from "../charts/histogram.tsx";
import { LineChart } from "../charts/line-chart.tsx";
import { hrefOf } from "../shell/address.ts";
import { Icon } from "../shell/icon.tsx";
import { EmptyCard } from "./empty-card.tsx";
import { BestTen, RecentGames } from "./lists.tsx";

interface PartProps {
  readonly entry: Entry;
  readonly mode: Mode;
  readonly statistics: Statistics;
}

function Totals({ mode, statistics: { played, best, mean } }: PartProps): JSX.Element {
  const text = (figure?: number | null): string =>
    typeof figure === "number" ? rankedFigure(mode, Math.round(figure)) : "–";
  const totals = {
    "Games played": numeral(played),
    ...(mode.rankedBy !== "nothing" && {
      "Your best": text(best.find(({ result }) => result)?.figure),
    }),
    Average: text(mean),
  };
  return (
    <dl class="card records-totals">
      {Object.entries(totals).map(([label, value]) => (
        <div key={label}>
          <dt class="label">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Charts({ entry, mode, statistics }: PartProps): JSX.Element {
  const { histogram, trend, counted, played } = statistics;
  const isTime = mode.rankedBy === "time";
  const format = isTime ? clockTime : numeral;
  const charted = mode.rankedBy === "nothing" ? played : counted;
  return (
    <section class="card records-charts" aria-label="Charts">
      <Histogram
        title={isTime ? "Your times" : "Your scores"}
        bins={histogram}
        counting="Games"
        format={format}
      />
      <LineChart
        title="Trend"
        step="Game"
        first={charted - trend.length + 1}
        unit={isTime ? entry.clock?.framesASecond : 1}
        format={format}
        series={[
          { name: "Average of ten", look: "line", values: trend.map(({ average }) => average) },
          {
            name: isTime ? "Time" : "Score",
            look: "dots",
            values: trend.map(({ figure }) => figure),
          },
        ]}
      />
    </section>
  );
}

function NothingYet({ entry, mode, statistics }: PartProps): JSX.Element {
  const goal = mode.rankedBy === "time" ? "Reach the goal in a game" : "Finish a game";
  return (
    <EmptyCard title={statistics.played === 0 ? "No games yet" : "No game has counted yet"}>
      <p>
        {statistics.played === 0
          ? `${goal} of ${mode.title}, and your charts start here.`
          : `${goal} that is not practice, and your charts start here.`}
      </p>
      <a class="btn primary" href={hrefOf(entry.game.id, [["mode", mode.id]])}>
        <Icon name="play" />
        Play {mode.title}
      </a>
    </EmptyCard>
  );
}

interface ModeRecordsProps {
  readonly results: readonly Result[];
  readonly entry: Entry;
  readonly mode: Mode;
}

/** All that is known of one mode of one game. */
export function ModeRecords({ results, entry, mode }: ModeRecordsProps): JSX.Element {
  const statistics = statisticsOf(results, entry, mode);
  const part = { entry, mode, statistics };
  return (
    <>
      {statistics.played > 0 && <Totals {...part} />}
      <div class="records-columns">
        {statistics.best.length > 0 && <BestTen mode={mode} places={statistics.best} />}
        {statistics.trend.length > 0 ? <Charts {...part} /> : <NothingYet {...part} />}
        {statistics.played > 0 && <RecentGames mode={mode} results={statistics.recent} />}
      </div>
    </>
  );
}
