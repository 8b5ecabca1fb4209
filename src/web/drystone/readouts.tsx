import type { JSX } from "preact";
import { seasonOf } from "../../games/drystone/modes.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { clockTime, numeral } from "../../narration/figures.ts";
import type { ScreenProps } from "../shell/face.ts";
import { Best, Score } from "../shell/score.tsx";
import { times } from "./art/shape.ts";
import { goalOf } from "./goal.ts";
import { useGlance } from "./use-glance.ts";
import "./readouts.css";

type Props = ScreenProps<DrystoneView>;

const RAYS = 8;

export function Tally({ match }: Props): JSX.Element {
  return (
    <div class="tally">
      <Score value={useGlance(match, (view) => view.score)} />
      <Best />
    </div>
  );
}

export function Figures({ match }: Props): JSX.Element {
  useGlance(
    match,
    (view) => `${clockTime(view.frame)} ${view.lines} ${view.level} ${goalOf(view).figure}`,
  );
  const { frame, lines, level } = match.view;
  const { unit, figure } = goalOf(match.view);
  // Where the goal is the next level, the last two are one.
  const figures = { Time: clockTime(frame), Lines: numeral(lines), Level: level, [unit]: figure };
  return (
    <dl class="figures">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt class="label">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A sun whose rays light up on the way to the goal. */
export function Dial({ match }: Props): JSX.Element {
  useGlance(match, (view) => `${view.level} ${goalOf(view).detail}`);
  const { figure, detail, progress } = goalOf(match.view);
  const { mode, level } = match.view;
  const heading = mode === "seasons" ? seasonOf(level) : match.mode.title;
  const isLong = figure.length > 2;
  return (
    <div class="dial">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {times(RAYS, (ray) => (
          <path
            class={ray + 1 <= progress * RAYS ? "ray lit" : "ray"}
            d="M-9-29L0-47 9-29z"
            transform={`rotate(${((ray + 0.5) * 360) / RAYS})`}
          />
        ))}
        <circle cy="2" r="32" fill="#f0a52c" />
        <circle r="32" fill="#ffd957" />
        <text y={isLong ? 9 : 15} font-size={isLong ? 26 : 44}>
          {figure}
        </text>
      </svg>
      <div>
        <h2>{heading}</h2>
        <p>{detail}</p>
      </div>
    </div>
  );
}
