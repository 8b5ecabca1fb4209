// A hundred games summed up: the mean, the built-in bots on the same games, and the way to the worst.
import type { JSX } from "preact";
import type { Contest, Fault } from "../../../contest/contest.ts";
import type { BotResults, Results } from "../../../contest/results.ts";
import { decimal, intervalOf, verdictOn } from "../../../contest/standings.ts";
import { counted, numeral } from "../../../narration/figures.ts";
import { fitsInLink, hrefHolding } from "../../shell/share-dialog.tsx";
import { Paragraph } from "../prose.tsx";

interface ScoresProps {
  readonly results: Results;
  readonly own: BotResults;
  readonly fileName: string;
  onWatch(index: number): void;
}

export function ArenaCommand({ contest, bots }: { contest: Contest; bots: string }): JSX.Element {
  const { game, mode, seed } = contest;
  const seedWord = /^[\w-]+$/.test(seed) ? seed : JSON.stringify(seed);
  return (
    <p>
      The arena plays the same games:{" "}
      <code translate={false}>
        gridcade arena {game} --bot {bots} --mode {mode} --seed {seedWord}
      </code>
    </p>
  );
}

interface FirstFaultProps {
  readonly fault: Fault;
  readonly isAbsent: boolean;
  /** What the faults cost a bot that could be loaded. */
  readonly children: string;
  onWatch(): void;
}

export function FirstFault({ fault, isAbsent, children, onWatch }: FirstFaultProps): JSX.Element {
  return (
    <>
      <div class="verdict">
        <p class="display">{isAbsent ? "Your bot could not be loaded." : children}</p>
        <Paragraph>{fault.explanation}</Paragraph>
      </div>
      {!isAbsent && (
        <button type="button" class="btn" onClick={onWatch}>
          See the first fault
        </button>
      )}
    </>
  );
}

export function Scores({ results, own, fileName, onWatch }: ScoresProps): JSX.Element {
  const { worst, faultedGames } = own;
  const [faulted] = faultedGames;
  const highest = Math.max(1, ...results.rows.map(({ scores }) => scores.mean));
  return (
    <>
      {faulted?.fault && (
        <FirstFault
          fault={faulted.fault}
          isAbsent={own.isAbsent}
          onWatch={() => onWatch(faulted.number - 1)}
        >
          {`It faulted in ${numeral(own.faults)} of ${counted(own.scores.size, "game")}${own.isWithdrawn ? ", so it played no more" : ""}.`}
        </FirstFault>
      )}
      {!own.isWithdrawn && (
        <>
          <table class="bot-scores">
            <thead>
              <tr>
                <th scope="col">Bot</th>
                <th scope="col">Mean</th>
                <th scope="col">95% interval</th>
              </tr>
            </thead>
            <tbody>
              {results.rows.map(({ name, scores }) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  <td style={{ "--share": scores.mean / highest }}>{decimal(scores.mean)}</td>
                  <td>{intervalOf(scores)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <ul aria-label="Verdicts">
            {results.pairs
              .filter(({ a }) => a === own)
              .map((pair) => (
                <li key={pair.b.name}>{verdictOn(pair).replace(/(?<=.)Your bot/, "your bot")}</li>
              ))}
          </ul>
          {worst?.replay &&
            (fitsInLink(worst.replay) ? (
              <a class="btn" href={hrefHolding("replay", worst.replay)}>
                Replay the worst game: {counted(worst.score, "point")}
              </a>
            ) : (
              <button type="button" class="btn" onClick={() => onWatch(worst.number - 1)}>
                Watch the worst game: {counted(worst.score, "point")}
              </button>
            ))}
          <ArenaCommand contest={results.contest} bots={fileName} />
        </>
      )}
    </>
  );
}
