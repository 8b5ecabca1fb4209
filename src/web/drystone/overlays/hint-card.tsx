import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { HEADROOM } from "../../../boards/wall.ts";
import type { GameLoop } from "../../../controls/game-loop.ts";
import { itemAt } from "../../../engine/item-at.ts";
import type { Cell, DrystoneView } from "../../../games/drystone/types.ts";
import type { Match } from "../../../match/match.ts";
import type { Advice } from "../../shell/advice.ts";
import { Icon } from "../../shell/icon.tsx";
import { useSelector } from "../../shell/use-view.ts";
import "./hint-card.css";

interface HintCardProps extends Advice {
  readonly match: Match<DrystoneView>;
  readonly loop: GameLoop;
  readonly isPaused: boolean;
}

/** The middle of the tallest stretch of rows that holds none of these cells. */
function clearestRow(cells: readonly Cell[], rows: number): number {
  const taken = [-1, ...cells.map(([, y]) => y), rows + HEADROOM].sort((a, b) => a - b);
  const stretches = taken.slice(1).map((top, index) => ({ top, foot: itemAt(taken, index) + 1 }));
  const { top, foot } = stretches.reduce((best, each) =>
    each.top - each.foot > best.top - best.foot ? each : best,
  );
  return (top + foot) / 2;
}

/** The hint in words. The card avoids the stone and its hinted place, and closes when play resumes. */
export function HintCard({ hint, match, loop, isPaused }: HintCardProps): JSX.Element | null {
  const row = useSelector(match, ({ stone, board }) =>
    clearestRow([...(stone?.cells ?? []), ...hint.cells], board.length),
  );
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), [isPaused]);
  // The outline alone would not fit the stone in play, so the words stay until the swap is made.
  const awaitsSwap = useSelector(match, ({ canSwap }) => canSwap) && hint.move.startsWith("swap");
  if (match.mode.isRealTime && !isPaused && !awaitsSwap) return null;
  return (
    <section class="hint-card card" style={{ "--row": row }} aria-label="The hint">
      <p>
        <b>{hint.advice}.</b> {hint.reason}.
      </p>
      {isPaused && (
        <button
          ref={button}
          type="button"
          class="btn primary"
          onClick={(event) => loop.resume(event.timeStamp)}
        >
          <Icon name="play" />
          Resume
        </button>
      )}
    </section>
  );
}
