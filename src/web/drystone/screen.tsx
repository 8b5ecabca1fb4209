import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { seasonOf } from "../../games/drystone/modes.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { Bar } from "../shell/bar.tsx";
import type { ScreenProps } from "../shell/game-ui.ts";
import { IconButton } from "../shell/icon.tsx";
import { memo } from "../shell/memo.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { usePlay } from "../shell/play.ts";
import { Tools } from "../shell/tools.tsx";
import { HEADROOM, sizeOf } from "./canvas/size.ts";
import { Countdown } from "./countdown.tsx";
import { ThumbButtons } from "./input/buttons.tsx";
import { TouchField } from "./input/touch-field.tsx";
import { usePilot } from "./input/use-pilot.ts";
import { Queue } from "./queue.tsx";
import { Dial, Figures, Tally } from "./readouts.tsx";
import { Hillside } from "./scenery/hillside.tsx";
import { Posts } from "./scenery/posts.tsx";
import { useSounds } from "./sounds.ts";
import { useGlance } from "./use-glance.ts";
import { useNews } from "./use-news.ts";
import { Wall } from "./wall.tsx";
import { Yard } from "./yard.tsx";
import "./screen.css";
import "./tools.css";

const Overlays = onDemand(async () => (await import("./overlays/overlays.tsx")).Overlays);

// Or Preact would walk through the scenery at every pause.
const StillHillside = memo(Hillside);
const StillPosts = memo(Posts);

/** The result waits, so that the last stone is seen to land and one drop too many does no harm. */
const SETTLING_TIME = 600;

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
  useSounds(match);
  const news = useNews(match);
  // Each part watches the match for itself, so that a stone does not draw the whole screen again.
  useGlance(match, ({ level, over }) => `${seasonOf(level)} ${over}`);
  const { view, isWatched } = match;
  const { rows, columns } = sizeOf(view);
  const wall = useRef<HTMLDivElement>(null);
  const takesInput = !isWatched && !view.over;
  const showsResult = useHasSettled(view.over);
  const isPaused = pilot.phase === "paused";

  return (
    <div
      class={isWatched ? "site watched" : "site"}
      data-season={seasonOf(view.level)}
      data-phase={pilot.phase}
      style={{ "--rows": rows + HEADROOM, "--columns": columns }}
    >
      <StillHillside />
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
        <StillPosts rows={rows} columns={columns} />
        <Wall match={match} pilot={pilot} phase={pilot.phase} box={wall} />
        <Queue match={match} />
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
        <Yard match={match} pilot={pilot} />
        {!showsResult && (
          <Tools onHint={() => match.mode.isRealTime && pilot.pause(performance.now())} />
        )}
        {takesInput && <ThumbButtons pilot={pilot} />}
        {pilot.phase === "countdown" && <Countdown count={pilot.countdown} />}
        <Overlays
          match={match}
          pilot={pilot}
          news={news}
          isPaused={isPaused}
          takesInput={takesInput}
          showsResult={showsResult}
        />
      </main>
    </div>
  );
}
