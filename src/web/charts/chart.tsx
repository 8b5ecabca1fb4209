import type { ComponentChildren, JSX } from "preact";
import { across, heightOf, PLOT } from "./scale.ts";
import "./chart.css";

interface ChartProps {
  readonly title: string;
  readonly legend?: ComponentChildren;
  readonly ticks: readonly number[];
  /** The words under the plot, each at a share of the way across. */
  readonly marks: readonly { readonly share: number; readonly text: string }[];
  /** The figures as a table, for a screen reader. */
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly children: ComponentChildren;
  tickText(tick: number): string;
}

/** What every chart has: a caption, two axes, and the same figures in words. */
export function Chart(props: ChartProps): JSX.Element {
  const { title, legend, ticks, marks, headings, rows, children, tickText } = props;
  return (
    <figure class="chart">
      <figcaption>
        <b>{title}</b>
        {legend}
      </figcaption>
      <svg viewBox={`0 0 ${PLOT.width} ${PLOT.height}`} aria-hidden="true">
        {ticks.map((tick) => (
          <g key={tick} transform={`translate(0 ${heightOf(tick, ticks)})`}>
            <path class="chart-rule" d={`M${PLOT.left} 0H${PLOT.right}`} />
            <text x={PLOT.left - 7} y="4" text-anchor="end">
              {tickText(tick)}
            </text>
          </g>
        ))}
        {marks.map(({ share, text }) => (
          <text key={share} x={across(share)} y={PLOT.bottom + 18} text-anchor="middle">
            {text}
          </text>
        ))}
        {children}
      </svg>
      <div class="unseen">
        <table aria-label={title}>
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row[0]}>
                {row.map((cell, column) => (
                  <td key={headings[column]}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
