import { popsOnOffer, type SquareOutlook } from "../../games/bubbles/outlook.ts";
import type { BubblesView } from "../../games/bubbles/types.ts";

/** What the eye learns from pointing at each square, or from its dimness, for a screen reader. */
export function prospectsOf(
  view: BubblesView,
  squares: readonly SquareOutlook[],
): Map<string, string> {
  const prospects = new Map<string, string>();
  for (const { name, content, isLive } of squares) {
    if (!isLive && content !== "blocker") prospects.set(name, "No line fits here.");
  }
  for (const [name, pop] of popsOnOffer(view)) {
    prospects.set(name, `Pops ${pop.squares.length} bubbles for ${pop.points} points.`);
  }
  return prospects;
}
