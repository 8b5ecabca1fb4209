import type { JSX } from "preact";
import { numeral } from "../../narration/figures.ts";
import { Chart } from "./chart.tsx";
import { across, heightOf, PLOT, ticksFor } from "./scale.ts";

/** More than this would run together. */
const MOST_LARGE_DOTS = 40;

interface Series {
  readonly name: string;
  readonly look: "dots" | "line";
  /** One for each step, and as many in every series. */
  readonly values: readonly number[];
}

interface LineChartProps {
  readonly title: string;
  readonly series: readonly [Series, ...Series[]];
  /** What one step across is: "Game". */
  readonly step: string;
  /** The number of the first step. */
  readonly first?: number;
  /** Ticks fall on multiples of this. */
  readonly unit?: number;
  format(value: number): string;
}

interface PlottedProps {
  readonly look: Series["look"];
  readonly points: readonly string[];
  /** The y that the area of a line reaches to. */
  readonly base: number;
}

function Plotted({ look, points, base }: PlottedProps): JSX.Element {
  if (look === "dots") {
    const size = points.length > MOST_LARGE_DOTS ? "chart-dots crowded" : "chart-dots";
    return <path class={size} d={`M${points.join("h0M")}h0`} />;
  }
  const line = `M${points.join("L")}`;
  return (
    <g>
      {points.length > 1 && <path class="chart-area" d={`${line}V${base}H${PLOT.left}`} />}
      <path class="chart-line" d={line} />
    </g>
  );
}

/** Values step by step, such as a score game by game. There must be at least one step. */
export function LineChart(props: LineChartProps): JSX.Element {
  const { title, series, step, first = 1, unit, format } = props;
  const all = series.flatMap(({ values }) => values);
  const ticks = ticksFor(Math.min(...all), Math.max(...all), unit);
  const last = series[0].values.length - 1;
  const shareOf = (index: number): number => (last === 0 ? 0.5 : index / last);
  const marks = [...new Set([0, Math.floor(last / 2), last])].map((index) => ({
    share: shareOf(index),
    text: `${index === 0 ? `${step} ` : ""}${numeral(first + index)}`,
  }));
  return (
    <Chart
      title={title}
      legend={series.map(({ name, look }) => (
        <span key={name} class={`chart-key ${look}`}>
          {name}
        </span>
      ))}
      ticks={ticks}
      tickText={format}
      marks={marks}
      headings={[step, ...series.map(({ name }) => name)]}
      rows={series[0].values.map((_, index) => [
        numeral(first + index),
        ...series.map(({ values }) => format(Math.round(values[index] ?? 0))),
      ])}
    >
      {series.map(({ name, look, values }) => (
        <Plotted
          key={name}
          look={look}
          base={Math.min(PLOT.bottom, heightOf(0, ticks))}
          points={values.map((value, n) => `${across(shareOf(n))} ${heightOf(value, ticks)}`)}
        />
      ))}
    </Chart>
  );
}
