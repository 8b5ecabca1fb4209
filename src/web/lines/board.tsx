import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cell, type Drawing, isFilled, isLine, stroke } from "./drawing.ts";
import { Pager } from "./pager.tsx";
import { clamp, type GridWindow, useWindow } from "./use-window.ts";
import "./board.css";

interface BoardProps {
  readonly drawing: Drawing;
  onPaint(cells: readonly Cell[], fill: boolean): void;
}

function range(first: number, length: number): number[] {
  return Array.from({ length }, (_, index) => first + index);
}

function cellUnder({ clientX, clientY }: MouseEvent): Cell | null {
  const element = document.elementFromPoint(clientX, clientY);
  if (!(element instanceof HTMLElement) || !element.matches(".lines-cell")) return null;
  return { x: Number(element.dataset.x), y: Number(element.dataset.y) };
}

function cellAfterKey(key: string, { x, y }: Cell, shown: GridWindow): Cell | undefined {
  return {
    ArrowLeft: { x: x - 1, y },
    ArrowRight: { x: x + 1, y },
    ArrowUp: { x, y: y - 1 },
    ArrowDown: { x, y: y + 1 },
    Home: { x: 0, y },
    End: { x: Number.POSITIVE_INFINITY, y },
    PageUp: { x, y: y - shown.height },
    PageDown: { x, y: y + shown.height },
  }[key];
}

/** The grid, to paint on. It is one tab stop, with arrows inside. */
export function Board({ drawing, onPaint }: BoardProps): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const brush = useRef<{ last: Cell; fill: boolean } | null>(null);
  const [wanted, setCursor] = useState<Cell>({ x: 0, y: 0 });
  const cursor = {
    x: clamp(wanted.x, 0, drawing.width - 1),
    y: clamp(wanted.y, 0, drawing.height - 1),
  };
  const shown = useWindow(room, drawing, cursor);
  useLayoutEffect(() => {
    if (!room.current?.contains(document.activeElement)) return;
    room.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  });

  function press(event: PointerEvent): void {
    const cell = cellUnder(event);
    if (!cell || event.button !== 0 || !event.isPrimary) return;
    brush.current = { last: cell, fill: !isFilled(drawing, cell) };
    room.current?.setPointerCapture(event.pointerId);
    setCursor(cell);
    onPaint([cell], brush.current.fill);
  }

  function drag(event: PointerEvent): void {
    const cell = brush.current && event.isPrimary && cellUnder(event);
    if (!brush.current || !cell) return;
    onPaint(stroke(brush.current.last, cell), brush.current.fill);
    brush.current.last = cell;
  }

  function steer(event: KeyboardEvent): void {
    const next = cellAfterKey(event.key, cursor, shown);
    if (!next || event.altKey || event.metaKey) return;
    event.preventDefault();
    setCursor(next);
  }

  function cellButton(cell: Cell): JSX.Element {
    const filled = isFilled(drawing, cell);
    return (
      <button
        type="button"
        class="lines-cell"
        data-x={cell.x}
        data-y={cell.y}
        aria-label={`Row ${cell.y + 1}, column ${cell.x + 1}`}
        aria-pressed={filled}
        tabIndex={cell.x === cursor.x && cell.y === cursor.y ? 0 : -1}
        onKeyDown={steer}
        // Only a click from the keyboard has `detail` 0. A pointer has painted already.
        onClick={({ detail }) => detail === 0 && onPaint([cell], !filled)}
      />
    );
  }

  return (
    <>
      <div
        ref={room}
        class="lines-room"
        style={{ "--cell": `${shown.cellPixels}px` }}
        onPointerDown={press}
        onPointerMove={drag}
        onLostPointerCapture={({ target }) => {
          if (target === room.current) brush.current = null;
        }}
      >
        {drawing.width === 0 && <p class="lines-none">This grid has no cells.</p>}
        <div class="lines-rows" hidden={drawing.width === 0}>
          {range(shown.y, shown.height).map((y) => (
            <div class={isLine(drawing, y) ? "lines-row complete" : "lines-row"}>
              <span class="lines-number" aria-hidden="true">
                {y + 1}
              </span>
              <div class="lines-cells">
                {range(shown.x, shown.width).map((x) => cellButton({ x, y }))}
              </div>
              <span class="lines-tick" role="img" aria-label={`Row ${y + 1} is complete`} />
            </div>
          ))}
        </div>
      </div>
      <div class="lines-pagers">
        <Pager
          name="Rows"
          first={shown.y}
          shown={shown.height}
          all={drawing.height}
          onReach={(y) => setCursor({ ...cursor, y })}
        />
        <Pager
          name="Columns"
          first={shown.x}
          shown={shown.width}
          all={drawing.width}
          onReach={(x) => setCursor({ ...cursor, x })}
        />
      </div>
    </>
  );
}
