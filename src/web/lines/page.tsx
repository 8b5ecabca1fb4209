import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted, numeral } from "../../narration/figures.ts";
import { Bar } from "../shell/bar.tsx";
import { Board } from "./board.tsx";
import { blank, type Drawing, drawingOf, drawn, painted, resized, type Size } from "./drawing.ts";
import { FaultCard } from "./fault-card.tsx";
import { PasteBox } from "./paste-box.tsx";
import { PracticeDialog } from "./practice-dialog.tsx";
import { SizeField } from "./size-field.tsx";
import { useReader } from "./use-reader.ts";
import type { Fault, ReadRequest } from "./worker.ts";
import "./page.css";

/** On a phone the tray grows in one step, or "More rows" would slide away under each tap. */
const SHORT_TRAY_ROWS = 10;

const EXAMPLE = drawn([
  "        ",
  "      x ",
  "xx   xx ",
  "xxx xxxx",
  "xxxxxxxx",
  "x xxxx x",
  "xxxxxxxx",
  "xxxxx xx",
]);

/** The drawing outlives the page, so that Back from a game finds it as it was. */
let lastDrawing = EXAMPLE;

function Count({ drawing, status }: { drawing: Drawing; status: string | null }): JSX.Element {
  const figure = status ? "?" : numeral(drawing.lines);
  return (
    <section class="lines-count" style={{ "--figures": figure.length }}>
      <output aria-label="Complete lines">{figure}</output>
      <p class="display">
        {status ?? (drawing.lines === 1 ? "complete line" : "complete lines")}
        {!status && <small>in {counted(drawing.height, "row")}</small>}
      </p>
    </section>
  );
}

/** The line counter. */
export function Page(): JSX.Element {
  const [drawing, setDrawing] = useState(lastDrawing);
  lastDrawing = drawing;
  const [isPractising, setPractising] = useState(false);
  const [request, setRequest] = useState<ReadRequest | null>(null);
  const [boxText, setBoxText] = useState("");
  const [notes, setNotes] = useState<readonly string[]>([]);
  const [fault, setFault] = useState<Fault | null>(null);

  const isReading = useReader(request, (answer) => {
    setFault("message" in answer ? answer : null);
    setNotes("message" in answer ? [] : answer.notes);
    if ("grid" in answer) setDrawing(drawingOf(answer.grid, answer.lines));
  });

  function dropRequest(): void {
    setRequest(null);
    setFault(null);
    setNotes([]);
  }

  function replace(next: Drawing): void {
    dropRequest();
    setBoxText("");
    setDrawing(next);
  }

  function resize(change: Partial<Size>): void {
    const { width, height } = { ...drawing, ...change };
    replace(resized(drawing, { width: Math.max(1, width), height: Math.max(1, height) }));
  }

  return (
    <div class="page paper lines">
      <Bar title="Line counter" />
      <main>
        <Count drawing={drawing} status={isReading ? "Reading…" : fault && "Not counted"} />
        <section
          class={`lines-tray night ${!fault && drawing.height > SHORT_TRAY_ROWS ? "tall" : ""}`}
          aria-label="Grid"
          aria-busy={isReading}
        >
          {fault ? (
            <FaultCard
              fault={fault}
              onRetry={(options) => setRequest(request && { ...request, ...options })}
              onClose={dropRequest}
            />
          ) : (
            <Board
              drawing={drawing}
              onPaint={(cells, fill) =>
                setDrawing((old) => cells.reduce((next, cell) => painted(next, cell, fill), old))
              }
            />
          )}
        </section>
        <div class="lines-side">
          <div class="lines-notes" aria-live="polite">
            {notes.map((note) => (
              <p>{note}</p>
            ))}
          </div>
          <section class="card lines-tools" hidden={fault !== null}>
            <SizeField
              name="Rows"
              value={drawing.height}
              onChange={(height) => resize({ height })}
            />
            <SizeField
              name="Columns"
              value={drawing.width}
              onChange={(width) => resize({ width })}
            />
            <div class="lines-actions">
              <p>Tap or drag to paint.</p>
              <button type="button" class="btn" onClick={() => replace(blank(drawing))}>
                Clear
              </button>
              <button
                type="button"
                class="btn primary"
                disabled={isReading}
                onClick={() => setPractising(true)}
              >
                Play from here
              </button>
            </div>
          </section>
          <PasteBox
            text={boxText}
            onText={setBoxText}
            onInput={(input) => (input === "" ? dropRequest() : setRequest({ input }))}
          />
        </div>
      </main>
      {isPractising && !fault && (
        <PracticeDialog drawing={drawing} onClose={() => setPractising(false)} />
      )}
    </div>
  );
}
