import type { JSX } from "preact";
import { nameOf, SIDE } from "../../games/bubbles/squares.ts";
import { Sprite, Thread } from "./pieces.tsx";

const LOOKS: Readonly<Record<string, readonly string[]>> = {
  o: ["bubble"],
  O: ["gold"],
  "*": ["star"],
  "#": ["blocker"],
  "!": ["ring", "awake"],
  "%": ["awake droplets"],
};

interface SmallBoardProps {
  /** A square picture, in the marks of `LOOKS`. */
  readonly rows: readonly string[];
  /** The two ends of each line that pops. */
  readonly lines?: readonly (readonly string[])[];
}

/** A corner of a board, only to look at. */
export function SmallBoard({ rows, lines = [] }: SmallBoardProps): JSX.Element {
  const squares = rows.flatMap((row, y) =>
    [...row].map((mark, x) => ({ name: nameOf(y * SIDE + x), looks: LOOKS[mark] ?? [] })),
  );
  return (
    <div class="bubbles-tray" style={{ "--side": rows.length }}>
      <div class="squares">
        {lines.map((line) => (
          <Thread key={line.join()} line={line} />
        ))}
        {squares.map(({ name, looks }) =>
          looks.map((look) => <Sprite key={name + look} look={look} square={name} />),
        )}
      </div>
    </div>
  );
}
