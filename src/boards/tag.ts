import { listed } from "../engine/errors.ts";
import { type Prospect, prospects } from "../games/tag/outlook.ts";
import type { TagEvent, TagView } from "../games/tag/types.ts";
import type { Seating } from "../match/result.ts";
import { told } from "../narration/narrator.ts";
import { playerIn, playersOf, turnOf } from "../narration/players.ts";
import { tagNarrator } from "../narration/tag.ts";
import type { SquarePreview, SquaresChange, SquaresMarks } from "./marks.ts";
import type { Presentation, Presenter } from "./presenter.ts";
import { distance } from "./squares.ts";

/** A whole game's thread would hide the board. */
const THREAD_LENGTH = 4;

function changeOf(event: TagEvent): SquaresChange[] {
  if (event.type === "over") return [];
  return [event.type === "pop" ? { type: "pop", lines: event.runs, points: event.points } : event];
}

function previewOf({ square, pop, wins }: Prospect, isRisky: boolean): [string, SquarePreview][] {
  if (!pop && !isRisky) return [];
  const description = [
    pop &&
      `Pops ${pop.squares.length} bubbles for ${pop.points} points${wins ? ", and wins" : ""}.`,
    isRisky && "Careful: it gives away a cross.",
  ]
    .filter(Boolean)
    .join(" ");
  const tag = isRisky ? "Careful" : `+${pop?.points}`;
  return [[square, { lines: pop?.runs ?? [], tag, description }]];
}

/** Without a seating the game is only watched. `warns` marks the squares that give away a cross. */
export function tagPresenter(seating?: Seating, warns = false): Presenter<TagView, SquaresMarks> {
  const narrator = tagNarrator(seating);

  function present(view: TagView): Presentation<SquaresMarks> {
    const { last, toMove, scores } = view;
    const isRivals = seating && seating.rival !== "friend" && toMove !== seating.seat;
    const open = isRivals ? [] : prospects(view);
    const targets = open.map(({ square }) => square);
    const risky = open.flatMap(({ square, crossesGiven }) =>
      warns && crossesGiven.length > 0 ? [square] : [],
    );
    const turn = toMove === null ? "" : `${turnOf(playerIn(toMove, seating))}.`;
    const isFree = !last || targets.some((square) => distance(square, last) >= 2);
    let task = isFree ? "Play anywhere." : `Play next to ${last}.`;
    if (open.length === 0) task = view.over ? "" : "Thinking...";
    const scored = told(narrator, {
      ...view,
      events: view.events.filter(({ type }) => type !== "place"),
    });
    const standing = playersOf(seating).map(({ name, seat }) => `${name} ${scores[seat]}`);
    const warning = risky.length > 0 ? `${listed(risky, "or")} would give away a cross.` : "";
    const next = isFree || open.length === 0 ? task : `Next: ${listed(targets, "or")}.`;
    return {
      marks: {
        kind: "squares",
        rows: view.board,
        glowing: last ? targets : [],
        risky,
        thread: view.trail.slice(-THREAD_LENGTH),
        previews: Object.fromEntries(
          open.flatMap((each) => previewOf(each, risky.includes(each.square))),
        ),
        changes: view.events.flatMap(changeOf),
      },
      targets,
      headline: [scored, turn].filter(Boolean).join(" "),
      prompt: warning ? "A square with ! gives away a cross." : task,
      spoken: {
        news: `${told(narrator, view)} ${standing.join(", ")}. ${turn}`.trim(),
        prompt: warning ? `${next} Careful: ${warning}` : next,
      },
    };
  }

  return { present };
}
