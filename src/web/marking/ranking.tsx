// A class's bots in order, in a table for a projector.
import type { JSX } from "preact";
import type { Results } from "../../contest/results.ts";
import { FEWEST_TO_TELL } from "../../contest/sample.ts";
import { meanOf, rangeOf, standingsOf } from "../../contest/standings.ts";
import { infoOf, modeOf } from "../../games/catalogue.ts";
import { counted, numeral } from "../../narration/figures.ts";
import { Prose } from "../workshop/prose.tsx";

function Method({ results }: { results: Results }): JSX.Element {
  const { game, mode, seed, games, isRoundRobin } = results.contest;
  const each = numeral(2 * games * (results.rows.length - 1));
  return (
    <p>
      {games < FEWEST_TO_TELL
        ? "These are too few boards to tell luck from skill. "
        : "A gold line parts two neighbours that really differ. Elsewhere their order could be luck. "}
      {isRoundRobin
        ? `Each pair of bots played the same ${counted(games, "board")} from both seats, which makes ${each} games for each bot`
        : `Each bot had the same ${games} games of ${modeOf(infoOf(game), mode).title}`}
      , from the seed <code>{seed}</code>.
      {isRoundRobin && (
        <>
          {" "}
          A game that a bot faults in, or cannot play, is a win for its rival. A larger class gets
          fewer boards. The arena plays these with <code>--games {games}</code>.
        </>
      )}
    </p>
  );
}

export function Ranking({ results }: { results: Results }): JSX.Element {
  const highest = Math.max(1, ...results.rows.map(({ scores }) => scores.mean));
  return (
    <>
      <table class="marks ranking">
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Bot</th>
            <th scope="col">{results.contest.isRoundRobin ? "Won" : "Mean"}</th>
            <th scope="col">95% interval</th>
          </tr>
        </thead>
        <tbody>
          {standingsOf(results).map(({ row, rank, isClearOfNext }) => {
            const fault = row.faultedGames[0]?.fault;
            let trouble = `It faulted in ${row.faults} of ${counted(row.games, "game")}. `;
            if (row.failedTrial) trouble = "It faulted in game after game, so it forfeits all. ";
            if (row.isAbsent) trouble = "It cannot play. ";
            return (
              <tr class={isClearOfNext ? "clear" : ""}>
                <td>{row.isWithdrawn ? "–" : rank}</td>
                <th scope="row">
                  <span translate={false}>{row.name}</span>
                  {isClearOfNext && <span class="unseen">, clearly ahead of the next</span>}
                  {fault && (
                    <small>
                      {trouble}
                      <Prose>{fault.explanation}</Prose>
                    </small>
                  )}
                </th>
                <td>
                  <span class="marks-figure" style={{ "--share": row.scores.mean / highest }}>
                    {row.isAbsent ? "–" : meanOf(row)}
                  </span>
                </td>
                <td>{row.isWithdrawn ? "–" : rangeOf(row)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Method results={results} />
    </>
  );
}
