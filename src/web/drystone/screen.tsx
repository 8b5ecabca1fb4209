import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { wallSize } from "../../boards/drystone.ts";
import { HEADROOM } from "../../boards/wall.ts";
import type { GameLoop } from "../../controls/game-loop.ts";
import { seasonOf } from "../../games/drystone/modes.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { Bar } from "../shell/bar.tsx";
import type { ScreenProps } from "../shell/game-ui.ts";
import { IconButton } from "../shell/icon.tsx";
import { memo } from "../shell/memo.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { useFlow, usePlay } from "../shell/play.ts";
import { sound } from "../shell/sound.ts";
import { Tools } from "../shell/tools.tsx";
import { useSelector } from "../shell/use-view.ts";
import { Commentary } from "./commentary.tsx";
import { awaitsControls } from "./first-daily.ts";
import { Hillside } from "./hillside.tsx";
import { ThumbButtons } from "./input/buttons.tsx";
import { TouchField } from "./input/touch-field.tsx";
import { useGameLoop } from "./input/use-game-loop.ts";
import { LiveWall } from "./live-wall.tsx";
import { Dial, Figures, Tally } from "./readouts.tsx";
import { Queue, Yard } from "./yard.tsx";
import "./screen.css";
import "./tools.css";

const Overlays = onDemand(async () => (await import("./overlays/overlays.tsx")).Overlays);
const StopTool = onDemand(async () => (await import("./stop-tool.tsx")).StopTool);

// The hillside is large and has no props, so Preact need not compare it at every pause.
const StillHillside = memo(Hillside);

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

/** Lets the loop play the frames that are due before each drawing, while the game's clock runs. */
function useFrameLoop(loop: GameLoop, isRunning: boolean): void {
  useLayoutEffect(() => {
    if (!isRunning) return undefined;
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      loop.advance(now);
    });
    return () => cancelAnimationFrame(request);
  }, [loop, isRunning]);
}

function Countdown({ count }: { count: number }): JSX.Element {
  useEffect(
    () => sound({ pitch: count === 1 ? 660 : 440, wave: "triangle", volume: 0.07 }),
    [count],
  );
  return (
    <p key={count} class="countdown" aria-hidden="true">
      {count}
    </p>
  );
}

export function Screen({ match }: ScreenProps<DrystoneView>): JSX.Element {
  const loop = useGameLoop(match, usePlay().restart);
  // Each part watches the match for itself, so that a stone does not draw the whole screen again.
  useSelector(match, ({ level, over }) => `${seasonOf(level)} ${over}`);
  const { view, isWatched } = match;
  const { rows, columns } = wallSize(view);
  const flow = useFlow();
  const isOver = loop.phase === "over";
  const takesInput = !isWatched && !isOver;
  const showsResult = useHasSettled(isOver);
  const isPaused = loop.phase === "paused";
  useLayoutEffect(() => {
    if (takesInput && awaitsControls(flow)) loop.pause(performance.now());
  }, []);
  useFrameLoop(loop, takesInput && !isPaused);

  return (
    <div
      class={isWatched ? "site hillside watched" : "site hillside"}
      data-season={seasonOf(view.level)}
      data-phase={loop.phase}
      style={{ "--rows": rows + HEADROOM, "--columns": columns }}
    >
      <StillHillside />
      <Bar>
        {takesInput && (
          <IconButton
            icon={isPaused ? "play" : "pause"}
            label={isPaused ? "Play" : "Pause"}
            onClick={() => loop.tap("pause", performance.now())}
          />
        )}
      </Bar>
      <main>
        <LiveWall match={match} isRead={takesInput && !match.mode.isRealTime} />
        <Queue match={match} />
        {!showsResult && <Tally match={match} />}
        <Dial match={match} />
        {!showsResult && <Figures match={match} />}
        {takesInput && <TouchField match={match} loop={loop} />}
        <Yard match={match} loop={loop} isOff={!takesInput} />
        {!showsResult && (
          <Tools onHint={() => match.mode.isRealTime && loop.pause(performance.now())}>
            {flow && match.mode.canBeStopped && <StopTool />}
          </Tools>
        )}
        {takesInput && <ThumbButtons loop={loop} />}
        {loop.phase === "countdown" && <Countdown count={loop.countdown} />}
        <Commentary match={match} />
        <Overlays
          match={match}
          loop={loop}
          isPaused={isPaused}
          takesInput={takesInput}
          showsResult={showsResult}
        />
      </main>
    </div>
  );
}
