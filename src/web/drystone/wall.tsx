import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Phase, Pilot } from "../../controls/pilot.ts";
import { STONES } from "../../games/drystone/stones.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import type { Match } from "../../match/match.ts";
import { useAdvice } from "../shell/advice.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { Painter } from "./canvas/painter.ts";
import { sizeOf } from "./canvas/size.ts";
import { useGlance } from "./use-glance.ts";

const HintMarks = onDemand(async () => (await import("./hint-marks.tsx")).HintMarks);

/** Finer pixels than these cost frames, and no eye tells them apart. */
const FINEST_RATIO = 2;

interface WallProps {
  readonly match: Match<DrystoneView>;
  readonly pilot: Pilot;
  /** A change of it wakes the loop. */
  readonly phase: Phase;
  readonly box: RefObject<HTMLDivElement | null>;
}

interface Loop {
  wake(): void;
  stop(): void;
}

function wallLabel({ stone }: DrystoneView): string {
  return stone ? `The wall. In play: ${STONES[stone.type].name}.` : "The finished wall.";
}

/** The game's one animation loop. It sleeps unless the clock runs or something is still moving. */
function startLoop(match: Match<DrystoneView>, pilot: Pilot, painter: Painter): Loop {
  let request: number | undefined;
  function frame(now: number): void {
    pilot.advance(now);
    const isMoving = painter.draw(now);
    request = undefined;
    const isTicking =
      !match.isWatched && (pilot.phase === "playing" || pilot.phase === "countdown");
    if (isMoving || isTicking) wake();
  }
  function wake(): void {
    request ??= requestAnimationFrame(frame);
  }
  const stopWatching = match.watch((view, change) => {
    painter.show(view, change, performance.now());
    wake();
  });
  return {
    wake,
    stop(): void {
      stopWatching();
      cancelAnimationFrame(request ?? 0);
    },
  };
}

/** The stones between the posts. Views go straight to the canvases, past Preact. */
export function Wall({ match, pilot, phase, box }: WallProps): JSX.Element {
  const label = useGlance(match, wallLabel);
  const advice = useAdvice();
  const isRead = match.view.mode === "calm" && !match.isWatched && !match.view.over;
  const back = useRef<HTMLCanvasElement>(null);
  const front = useRef<HTMLDivElement>(null);
  const loop = useRef<Loop | null>(null);

  useLayoutEffect(() => {
    const [behind, before] = [back.current, front.current];
    if (!behind || !before) return undefined;
    const painter = new Painter(behind, before, match.view);
    const running = startLoop(match, pilot, painter);
    const fit = (): void => {
      const cell = behind.getBoundingClientRect().width / (sizeOf(match.view).columns + 2);
      painter.resize(Math.max(1, Math.round(cell * Math.min(devicePixelRatio, FINEST_RATIO))));
      painter.draw(performance.now());
    };
    const observer = new ResizeObserver(fit);
    observer.observe(behind);
    // A canvas keeps the letters that it was painted with, which may be older than the font.
    document.fonts.addEventListener("loadingdone", fit);
    loop.current = running;
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener("loadingdone", fit);
      running.stop();
      before.replaceChildren();
    };
  }, [match, pilot]);
  useLayoutEffect(() => loop.current?.wake(), [phase]);

  return (
    <div
      ref={box}
      class="wall"
      role="img"
      aria-label={label}
      aria-describedby={isRead ? "reading-keys" : undefined}
    >
      <canvas ref={back} />
      <div ref={front} class="sprites" />
      {advice && <HintMarks {...advice} size={sizeOf(match.view)} />}
    </div>
  );
}
