import { canStillCross, deadSquares, popsOnOffer } from "../games/bubbles/outlook.ts";
import type { BubblesEvent, BubblesView, PopEvent } from "../games/bubbles/types.ts";
import { bubblesNarrator as narrator } from "../narration/bubbles.ts";
import { numeral } from "../narration/figures.ts";
import { told } from "../narration/narrator.ts";
import type { SquarePreview, SquaresChange, SquaresMarks } from "./marks.ts";
import type { Presentation, Presenter } from "./presenter.ts";
import { emptySquares } from "./squares.ts";

function previewOf({ runs, squares, points }: PopEvent, view: BubblesView): SquarePreview {
  const risk = view.blockerFirst && !view.nextBlocker ? ", if no blocker spoils it" : "";
  const description = `Pops ${squares.length} bubbles for ${points} points${risk}.`;
  return { lines: runs, tag: `+${points}`, description };
}

function changeOf(event: BubblesEvent): SquaresChange[] {
  if (event.type === "over") return [];
  return [event.type === "pop" ? { type: "pop", lines: event.runs, points: event.points } : event];
}

function present(view: BubblesView): Presentation<SquaresMarks> {
  const sentenceOf = (type: BubblesEvent["type"]): string =>
    told(narrator, { ...view, events: view.events.filter((event) => event.type === type) });
  const threatened = view.over ? undefined : view.nextBlocker;
  const lull = view.over || canStillCross(view) ? "" : "No cross is left.";
  const pops = [...popsOnOffer(view)];
  return {
    marks: {
      kind: "squares",
      rows: view.board,
      dimmed: deadSquares(view),
      last: view.events.find((event) => event.type === "blocker")?.square,
      threatened,
      previews: Object.fromEntries(pops.map(([square, pop]) => [square, previewOf(pop, view)])),
      changes: view.events.flatMap(changeOf),
    },
    targets: view.over ? [] : emptySquares(view.board),
    figures: [
      { label: "Multiplier", value: `×${view.multiplier}` },
      { label: "Moves", value: numeral(view.turn) },
    ],
    headline: sentenceOf("pop"),
    news: view.turn === 0 ? narrator.tagline : lull || sentenceOf("blocker"),
    spoken: {
      news: view.turn === 0 ? narrator.tagline : `${told(narrator, view)} Score: ${view.score}.`,
      prompt: threatened ? `Next blocker: ${threatened}.` : "",
    },
  };
}

export const bubblesPresenter: Presenter<BubblesView, SquaresMarks> = { present };
