import type { JSX } from "preact";
import { firstFacing, STONES } from "../../games/drystone/stones.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import type { ScreenProps } from "../shell/game-ui.ts";
import { CELL } from "./art/shape.ts";
import { useGlance } from "./use-glance.ts";
import { SpareStone } from "./yard-art.tsx";

/** The cells between two stones on the plank. */
const SPACING = 0.4;

/** The next three stones. Each keeps its element as it slides up the plank, and its looks in play. */
export function Queue({ match }: ScreenProps<DrystoneView>): JSX.Element {
  useGlance(match, ({ stones, queue }) => `${stones} ${queue}`);
  const { view } = match;
  const widths = view.queue.map((stone) => firstFacing(stone).width + SPACING);
  const before = (count: number): number =>
    widths.slice(0, count).reduce((sum, width) => sum + width, 0);
  const names = view.queue.map((stone) => STONES[stone].name).join(", ");
  return (
    <svg class="queue" viewBox="-500 -200 1000 200" role="img" aria-label={`Next: ${names}`}>
      {view.queue.map((stone, place) => {
        const seed = view.stones + 2 + place;
        const left = before(place) - (before(widths.length) - SPACING) / 2;
        return (
          <g key={seed} style={{ translate: `${left * CELL}px` }}>
            <SpareStone stone={stone} seed={seed} />
          </g>
        );
      })}
    </svg>
  );
}
