import type { JSX } from "preact";
import type { GameInfo } from "../../games/entry.ts";
import { LADDER_STEPS } from "../../games/puzzle.ts";
import {
  type PuzzleStatistics,
  puzzleStatisticsOf,
  type Solve,
} from "../../match/puzzle-statistics.ts";
import type { Result } from "../../match/result.ts";
import { puzzleStars } from "../../match/stars.ts";
import { numeral } from "../../narration/figures.ts";
import { effortPhrase } from "../../narration/puzzles.ts";
import { GRADE_COLUMNS, gradeFigures, solveTitle } from "../../narration/stars.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { Icon } from "../shell/icon.tsx";
import { StarRow } from "../shell/star-row.tsx";
import { useAwaited } from "../shell/use-awaited.ts";
import { DAY } from "./lists.tsx";
import "./puzzle-records.css";

function Climb({
  entry,
  ladder,
}: {
  entry: GameInfo;
  ladder: PuzzleStatistics["ladder"];
}): JSX.Element {
  const { solved, stars, next } = ladder;
  return (
    <section class="card records-climb" aria-label="The ladder">
      <h2>The ladder</h2>
      <p>
        <b>{solved}</b> of {LADDER_STEPS} steps climbed
      </p>
      <div class="records-climbed" style={{ "--share": solved / LADDER_STEPS }} />
      {solved > 0 && <p>{`${stars} of their ${3 * solved} stars`}</p>}
      <a class="btn primary" href={hrefOf(entry.id, [["step", String(next)]])}>
        <Icon name="play" />
        Play step {numeral(next)}
      </a>
    </section>
  );
}

function Grades({ grades }: Pick<PuzzleStatistics, "grades">): JSX.Element {
  return (
    <section class="card records-grades" aria-label="Dealt puzzles">
      <h2>Dealt puzzles</h2>
      <table>
        <thead>
          <tr>
            {GRADE_COLUMNS.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {grades.map(({ mode, tally }) => (
            <tr key={mode.id}>
              <th scope="row">{mode.title}</th>
              {gradeFigures(tally).map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function SolveRow({ solve }: { solve: Solve }): JSX.Element {
  return (
    <a class="game-row solve-row" href={hrefOf("replay", [["id", solve.id]])}>
      <span class="unseen">Watch </span>
      <StarRow stars={puzzleStars(solve.puzzle)} />
      <span class="game-row-words">
        <span>{solveTitle(solve)}</span>
        <small>{`${effortPhrase(solve.puzzle)} · ${DAY.format(solve.finishedAt)}`}</small>
      </span>
      <Icon name="play" />
    </a>
  );
}

/** All that is known of one puzzle. */
export function PuzzleRecords(props: {
  results: readonly Result[];
  entry: GameInfo;
}): JSX.Element | null {
  const { results, entry } = props;
  const climbed = useAwaited(() => arcade.ladder(entry.id), [results]).value;
  if (!climbed) return null;
  const { ladder, grades, recent } = puzzleStatisticsOf(results, entry, climbed);
  return (
    <div class="records-columns">
      <Climb entry={entry} ladder={ladder} />
      <Grades grades={grades} />
      {recent.length > 0 && (
        <section class="card game-list" aria-label="Recent solves">
          <h2>Recent solves</h2>
          <ol>
            {recent.map((solve) => (
              <li key={solve.id}>
                <SolveRow solve={solve} />
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
