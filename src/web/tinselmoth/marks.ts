import { isFrozen, possibleAims } from "../../games/tinselmoth/street.ts";
import { type Story, shownClue } from "./story.ts";

export type Mark = "caught" | "safe" | "guarded" | "frozen here" | "ruled out" | "robbed";

/** What is true of a house, the most pressing first. */
export function marksOf(story: Story, house: number, isGuarded: boolean): Mark[] {
  const { view, reveal } = story;
  if (view.houses[house - 1]?.safe) return reveal?.target === house ? ["caught", "safe"] : ["safe"];
  const clue = shownClue(story);
  const marks: Mark[] = isGuarded ? ["guarded"] : [];
  if (clue && !possibleAims(view).includes(house)) marks.push("ruled out");
  else if (isFrozen({ clue })) marks.push("frozen here");
  if (view.escapes.some((robbery) => robbery.house === house)) marks.push("robbed");
  return marks;
}
