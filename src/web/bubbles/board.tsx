import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type SquareOutlook, squaresOf } from "../../games/bubbles/outlook.ts";
import { SIDE } from "../../games/bubbles/squares.ts";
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

/** The letters above the board and the numbers beside it. */
function Names({ squares }: { readonly squares: readonly SquareOutlook[] }): JSX.Element {
  const along = (look: string, part: number, edge: string): JSX.Element[] =>
    squares
      .filter(({ name }) => name.includes(edge))
      .map(({ name }) => (
        <Sprite key={name} look={look} square={name}>
          {name[part]}
        </Sprite>
      ));
  return (
    <div class="names">
      {along("column", 0, "1")}
      {along("row", 1, "a")}
    </div>
  );
}

interface BoardProps {
  readonly view: BubblesView;
  /** The latest moves, oldest first, whose animations may still be running. */
  readonly playing: readonly Timeline[];
  /** Whether it takes moves. */
  readonly isOpen: boolean;
  /** More sprites, to lie over the pieces. */
  readonly marks?: ComponentChildren;
  /** Settles once the move is played or refused, which on a server takes a while. */
  onMove(square: string): Promise<void> | void;
}

export function Board({ view, playing, isOpen, marks, onMove }: BoardProps): JSX.Element {
  const squares = useMemo(() => squaresOf(view), [view]);
  const prospects = useMemo(() => prospectsOf(view, squares), [view]);
  const advice = useAdvice();
  const [aim, setAim] = useState<string | null>(null);
  const [sent, setSent] = useState<readonly string[]>([]);
  const isFree = ({ content }: SquareOutlook): boolean => isOpen && content === "empty";
  const aimed = squares.find((square) => square.name === (sent[0] ?? aim) && isFree(square));
  const foreseen = squares.find(({ name }) => name === view.nextBlocker);
  const landed = timelineOf(view).landing?.square;
  const landsAt = playing.at(-1)?.landing?.at ?? 0;

  async function choose(square: SquareOutlook): Promise<void> {
    // A second tap on a square that is slow to answer is not a second move.
    if (!isFree(square) || sent.includes(square.name)) return;
    // Or the square, if it pops, would at once show a bubble to come.
    setAim(null);
    setSent((names) => [...names, square.name]);
    await onMove(square.name);
    setSent((names) => names.filter((name) => name !== square.name));
  }

  return (
    <div
      class={`bubbles-tray bubbles-board ${isOpen ? "open" : ""}`}
      style={{ "--side": SIDE, "--landing": `${landsAt}ms` }}
    >
      <div class="squares">
        <Squares squares={squares} prospects={prospects} onAim={setAim} onChoose={choose} />
        <div aria-hidden="true">
          <Names squares={squares} />
          {landed && <LastLanding key={view.turn} square={landed} at={landsAt} />}
          {squares
            .filter(({ content }) => content !== "empty")
            .map((square) => (
              <Piece
                key={square.name + square.content}
                square={square}
                playing={playing}
                isAwake={square.name === landed}
              />
            ))}
          {aimed && <Preview view={view} square={aimed.name} />}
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
          {playing.map((timeline) => (
            <Effects key={`move ${timeline.turn}`} timeline={timeline} />
          ))}
        </div>
      </div>
    </div>
  );
}
