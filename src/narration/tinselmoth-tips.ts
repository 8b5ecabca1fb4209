// What a newcomer to the Tinselmoth is told, once each, at the moment when it first matters.
import { openHouses, whyNotSpend } from "../games/tinselmoth/street.ts";
import type { PowerUp, TinselmothView } from "../games/tinselmoth/types.ts";

export interface Tip {
  readonly subject: "guard" | "tailwind" | PowerUp;
  /** The name by which the arcade remembers that it was taught. */
  readonly lesson: string;
  readonly text: string;
}

/** A tip tells what can be done and leaves the choice open, since the best one varies. */
const TEXTS: Readonly<Record<Tip["subject"], string>> = {
  guard: "Each round you guard a house. If he flies there, you catch him!",
  tailwind: "A Tailwind! This round he can switch to any open house, not just next door.",
  double: "A Double Block guards two houses at once. Use it now, or keep it.",
  clue: "A Clue tells which way he aims. Use it now, or keep it.",
};

function applies(subject: Tip["subject"], view: TinselmothView): boolean {
  if (subject === "guard") return true;
  // With the Tailwind he can fly anywhere, so a Clue tells little.
  if (subject === "clue" && view.tailwind) return false;
  return subject === "tailwind"
    ? view.tailwind && openHouses(view).length > 1
    : whyNotSpend(view, subject) === null;
}

/** The tips that fit a view, the most pressing first. A screen shows the first that is not taught. */
export function tipsFor(view: TinselmothView): Tip[] {
  if (view.over || view.phase !== "guard") return [];
  return (["guard", "tailwind", "double", "clue"] as const)
    .filter((subject) => applies(subject, view))
    .map((subject) => ({ subject, lesson: `tinselmoth-${subject}`, text: TEXTS[subject] }));
}
