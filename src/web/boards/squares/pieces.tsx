// What can be drawn on squares, whether on the real board or in a small picture.
import type { ComponentChildren, JSX } from "preact";
import { distance, NAMES, pointOf, SIDE } from "../../../boards/squares.ts";
import "./pieces.css";

interface SpriteProps {
  /** Its classes, which choose its picture and its animation. */
  readonly look: string;
  readonly square: string;
  /** When its animation starts, in milliseconds from now. */
  readonly at?: number;
  readonly children?: ComponentChildren;
}

/** A picture that lies over one square. */
export function Sprite({ look, square, at = 0, children }: SpriteProps): JSX.Element {
  const { x, y } = pointOf(square);
  return (
    <span class={`sprite ${look}`} style={`--x:${x};--y:${y};--at:${at}ms`}>
      {children}
    </span>
  );
}

export type Lines = readonly (readonly string[])[];

/** A golden thread through each line, from its first square to its last. */
export function Threads({ lines }: { readonly lines: Lines }): JSX.Element[] {
  return lines.map((line) => {
    const [first = "", last = ""] = [line[0], line.at(-1)];
    const [from, to] = [pointOf(first), pointOf(last)];
    const rotate = `${Math.atan2(to.y - from.y, to.x - from.x)}rad`;
    return (
      <Sprite key={line.join()} look="" square={first}>
        <span class="thread" style={{ "--length": distance(first, last), rotate }} />
      </Sprite>
    );
  });
}

/** The squares played, as numbered beads on a string. The last bead is where the trail goes on. */
export function Trail({ squares }: { readonly squares: readonly string[] }): JSX.Element {
  return (
    <div class="trail">
      <Threads lines={squares.slice(1).map((_, index) => squares.slice(index, index + 2))} />
      {squares.map((square, index) => (
        <Sprite key={index} look="bead" square={square}>
          <b>{index + 1}</b>
        </Sprite>
      ))}
    </div>
  );
}

const LOOKS: Readonly<Record<string, string>> = {
  o: "bubble",
  O: "gold",
  "*": "star",
  "+": "glowing",
  "#": "blocker",
  "%": "awake droplets",
};

interface PictureProps {
  /** As many rows as columns, written in the keys of `LOOKS`. */
  readonly rows: readonly string[];
  readonly lines?: Lines;
  readonly children?: ComponentChildren;
}

/** A corner of the board, for a rule or a card. */
export function SquaresPicture({ rows, lines = [], children }: PictureProps): JSX.Element {
  return (
    <div class="squares-tray" style={{ "--side": rows.length }}>
      <div class="squares">
        <Threads lines={lines} />
        {NAMES.map((square, index) => {
          const look = LOOKS[rows[Math.floor(index / SIDE)]?.[index % SIDE] ?? ""];
          return look && <Sprite key={square} look={look} square={square} />;
        })}
        {children}
      </div>
    </div>
  );
}
