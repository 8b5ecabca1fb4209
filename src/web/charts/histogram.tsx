import type { JSX } from "preact";
import type { Bin } from "../../match/statistics.ts";
import { numeral } from "../../narration/figures.ts";
import { Chart } from "./chart.tsx";
import { across, heightOf, PLOT, ticksFor } from "./scale.ts";

const MOST_MARKS = 6;
const WIDEST_BAR = 56;

interface HistogramProps {
  readonly title: string;
  readonly bins: readonly Bin[];
  /** What is counted: "Games". */
  readonly counting: string;
  format(value: number): string;
}

export function Histogram({ title, bins, counting, format }: HistogramProps): JSX.Element {
  const ticks = ticksFor(0, Math.max(...bins.map(({ count }) => count)));
  const edges = [...bins.slice(0, 1).map(({ from }) => from), ...bins.map(({ to }) => to)];
  const marks = edges
    .map((edge, index) => ({ share: index / bins.length, text: format(edge) }))
    .filter((_, index) => index % Math.ceil(edges.length / MOST_MARKS) === 0);
  const width = Math.min(WIDEST_BAR, across(1 / bins.length) - across(0) - 4);
  return (
    <Chart
      title={title}
      legend={<span class="chart-key bars">{counting}</span>}
      ticks={ticks}
      tickText={numeral}
      marks={marks}
      headings={["Range", counting]}
      rows={bins.map(({ from, to, count }) => [
        `${format(from)} to under ${format(to)}`,
        numeral(count),
      ])}
    >
      {bins.map(({ from, count }, index) => {
        if (count === 0) return null;
        const [x, y] = [across((index + 0.5) / bins.length), heightOf(count, ticks)];
        return (
          <g key={from} class="chart-bar">
            <rect x={x - width / 2} y={y} width={width} height={PLOT.bottom - y} rx="5" />
            <text x={x} y={y - 5} text-anchor="middle">
              {numeral(count)}
            </text>
          </g>
        );
      })}
    </Chart>
  );
}
