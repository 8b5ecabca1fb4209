import type { Hint } from "../../bots/playbook.ts";
import type { Canvas } from "../shell/canvas.ts";
import { GOLD, TEXT } from "../shell/style.ts";
import { areaOf, type Hill } from "./street.ts";

/** Over each open house, the chance that he ends there. The hint's own houses are in brackets. */
export function drawOdds(canvas: Canvas, hill: Hill, { heat, places }: Hint): void {
  for (const [house, chance] of Object.entries(heat)) {
    const area = areaOf(hill, Number(house));
    const odds = `${Math.round(100 * chance)}%`;
    const isNamed = places.includes(house);
    canvas.centre(area.y, isNamed ? `[[${odds}]]` : ` ${odds} `, isNamed ? GOLD : TEXT, area);
  }
}
