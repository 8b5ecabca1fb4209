// What there is to show of each house, for the full screen and the line dialogue alike.
import { possibleAims } from "../../games/tinselmoth/street.ts";
import type { RevealEvent, TinselmothView } from "../../games/tinselmoth/types.ts";

/** A robbed house is still open, and so is one that a Clue has ruled out. */
export type Condition = "open" | "ruled out" | "robbed" | "safe";

export interface Plot {
  readonly number: number;
  readonly condition: Condition;
  /** Whether the player's lantern stands at its door. */
  readonly hasLantern?: boolean;
  readonly hasCursor?: boolean;
  readonly hasPresent?: boolean;
  /** Written under it, in place of its condition. */
  readonly caption?: string;
}

/** The street as the rounds so far have left it. */
export function plotsOf(view: TinselmothView): Plot[] {
  return view.houses.map(({ number, safe }) => {
    if (safe) return { number, condition: "safe" };
    const wasRobbed = view.escapes.some(({ house }) => house === number);
    return { number, condition: wasRobbed ? "robbed" : "open" };
  });
}

/** The street with what this round's Clue has told. */
export function plotsWithClue(view: TinselmothView): Plot[] {
  const aims = possibleAims(view);
  return plotsOf(view).map((plot) =>
    plot.condition === "safe" || aims.includes(plot.number)
      ? plot
      : { ...plot, condition: "ruled out" },
  );
}

/** The street as he arrives: where the player stood, and where the presents were. */
export function plotsRevealed(view: TinselmothView, reveal: RevealEvent): Plot[] {
  return plotsOf(view).map((plot) => {
    const hasLantern = reveal.guarded.includes(plot.number);
    const shown = { ...plot, hasLantern, hasPresent: reveal.presents.includes(plot.number) };
    if (!hasLantern) return shown;
    return { ...shown, caption: plot.number === reveal.target ? "CAUGHT!" : "GUARDED" };
  });
}
