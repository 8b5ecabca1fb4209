import { type ReadonlySignal, signal, useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { type SquareOutlook, squaresOf } from "../../games/bubbles/outlook.ts";
import { NAMES, SIDE } from "../../games/bubbles/squares.ts";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { useAdvice } from "../shell/advice.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { Effects } from "./effects.tsx";
import { LastLanding, NextLanding, Preview } from "./marks.tsx";
import { Sprite } from "./pieces.tsx";
import { prospectsOf } from "./prospects.ts";
import { Squares } from "./squares.tsx";
import { type Timeline, timelineOf } from "./timeline.ts";
import "./board.css";

const HintMarks = onDemand(async () => (await import("./hint.tsx")).HintMarks);

interface PieceProps {
  readonly square: SquareOutlook;
  readonly playing: readonly Timeline[];
  readonly isAwake: boolean;
}

/** A bubble or a blocker. One that has just come makes its entrance. */
function Piece({ square: { name, content, isLive }, playing, isAwake }: PieceProps): JSX.Element {
  if (content === "bubble") {
    const isNew = playing.some(({ placed }) => placed === name);
    return (
      <Sprite look={`bubble ${isNew ? "placed" : ""} ${isLive ? "" : "stranded"}`} square={name} />
    );
  }
  const fall = playing
    .map(({ landing }) => landing)
    .find((landing) => landing?.square === name && landing.hit !== "blocker");
  const look = `${isAwake ? "awake" : "blocker"} ${fall ? "falling" : ""}`;
  return <Sprite look={look} square={name} at={fall?.at ?? 0} />;
}

const nameSprites = (look: string, part: number, edge: string): JSX.Element[] =>
  NAMES.filter((name) => name.includes(edge)).map((name) => (
    <Sprite key={name} look={look} square={name}>
      {name[part]}
    </Sprite>
  ));

/** The letters above the board and the numbers beside it. */
const EDGE_NAMES = (
  <div class="names" aria-hidden="true">
    {nameSprites("column", 0, "1")}
    {nameSprites("row", 1, "a")}
  </div>
);

interface AimProps {
  readonly view: BubblesView;
  readonly free: readonly SquareOutlook[];
  readonly square: ReadonlySignal<string | null>;
}

function Aim({ view, free, square }: AimProps): JSX.Element | null {
  const aimed = free.find(({ name }) => name === square.value);
  return aimed ? <Preview view={view} square={aimed.name} /> : null;
}

const STILL = signal<readonly Timeline[]>([]);

interface BoardProps {
  readonly view: BubblesView;
  /** The latest moves, oldest first, whose animations may still be running. */
  readonly playing?: ReadonlySignal<readonly Timeline[]>;
  /** More sprites, to lie over the pieces. */
  readonly marks?: ComponentChildren;
  /** Without it the board takes no moves. It settles late if a server has to answer. */
  onMove?(square: string): Promise<void> | void;
}

export function Board({ view, playing = STILL, marks, onMove }: BoardProps): JSX.Element {
  const advice = useAdvice();
  const aim = useSignal<string | null>(null);
  const sent = useSignal<readonly string[]>([]);
  const previewed = useComputed(() => sent.value[0] ?? aim.value);
  const squares = squaresOf(view);
  const free = onMove ? squares.filter(({ content }) => content === "empty") : [];
  const foreseen = squares.find(({ name }) => name === view.nextBlocker);
  const landed = timelineOf(view).landing?.square;
  // An entrance that is over does no harm, so the board is not drawn again at its end.
  const entrances = playing.peek();
  const landsAt = entrances.at(-1)?.landing?.at ?? 0;

  function aimAt(square: string | null): void {
    aim.value = square;
  }

  async function choose(square: string): Promise<void> {
    // A second tap on a square that is slow to answer is not a second move.
    if (!free.some(({ name }) => name === square) || sent.value.includes(square)) return;
    // Or the square, if it pops, would at once show a bubble to come.
    aimAt(null);
    sent.value = [...sent.value, square];
    await onMove?.(square);
    sent.value = sent.value.filter((name) => name !== square);
  }

  return (
    <div
      class={`bubbles-tray bubbles-board ${onMove ? "open" : ""} ${advice ? "advised" : ""}`}
      style={{ "--side": SIDE }}
    >
      <div class="squares">
        <Squares
          squares={squares}
          prospects={prospectsOf(view, squares)}
          onAim={aimAt}
          onChoose={choose}
        />
        {EDGE_NAMES}
        <div class="layer" aria-hidden="true">
          {squares
            .filter(({ content }) => content !== "empty")
            .map((square) => (
              <Piece
                key={square.name + square.content}
                square={square}
                playing={entrances}
                isAwake={square.name === landed}
              />
            ))}
        </div>
        <div class="layer" aria-hidden="true">
          {landed && <LastLanding key={view.turn} square={landed} at={landsAt} />}
          <Aim view={view} free={free} square={previewed} />
          {foreseen && !view.over && (
            <NextLanding
              key={`next ${view.turn}`}
              square={foreseen.name}
              hit={foreseen.content}
              at={landsAt}
            />
          )}
          {advice && <HintMarks {...advice} />}
          {marks}
          <Effects playing={playing} />
        </div>
      </div>
    </div>
  );
}
