// The board of 64 squares. Its buttons take the input, and layers of sprites lie over them.
import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { SquaresMarks } from "../../../boards/marks.ts";
import { NAMES, type Piece, pieceOn, pointOf, SIDE } from "../../../boards/squares.ts";
import type { GameView } from "../../../engine/game.ts";
import { Deferred } from "../deferred.tsx";
import { type BoardProps, targetOf, useTargetGroup } from "../input.ts";
import type { TurnBasedGame } from "../turn-based.tsx";
import { Flourishes, Pops, soundTimeline } from "./effects.tsx";
import { HintMarks } from "./hint.tsx";
import { Sprite, Threads, Trail } from "./pieces.tsx";
import { type Timeline, timelineOf } from "./timeline.ts";
import "./sea.css";
import "./board.css";
import "./screen.css";
import "./sideways.css";

const ROWS = Array.from({ length: SIDE }, (_, y) => NAMES.slice(y * SIDE, (y + 1) * SIDE));
const FIRST_TAB_STOP = "d4";
/** Moves never wait for effects, so the effects of this many can overlap. */
const MOST_MOVES_PLAYING = 4;
/** In milliseconds. A finger that rests this long gets a preview, which would only delay a quick tap. */
const PRESS_TIME = 80;

const STEPS: Readonly<Record<string, readonly [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-SIDE, 0],
  End: [SIDE, 0],
  PageUp: [0, -SIDE],
  PageDown: [0, SIDE],
};

function stepFrom(square: string, key: string): string | undefined {
  const step = STEPS[key];
  const { x, y } = pointOf(square);
  const onBoard = (place: number): number => Math.max(0, Math.min(SIDE - 1, place));
  return step && ROWS[onBoard(y + step[1])]?.[onBoard(x + step[0])];
}

/** The letters above the board and the numbers beside it. */
const COORDINATES = (
  <div class="names" aria-hidden="true">
    {ROWS.map(([square = ""], index) => [
      <Sprite key="column" look="column" square={NAMES[index] ?? ""}>
        {NAMES[index]?.[0]}
      </Sprite>,
      <Sprite key="row" look="row" square={square}>
        {square[1]}
      </Sprite>,
    ])}
  </div>
);

interface PreviewProps extends BoardProps<SquaresMarks> {
  readonly aim: ReadonlySignal<string | undefined>;
}

/** The bubble to come and the lines that it would pop. Pointing draws only this again. */
function Preview({ marks, aim, awaited, canPick }: PreviewProps): JSX.Element | null {
  const square = awaited?.[0] ?? aim.value;
  if (!square || !canPick?.(square)) return null;
  const preview = marks.previews?.[square];
  if (!preview) return <Sprite look="bubble ghost" square={square} />;
  return (
    <>
      <Threads lines={preview.lines} />
      {[...new Set(preview.lines.flat())].map((each) => (
        <Sprite key={each} look={each === square ? "gold ghost" : "gold"} square={each} />
      ))}
      <Sprite key={preview.tag} look="promise" square={square}>
        <span class="tag">{preview.tag}</span>
      </Sprite>
    </>
  );
}

/** The timelines of the moves that are being played out, oldest first, by their numbers. */
function usePlaying({ marks, animation }: BoardProps<SquaresMarks>): [number, Timeline][] {
  const playing = useRef<[number, Timeline][]>([]);
  return useMemo(() => {
    const older = playing.current.slice(1 - MOST_MOVES_PLAYING);
    playing.current = animation ? [...older, [animation, timelineOf(marks)]] : [];
    return playing.current;
  }, [animation]);
}

/** Hands back the element that was made for a key before. Preact skips an element that it has seen. */
function useElementCache(): (key: string, make: () => JSX.Element) => JSX.Element {
  const cache = useMemo(() => new Map<string, JSX.Element>(), []);
  return (key, make) => {
    const element = cache.get(key) ?? make();
    cache.set(key, element);
    return element;
  };
}

/** The buttons, which also show the squares that are out of every line. */
function Cells({ marks, canPick }: BoardProps<SquaresMarks>): JSX.Element {
  const { rows } = marks;
  const dimmed = new Set(marks.dimmed);
  const dimmedAtFirst = useRef(dimmed).current;
  const cached = useElementCache();

  function cell(square: string): JSX.Element {
    const piece = pieceOn(rows, square);
    const isDim = dimmed.has(square);
    const dimLook = dimmedAtFirst.has(square) ? "dead" : "dead fading";
    const dimNote = isDim && piece !== "blocker" ? "No line fits here." : undefined;
    const look = `square ${piece === "empty" ? "empty" : ""} ${isDim ? dimLook : ""} ${canPick?.(square) ? "open" : ""}`;
    const note = marks.previews?.[square]?.description ?? dimNote;
    const description = marks.glowing?.includes(square)
      ? `Can be next. ${note ?? ""}`.trim()
      : note;
    return cached(square + piece + look + description, () => (
      <td key={square}>
        <button
          type="button"
          class={look}
          name={square}
          aria-label={`${square}, ${piece}`}
          aria-description={description}
          tabIndex={square === FIRST_TAB_STOP ? 0 : -1}
        />
      </td>
    ));
  }

  return (
    <tbody>
      {ROWS.map((row) => (
        <tr key={row[0]}>{row.map(cell)}</tr>
      ))}
    </tbody>
  );
}

function SquaresBoard(props: BoardProps<SquaresMarks>): JSX.Element {
  const { marks, advice, onPick } = props;
  const { rows, last, threatened, thread = [] } = marks;
  const dimmed = new Set(marks.dimmed);
  const playing = usePlaying(props);
  const timelines = playing.map(([, timeline]) => timeline);
  const landsAt = timelines.at(-1)?.landing?.at;
  const cached = useElementCache();
  const aim = useSignal<string | undefined>(undefined);
  const press = useRef(0);
  const group = useTargetGroup<HTMLTableElement>(onPick && pickSquare, stepFrom);

  function pickSquare(square: string): void {
    if (pieceOn(rows, square) !== "empty" && !props.canPick?.(square)) return;
    // Hide the preview after a pick, or it would reappear on a square that pops.
    aim.value = undefined;
    onPick?.(square);
  }

  function onPointerOver(event: PointerEvent): void {
    clearTimeout(press.current);
    const square = targetOf(event);
    if (event.pointerType !== "touch") aim.value = square;
    else press.current = window.setTimeout(() => (aim.value = square), PRESS_TIME);
  }

  function onPointerLeave(): void {
    clearTimeout(press.current);
    aim.value = undefined;
  }

  function onFocusIn(event: FocusEvent): void {
    group.onFocusIn(event);
    if (group.ref.current?.querySelector(":focus-visible")) aim.value = targetOf(event);
  }

  const squaresWith = (piece: Piece): string[] =>
    NAMES.filter((square) => pieceOn(rows, square) === piece);

  function bubble(square: string): JSX.Element {
    const isNew = timelines.some(({ placed }) => placed === square);
    const look = `bubble ${isNew ? "placed" : ""} ${dimmed.has(square) ? "stranded" : ""}`;
    return cached(square + look, () => <Sprite key={square} look={look} square={square} />);
  }

  function blocker(square: string): JSX.Element {
    const fall = timelines.find(
      ({ landing }) => landing?.square === square && landing.hit !== "blocker",
    );
    const look = `${square === last ? "awake" : "blocker"} ${fall ? "falling" : ""}`;
    const at = fall?.landing?.at;
    return cached(square + look + at, () => (
      <Sprite key={square} look={look} square={square} at={at} />
    ));
  }

  // A threatened piece is only circled, so that it stays in sight.
  const threat = threatened && pieceOn(rows, threatened) === "empty" ? "blocker" : "";
  return (
    <div class="squares-tray squares-board" style={{ "--side": SIDE }}>
      <div class="squares">
        <table
          {...group}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table that takes the arrow keys
          role="grid"
          aria-label="Board"
          onFocusIn={onFocusIn}
          onFocusOut={() => (aim.value = undefined)}
          onPointerOver={onPointerOver}
          onPointerLeave={onPointerLeave}
        >
          <Deferred marks={marks}>
            <Cells {...props} />
          </Deferred>
        </table>
        {COORDINATES}
        <div class="layer" aria-hidden="true">
          {marks.glowing?.map((square) => (
            <Sprite key={square} look="glowing" square={square} />
          ))}
          {squaresWith("bubble").map(bubble)}
          <Trail squares={thread} />
          <Deferred marks={marks}>{squaresWith("blocker").map(blocker)}</Deferred>
        </div>
        <div class="layer" aria-hidden="true">
          <Deferred marks={marks}>
            {last && (
              <Sprite key={last + rows} look="ring last-landing" square={last} at={landsAt}>
                <span class="tag">{last}</span>
              </Sprite>
            )}
          </Deferred>
          <Preview {...props} aim={aim} />
          <Deferred marks={marks}>
            {threatened && (
              <Sprite
                key={`next ${rows}`}
                look={`next-landing ${threat}`}
                square={threatened}
                at={landsAt}
              >
                <span class="tag">next</span>
              </Sprite>
            )}
          </Deferred>
          {advice && <HintMarks {...advice} />}
          {props.children}
          {playing.map(([number, timeline]) => (
            <Pops key={number} timeline={timeline} />
          ))}
          <Deferred marks={marks}>
            {playing.map(([number, timeline]) => (
              <Flourishes key={number} timeline={timeline} />
            ))}
          </Deferred>
        </div>
      </div>
    </div>
  );
}

/** What every game on squares shares: the board, the sea around it, its effects and its sounds. */
export const ON_SQUARES = {
  Board: SquaresBoard,
  className: "sea",
  screenClass: "squares-screen night",
  animationTime: (marks) => timelineOf(marks).end,
  playSounds(cue, { presentation }): void {
    if (cue === "move") soundTimeline(timelineOf(presentation.marks));
  },
} satisfies Partial<TurnBasedGame<GameView, SquaresMarks>>;
