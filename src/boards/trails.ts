import { listed } from "../engine/errors.ts";
import { type Board, parseBoard } from "../games/bubbles/board.ts";
import { placeBubble } from "../games/bubbles/rules.ts";
import { nameOf, type Square, squareNamed } from "../games/bubbles/squares.ts";
import { nextSquares } from "../games/trails/touching.ts";
import type { TrailsEvent, TrailsView } from "../games/trails/types.ts";
import { told } from "../narration/narrator.ts";
import { trailsNarrator as narrator } from "../narration/trails.ts";
import { ideaOf } from "../narration/trails-ideas.ts";
import type { SquarePreview, SquaresChange, SquaresMarks } from "./marks.ts";
import type { Presentation, Presenter } from "./presenter.ts";
import { NAMES, pieceOn } from "./squares.ts";

function changeOf(event: TrailsEvent): SquaresChange[] {
  if (event.type === "over") return [];
  return [event.type === "pop" ? { type: "pop", lines: event.runs, points: 0 } : event];
}

function previewOn(board: Board, square: Square): [string, SquarePreview][] {
  const { pop } = placeBubble(board, square, 1);
  if (!pop) return [];
  const tag = `Pops ${pop.squares.length}`;
  return [[nameOf(square), { lines: pop.runs, tag, description: `${tag} bubbles.` }]];
}

function present(view: TrailsView): Presentation<SquaresMarks> {
  const { last, left, over } = view;
  const board = parseBoard(view.board);
  const next = over ? [] : nextSquares(board, squareNamed(last ?? ""));
  const targets = next.map(nameOf);
  const sentenceOf = (type: TrailsEvent["type"]): string =>
    told(narrator, { ...view, events: view.events.filter((event) => event.type === type) });
  const task = `Pop every bubble by placing ${left} more.`;
  const idea = ideaOf(view.step);
  // By ear, the whole puzzle is these few squares. Hunting for them on the grid would take long.
  const bubbles = NAMES.filter((square) => pieceOn(view.board, square) === "bubble");
  const standing = bubbles.length > 0 ? `Still to pop: ${listed(bubbles, "and")}.` : "";
  return {
    marks: {
      kind: "squares",
      rows: view.board,
      glowing: last ? targets : [],
      thread: view.trail,
      previews: Object.fromEntries(next.flatMap((square) => previewOn(board, square))),
      changes: view.events.flatMap(changeOf),
    },
    targets,
    figures: [{ label: "To place", value: String(left) }],
    headline: over ? `${narrator.verdict(view)}.` : sentenceOf("pop"),
    news: over ? "" : last ? `The next must touch ${last}.` : (idea ?? task),
    spoken: {
      news: [last ? told(narrator, view) : idea, standing].filter(Boolean).join(" "),
      prompt: over ? "" : last ? `${left} to place. Next: ${listed(targets, "or")}.` : task,
    },
  };
}

export const trailsPresenter: Presenter<TrailsView, SquaresMarks> = { present };
