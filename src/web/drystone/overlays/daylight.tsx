import type { JSX } from "preact";
import { DAYLIGHT_FRAMES } from "../../../games/drystone/modes.ts";
import type { DrystoneView } from "../../../games/drystone/types.ts";
import type { ScreenProps } from "../../shell/game-ui.ts";
import { useGlance } from "../use-glance.ts";
import "./daylight.css";

/** The day passes in steps too small to see, so that most frames draw nothing. */
const STEPS = 600;

/** From 0 at dawn to 1 at dusk. */
function dayOf({ frame }: DrystoneView): number {
  return Math.floor((frame / DAYLIGHT_FRAMES) * STEPS) / STEPS;
}

/** The sun on its way from hill to hill, and the tints of dawn and dusk over the land. */
export function Daylight({ match }: ScreenProps<DrystoneView>): JSX.Element {
  const day = useGlance(match, dayOf);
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
