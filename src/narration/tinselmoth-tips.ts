// What a newcomer to the Tinselmoth is told, once each, at the moment when it first matters.
import { whyNotSpend } from "../games/tinselmoth/street.ts";
import type { PowerUp, TinselmothView } from "../games/tinselmoth/types.ts";

export interface Tip {
  readonly subject: "guard" | "tailwind" | PowerUp;
  /** The name by which the arcade remembers that it was taught. */
  readonly lesson: string;
  readonly text: string;
}

const TEXTS: Readonly<Record<Tip["subject"], string>> = {
  guard: "Pick a house to guard. If he flies there, you catch him!",
  tailwind: "A Tailwind! This round he can switch to any house, not just next door.",
  double: "A Double Block guards two houses at once. Pick it, then both houses.",
  clue: "A Clue tells which way he aims. Pick it, then a house in the middle.",
};

function applies(subject: Tip["subject"], view: TinselmothView): boolean {
  if (subject === "guard") return true;
  return subject === "tailwind" ? view.tailwind : whyNotSpend(view, subject) === null;
}

/** The tips that fit a view, the most pressing first. A screen shows the first that is not taught. */
export function tipsFor(view: TinselmothView): Tip[] {
  if (view.over || view.phase !== "guard") return [];
  return (["guard", "tailwind", "double", "clue"] as const)
    .filter((subject) => applies(subject, view))
    .map((subject) => ({ subject, lesson: `tinselmoth-${subject}`, text: TEXTS[subject] }));
}
