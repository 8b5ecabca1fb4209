import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dayOf, seasonOf } from "../../../games/drystone/modes.ts";
import type { DrystoneView } from "../../../games/drystone/types.ts";
import { noise, times } from "../../boards/wall-geometry.ts";
import type { ScreenProps } from "../../shell/game-ui.ts";
import { prefersStillness } from "../../shell/motion.ts";
import { useSelector } from "../../shell/use-view.ts";
import "./weather.css";

/** The day passes in steps too small to see, so that most frames draw nothing. */
const STEPS = 600;

/** The sun on its way from hill to hill, and the tints of dawn and dusk over the land. */
export function Daylight({ match }: ScreenProps<DrystoneView>): JSX.Element {
  const day = useSelector(match, (view) => Math.floor(dayOf(view) * STEPS) / STEPS);
  const height = 0.8 + 6 * Math.sin(day * Math.PI);
  const translate = `${(day - 0.5) * 88}vw calc(${-height} * var(--unit))`;
  return (
    <>
      <div class="day-sun" style={{ translate }} />
      <div class="day dawn" style={{ opacity: Math.max(0, 1 - day * 4) }} />
      <div class="day dusk" style={{ opacity: Math.max(0, day * 3 - 2) }} />
    </>
  );
}

/** Leaves or snowflakes, on a swirl of wind. */
const GUST = times(36, (n) => {
  const x = 4 + n * 2.6;
  const y = 30 + 12 * Math.sin(x / 14) + 30 * (noise(n, 1) - 0.5);
  const [across, down] = [1.5 + 2 * noise(n, 2), 5 * (noise(n, 3) - 0.5)];
  return `M${x} ${y}a2.3 2.3 0 0 1 ${across} ${down}a2.3 2.3 0 0 1 ${-across} ${-down}`;
}).join("");

/** A gust blows each new season in, once. It passes behind the stones, and play goes on. */
export function SeasonTurn({ match }: ScreenProps<DrystoneView>): JSX.Element | null {
  const season = useSelector(match, ({ level }) => seasonOf(level));
  const [settled, setSettled] = useState(season);
  if (season === settled || prefersStillness()) return null;
  return (
    <div key={season} class="season-turn" aria-hidden="true">
      <div class="haze" />
      <div class="gust">
        <svg viewBox="0 0 100 60" aria-hidden="true">
          <path d={GUST} />
        </svg>
      </div>
      <p onAnimationEnd={() => setSettled(season)}>{season}</p>
    </div>
  );
}
