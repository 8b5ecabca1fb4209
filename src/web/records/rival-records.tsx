import type { JSX } from "preact";
import type { GameInfo } from "../../games/entry.ts";
import type { Result } from "../../match/result.ts";
import { type SeatedResult, seatStatisticsOf, winnerOfResult } from "../../match/seating.ts";
import { counted } from "../../narration/figures.ts";
import { FISH_NAMES, playerIn } from "../../narration/players.ts";
import { CHARACTERS, outcomePhrase, practiceLabel, recordPhrase } from "../../narration/rivals.ts";
import { hrefOf } from "../shell/address.ts";
import { Icon } from "../shell/icon.tsx";
import { Face } from "../tag/fish.tsx";
import { DAY } from "./lists.tsx";
import "./rival-records.css";

function GameRow({ result }: { result: SeatedResult }): JSX.Element {
  return (
    <a class="game-row" href={hrefOf("replay", [["id", result.id]])}>
      <span class="unseen">Watch </span>
      <Face fish={playerIn(winnerOfResult(result), result.seating).fish} />
      <span class="game-row-words">
        <span>{outcomePhrase(result)}</span>
        <small>{DAY.format(result.finishedAt)}</small>
      </span>
      {result.practice && <span class="chip">{practiceLabel(result)}</span>}
      <Icon name="play" />
    </a>
  );
}

/** All that is known of a game for two. */
export function RivalRecords(props: { results: readonly Result[]; entry: GameInfo }): JSX.Element {
  const { id } = props.entry;
  const { rivals, withFriend, recent } = seatStatisticsOf(props.results, id);
  return (
    <div class="records-columns rival-records">
      <section class="card game-list" aria-label="Against the rivals">
        <h2>Against the rivals</h2>
        <ol>
          {rivals.map((record) => (
            <li key={record.rival}>
              <a class="game-row" href={hrefOf(id, [["rival", record.rival]])}>
                <span class="unseen">Play </span>
                <Face fish={record.rival} />
                <span class="game-row-words">
                  <span>{FISH_NAMES[record.rival]}</span>
                  <small>{recordPhrase(record)}</small>
                </span>
                <span class="chip">{CHARACTERS[record.rival].strength}</span>
                <Icon name="forward" />
              </a>
            </li>
          ))}
        </ol>
        <p>
          {counted(withFriend, "game")} with a friend. A game with help or a head start is practice.
        </p>
      </section>
      {recent.length > 0 && (
        <section class="card game-list" aria-label="Recent games">
          <h2>Recent games</h2>
          <ol>
            {recent.map((result) => (
              <li key={result.id}>
                <GameRow result={result} />
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
