import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { EMPTY, FILLED } from "../../../grid/tetris.ts";
import { LinesRun } from "../../../workshop/runs/lines.ts";
import { Board } from "../../lines/board.tsx";
import { type Drawing, drawn, isFilled, painted } from "../../lines/drawing.ts";
import { Report } from "./report.tsx";
import { type PlayProps, useRun } from "./use-run.ts";

/** The drawing outlives a run, so that mended code meets the grid that showed the slip. */
let lastDrawing = drawn(["      ", "x   x ", "xxxxxx", "xx xxx", "xxxxxx"]);

function gridOf(drawing: Drawing): string[][] {
  return Array.from({ length: drawing.height }, (_, y) =>
    Array.from({ length: drawing.width }, (_, x) => (isFilled(drawing, { x, y }) ? FILLED : EMPTY)),
  );
}

/** The line counter's grid, with the pupil's count beside the true one. */
export function LinesPlay(props: PlayProps): JSX.Element {
  const run = useRun(LinesRun, props);
  const [drawing, setDrawing] = useState(lastDrawing);
  lastDrawing = drawing;
  const grid = useMemo(() => gridOf(drawing), [drawing]);
  useLayoutEffect(() => void run.count(grid), [grid]);

  const isCounted = run.state.grid === grid;
  const count = isCounted || run.isLive ? run.state.count : undefined;
  let verdict = "Tap or drag to paint.";
  if (count !== undefined) {
    if (!isCounted) verdict = "Counting…";
    else verdict = count === drawing.lines ? "They agree." : "They differ.";
  }

  return (
    <div class="run run-lines night">
      <div class="run-figures">
        <p class="score">
          <span aria-hidden="true">Your count</span>
          <output aria-label="Your count">{count ?? "?"}</output>
        </p>
        <p class="score">
          <span aria-hidden="true">True count</span>
          <output aria-label="True count">{drawing.lines}</output>
        </p>
        <p class="run-news">{verdict}</p>
      </div>
      <section class="run-grid" aria-label="Grid">
        <Board
          drawing={drawing}
          onPaint={(cells, fill) =>
            setDrawing((old) => cells.reduce((next, cell) => painted(next, cell, fill), old))
          }
        />
      </section>
      <Report state={run.state} />
    </div>
  );
}
