// A game for two summed up: the share of a hundred games won against each built-in bot.
import type { JSX } from "preact";
import type { NumberedGame, Results } from "../../../contest/results.ts";
import { meanOf, rangeOf } from "../../../contest/standings.ts";
import { itemAt } from "../../../engine/item-at.ts";
import { counted, numeral } from "../../../narration/figures.ts";
import { ArenaCommand, FirstFault } from "./scores.tsx";

interface DuelScoresProps {
  /** In each, the pupil's bot is the first row, and a built-in one the second. */
  readonly duels: readonly Results[];
  readonly fileName: string;
  onWatch(index: number, rival?: string): void;
}

function verdictOn({ pairs }: Results): string {
  const { b, lead, wins } = itemAt(pairs, 0);
  const tally = `${numeral(wins.a)} to ${numeral(wins.b)}`;
  if (wins.a === wins.b) return `Your bot and ${b.name} are level, ${tally}.`;
  const verdict = lead.isClearOfZero ? "the difference is real" : "it could be luck";
  return `Your bot ${wins.a > wins.b ? "beats" : "loses to"} ${b.name}, ${tally}: ${verdict}.`;
}

export function DuelScores({ duels, fileName, onWatch }: DuelScoresProps): JSX.Element {
  const rows = duels.map((duel) => itemAt(duel.rows, 0));
  const { contest } = itemAt(duels, 0);
  const faulted = rows.flatMap((row) => row.faultedGames)[0];
  const sumOf = (figure: "faults" | "games"): number =>
    rows.reduce((sum, row) => sum + row[figure], 0);
  const lost = rows.map(({ worst }) => worst).find((game) => game && !game.isWon);
  const isAbsent = rows.some((row) => row.isAbsent);
  const isWithdrawn = rows.some((row) => row.isWithdrawn);
  const watch = ({ number, seat = 0, rival }: NumberedGame): void =>
    onWatch(2 * (number - 1) + seat, rival);

  return (
    <>
      {faulted?.fault && (
        <FirstFault fault={faulted.fault} isAbsent={isAbsent} onWatch={() => watch(faulted)}>
          {isWithdrawn
            ? "It faulted in game after game, so it played no more."
            : `It lost ${numeral(sumOf("faults"))} of ${counted(sumOf("games"), "game")} by a fault.`}
        </FirstFault>
      )}
      {!isWithdrawn && (
        <>
          <table class="bot-scores">
            <thead>
              <tr>
                <th scope="col">Against</th>
                <th scope="col">Won</th>
                <th scope="col">95% interval</th>
              </tr>
            </thead>
            <tbody>
              {rows.map((own, n) => (
                <tr>
                  <th scope="row">{duels[n]?.rows[1]?.name}</th>
                  <td style={{ "--share": own.scores.mean }}>{meanOf(own)}</td>
                  <td>{rangeOf(own)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <ul aria-label="Verdicts">
            {duels.map((duel) => (
              <li>{verdictOn(duel)}</li>
            ))}
          </ul>
          {lost && (
            <button type="button" class="btn" onClick={() => watch(lost)}>
              Watch its worst loss to {lost.rival}
            </button>
          )}
          <ArenaCommand contest={contest} bots={`${fileName} greedy --games ${contest.games}`} />
        </>
      )}
    </>
  );
}
