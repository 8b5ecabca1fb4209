import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { seasonOf } from "../../games/drystone/modes.ts";
import { STONES } from "../../games/drystone/stones.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { Bar } from "../shell/bar.tsx";
import type { ScreenProps } from "../shell/face.ts";
import { IconButton } from "../shell/icon.tsx";
import { usePlay } from "../shell/play.ts";
import { ResultCard } from "../shell/result-card.tsx";
import { Tools } from "../shell/tools.tsx";
import { HEADROOM } from "./canvas/layer.ts";
import { sizeOf } from "./canvas/painter.ts";
import { Commentary } from "./commentary.tsx";
import { ThumbButtons } from "./input/buttons.tsx";
import { KeyLegend } from "./input/key-legend.tsx";
import { TouchField } from "./input/touch-field.tsx";
import { usePilot } from "./input/use-pilot.ts";
import { Countdown, PauseCard } from "./overlays.tsx";
import { Dial, Figures, Tally } from "./readouts.tsx";
import { Sun, Twilight } from "./scenery/daylight.tsx";
import { Hillside } from "./scenery/hillside.tsx";
import { Posts } from "./scenery/posts.tsx";
import { useGlance } from "./use-glance.ts";
import { Wall } from "./wall.tsx";
import { Queue, Yard } from "./yard.tsx";
import "./screen.css";

/** The result waits, so that the last stone is seen to land and one drop too many does no harm. */
const SETTLING_TIME = 600;

/** Changes whenever anything around the wall does: about once for each stone. */
function turnOf({ stones, buckets, barrow, canSwap, over }: DrystoneView): string {
  return `${stones} ${buckets} ${barrow} ${canSwap} ${over}`;
}

function wallLabel({ stone }: DrystoneView): string {
  return stone ? `The wall. In play: ${STONES[stone.type].name}.` : "The finished wall.";
}

/** Whether the game has ended, and the dust has settled. */
function useHasSettled(isOver: boolean): boolean {
  const [hasSettled, setSettled] = useState(isOver);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(isOver), isOver ? SETTLING_TIME : 0);
    return () => clearTimeout(timer);
  }, [isOver]);
  return isOver && hasSettled;
}

export function Screen({ match }: ScreenProps<DrystoneView>): JSX.Element {
  const pilot = usePilot(match, usePlay().restart);
  useGlance(match, turnOf);
  const { view, isWatched } = match;
  const { rows, columns } = sizeOf(view);
  const wall = useRef<HTMLDivElement>(null);
  const takesInput = !isWatched && !view.over;
  const showsResult = useHasSettled(view.over);
  const isPaused = pilot.phase === "paused";
  const isDaylight = view.mode === "daylight";

  // Handing Preact the same elements again spares it a walk through the scenery for every stone.
  const hillside = useMemo(() => <Hillside />, []);
  const posts = useMemo(() => <Posts rows={rows} columns={columns} />, [rows, columns]);

  return (
    <div
      class="site"
      data-season={seasonOf(view.level)}
      data-phase={pilot.phase}
      style={{ "--rows": rows + HEADROOM, "--columns": columns }}
    >
      {isDaylight && <Sun match={match} />}
      {hillside}
      {isDaylight && <Twilight match={match} />}
      <Bar>
        {takesInput && (
          <IconButton
            icon={isPaused ? "play" : "pause"}
            label={isPaused ? "Play" : "Pause"}
            onClick={() => pilot.tap("pause", performance.now())}
          />
        )}
      </Bar>
      <main>
        {posts}
        <Wall match={match} pilot={pilot} label={wallLabel(view)} box={wall} />
        <Queue view={view} />
        {!showsResult && <Tally match={match} />}
        <Dial match={match} />
        {!showsResult && <Figures match={match} />}
        {takesInput && (
          <TouchField
            match={match}
            pilot={pilot}
            cellWidth={() => (wall.current?.offsetWidth ?? 0) / (columns + 2)}
          />
        )}
        <Yard view={view} pilot={pilot} isWatched={isWatched} />
        {!showsResult && <Tools />}
        {takesInput && <ThumbButtons pilot={pilot} />}
        {takesInput && <KeyLegend />}
        {pilot.phase === "countdown" && <Countdown count={pilot.countdown} />}
        {isPaused && <PauseCard onResume={(event) => pilot.resume(event.timeStamp)} />}
        {showsResult && <ResultCard />}
        <Commentary match={match} />
      </main>
    </div>
  );
}
