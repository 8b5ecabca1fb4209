// "Draw your own": the squares board as something to paint on.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Content, contentOf, parseBoard, put, writeBoard } from "../../games/bubbles/board.ts";
import { squareNamed } from "../../games/bubbles/squares.ts";
import { MOST_TO_PLACE } from "../../games/trails/options.ts";
import { ON_SQUARES } from "../boards/squares/board.tsx";
import { Choice } from "../shell/fields.tsx";
import type { PuzzleEditor } from "../shell/game-ui.ts";
import "./editor.css";

const { Board } = ON_SQUARES;

const BRUSHES = [
  { id: "bubble", title: "Bubble" },
  { id: "blocker", title: "Blocker" },
  { id: "empty", title: "Empty" },
] as const;

const COUNTS = Array.from({ length: MOST_TO_PLACE }, (_, index) => {
  const id = String(index + 1);
  return { id, title: id };
});

const Drawing: PuzzleEditor["Drawing"] = ({ draft, onChange }): JSX.Element => {
  const [brush, setBrush] = useState<Content>("bubble");
  const [painted, setPainted] = useState("");
  // A draft may come from an address, so its board may be anything.
  const board = parseBoard(Array.isArray(draft.board) ? draft.board.map(String) : []);

  /** Painting a square with what it holds takes that away, so a slip needs no change of brush. */
  function paint(name: string): void {
    const square = squareNamed(name) ?? 0;
    const content = contentOf(board, square) === brush ? "empty" : brush;
    setPainted(`${name}, ${content}`);
    onChange({ ...draft, board: writeBoard(put(board, square, content)) });
  }

  return (
    <div class="trails-editor">
      <Board
        marks={{ kind: "squares", rows: writeBoard(board) }}
        canPick={() => true}
        onPick={paint}
      />
      <Choice<Content> legend="Paint" choices={BRUSHES} value={brush} onChange={setBrush} />
      <Choice
        legend="Bubbles to place"
        choices={COUNTS}
        value={String(draft.bubbles)}
        onChange={(count) => onChange({ ...draft, bubbles: Number(count) })}
      />
      <p class="unseen" aria-live="polite">
        {painted}
      </p>
    </div>
  );
};

const EMPTY = "........";

export const editor: PuzzleEditor = {
  firstDraft: { board: [EMPTY, EMPTY, EMPTY, "..oo.o..", EMPTY, EMPTY, EMPTY, EMPTY], bubbles: 1 },
  isNight: true,
  Drawing,
};
