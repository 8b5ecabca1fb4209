import type { JSX } from "preact";
import type { GameInfo, Mode } from "../../games/entry.ts";
import type { Result } from "../../match/result.ts";
import { type Statistics, statisticsOf } from "../../match/statistics.ts";
import { clockTime, counted, numeral, rankedFigure } from "../../narration/figures.ts";
import { Histogram } from "../charts/histogram.tsx";
import { LineChart } from "../charts/line-chart.tsx";
import { hrefOf } from "../shell/address.ts";
import { Icon } from "../shell/icon.tsx";
import { EmptyCard } from "./empty-card.tsx";
import { BestTen, RecentGames } from "./lists.tsx";
import "./mode-records.css";

/** Fewer games than this have no shape to show. */
const FEWEST_CHARTED = 3;

interface PartProps {
  readonly entry: GameInfo;
  readonly mode: Mode;
  readonly statistics: Statistics;
}

function Totals({ mode, statistics: { played, best, mean, recentMean } }: PartProps): JSX.Element {
  const text = (figure?: number | null): string =>
    typeof figure === "number" ? rankedFigure(mode, Math.round(figure)) : "–";
  const totals = {
    Played: numeral(played),
    ...(mode.rankedBy !== "nothing" && {
      "Your best": text(best.find(({ result }) => result)?.figure),
    }),
    Average: text(mean),
    ...(recentMean !== undefined && { "Last ten": text(recentMean) }),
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
  const { histogram, trend, played } = statistics;
  const isTime = mode.rankedBy === "time";
  const format = isTime ? clockTime : numeral;
  const charted = mode.rankedBy === "nothing" ? played : statistics.counted;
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

function whatChartsLack(
  mode: Mode,
  { played, trend }: Statistics,
): [title: string, advice: string] {
  const goal = mode.rankedBy === "time" ? "Reach the goal in" : "Finish";
  const games = `${goal} ${FEWEST_CHARTED} games`;
  if (played === 0) return ["No games yet", `${games} of ${mode.title}`];
  const title =
    trend.length === 0
      ? "No game has counted yet"
      : `${counted(FEWEST_CHARTED - trend.length, "more game")} to go`;
  return [title, mode.rankedBy === "nothing" ? games : `${games} that are not practice`];
}

function NoCharts({ entry, mode, statistics }: PartProps): JSX.Element {
  const [title, advice] = whatChartsLack(mode, statistics);
  return (
    <EmptyCard title={title}>
      <p>{advice}, and your charts start here.</p>
      <a class="btn primary" href={hrefOf(entry.id, [["mode", mode.id]])}>
        <Icon name="play" />
        Play {mode.title}
      </a>
    </EmptyCard>
  );
}

interface ModeRecordsProps {
  readonly results: readonly Result[];
  readonly entry: GameInfo;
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
        {statistics.trend.length >= FEWEST_CHARTED ? <Charts {...part} /> : <NoCharts {...part} />}
        {statistics.played > 0 && <RecentGames mode={mode} results={statistics.recent} />}
      </div>
    </>
  );
}
