import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Replay } from "../../engine/replay.ts";
import type { Mode } from "../../games/entry.ts";
import { canBeNamed, type Result } from "../../match/result.ts";
import type { Place } from "../../match/statistics.ts";
import { counted, numeral, rankedFigure } from "../../narration/figures.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade, notice } from "../shell/arcade.ts";
import { Icon, IconButton } from "../shell/icon.tsx";
import { ShareDialog } from "../shell/share-dialog.tsx";
import "./lists.css";

export const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

function figureText(mode: Mode, { figure, score }: Result): string {
  if (figure !== null) return rankedFigure(mode, figure);
  return mode.rankedBy === "time" ? counted(score, "point") : numeral(score);
}

function ShareResult({ result }: { result: Result }): JSX.Element {
  const [replay, setReplay] = useState<Replay | null>(null);
  function open(): void {
    arcade.records.replay(result.id).then(setReplay, (error: Error) => {
      notice.value = error.message;
    });
  }
  return (
    <>
      <IconButton icon="share" label="Share, or challenge a friend" onClick={open} />
      {replay && (
        <ShareDialog
          replay={replay}
          figure={result.figure}
          result={result}
          onClose={() => setReplay(null)}
        />
      )}
    </>
  );
}

/** A finished game, which leads to its replay, and can still be named or shared. */
function GameRow({ mode, result }: { mode: Mode; result: Result }): JSX.Element {
  const { id, game, name, finishedAt, practice, daily } = result;
  return (
    <>
      <a class="game-row" href={hrefOf("replay", [["id", id]])}>
        <span class="unseen">Watch </span>
        <b>{figureText(mode, result)}</b>
        <span class="game-row-words">
          {name && <bdi>{name}</bdi>}
          <small>{DAY.format(finishedAt)}</small>
        </span>
        {(practice || daily) && <span class="chip">{practice ? "Practice" : "Daily"}</span>}
        <Icon name="play" />
      </a>
      {name === null && canBeNamed(result) && (
        <a class="text-btn" href={hrefOf(game, [["save", id]])}>
          Add a name
        </a>
      )}
      <ShareResult result={result} />
    </>
  );
}

export function BestTen({ mode, places }: { mode: Mode; places: readonly Place[] }): JSX.Element {
  return (
    <section class="card game-list" aria-label="Best ten">
      <h2>Best ten</h2>
      <ol class="ranked" start={1}>
        {places.map(({ figure, result }) => (
          <li key={result?.id ?? "preset"}>
            {result ? (
              <GameRow mode={mode} result={result} />
            ) : (
              <p class="game-row">
                <b>{rankedFigure(mode, figure)}</b>
                <span class="game-row-words">
                  <small>The score to beat</small>
                </span>
              </p>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function RecentGames(props: { mode: Mode; results: readonly Result[] }): JSX.Element {
  return (
    <section class="card game-list" aria-label="Recent games">
      <h2>Recent games</h2>
      <ol>
        {props.results.map((result) => (
          <li key={result.id}>
            <GameRow mode={props.mode} result={result} />
          </li>
        ))}
      </ol>
    </section>
  );
}
