import type { JSX } from "preact";
import { dayOf, MODES, seasonOf, TOP_LEVEL } from "../../games/drystone/modes.ts";
import type { DrystoneView } from "../../games/drystone/types.ts";
import { RUIN_MARK } from "../../games/drystone/wall.ts";
import { clockTime, counted, numeral, timeLeft } from "../../narration/figures.ts";
import { times } from "../boards/wall-geometry.ts";
import type { ScreenProps } from "../shell/game-ui.ts";
import { Best, Score } from "../shell/score.tsx";
import { useSelector } from "../shell/use-view.ts";
import "./readouts.css";

type Props = ScreenProps<DrystoneView>;

const RAYS = 8;

export function Tally({ match }: Props): JSX.Element {
  return (
    <div class="tally">
      <Score value={useSelector(match, (view) => view.score)} />
      <Best />
    </div>
  );
}

export function Figures({ match }: Props): JSX.Element {
  useSelector(match, ({ frame, lines }) => `${clockTime(frame)} ${lines}`);
  const figures = { Time: clockTime(match.view.frame), Lines: numeral(match.view.lines) };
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

/** What the player is working toward, as the sun dial shows it. */
interface Goal {
  /** On the sun's face. */
  readonly figure: string;
  /** What the figure means, in five letters or fewer. */
  readonly unit: string;
  /** Stands beside the sun, in place of the mode's summary. */
  readonly detail?: string;
  /** From 0 to 1. */
  readonly progress: number;
}

function goalOf(view: DrystoneView): Goal {
  const { mode, level, lines, frame, board } = view;
  const { goalLines, clearsRuin, duskFrame, linesALevel } = MODES[mode];
  if (goalLines) {
    const left = Math.max(0, goalLines - lines);
    return { figure: String(left), unit: "To go", progress: lines / goalLines };
  }
  if (clearsRuin) {
    const left = board.filter((row) => row.includes(RUIN_MARK)).length;
    return { figure: String(left), unit: "Ruin", progress: lines / (lines + left) };
  }
  if (duskFrame) {
    const left = timeLeft(duskFrame - frame);
    return { figure: left, unit: "Dusk", progress: dayOf(view) };
  }
  const atLevel = { figure: String(level), unit: "Level", progress: 1 };
  if (!linesALevel) return atLevel;
  if (level === TOP_LEVEL) return { ...atLevel, detail: "The top level" };
  const laid = lines % linesALevel;
  const detail = `${counted(linesALevel - laid, "line")} to level ${level + 1}`;
  return { ...atLevel, detail, progress: laid / linesALevel };
}

/** A sun whose rays light up on the way to the goal. */
export function Dial({ match }: Props): JSX.Element {
  useSelector(match, (view) => {
    const { figure, detail } = goalOf(view);
    return `${figure} ${detail}`;
  });
  const { figure, unit, detail = match.mode.summary, progress } = goalOf(match.view);
  const { mode, level } = match.view;
  const heading = MODES[mode].linesALevel ? seasonOf(level) : match.mode.title;
  const isLong = figure.length > 2;
  return (
    <div class="dial">
      <svg viewBox="-50 -50 100 100" role="img" aria-label={`${unit} ${figure}`}>
        {times(RAYS, (ray) => (
          <path
            class={ray + 1 <= progress * RAYS ? "ray lit" : "ray"}
            d="M-9-33L0-47 9-33z"
            transform={`rotate(${((ray + 0.5) * 360) / RAYS})`}
          />
        ))}
        <circle cy="2" r="36" fill="#f0a52c" />
        <circle r="36" fill="#ffd957" />
        <text y="-10" font-size="19">
          {unit}
        </text>
        <text y={isLong ? 17 : 24} font-size={isLong ? 27 : 38}>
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
