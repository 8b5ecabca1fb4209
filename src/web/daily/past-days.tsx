import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dailyGames } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import { daysAfter } from "../../match/daily.ts";
import { dayName, numeral } from "../../narration/figures.ts";
import { cardOf } from "../home/cards.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon } from "../shell/icon.tsx";

const WEEK = 7;

/** A day's score leads to its replay; a day that was missed leads to its game. */
function Day({ entry, date }: { entry: GameInfo; date: string }): JSX.Element {
  const played = arcade.records.dailies(entry.id)[date];
  const text = played ? numeral(played.score) : "Practise";
  return (
    <a
      class={played ? "played" : undefined}
      data-game={entry.id}
      href={
        played ? hrefOf("replay", [["id", played.id]]) : hrefToPlay({ game: entry.id, daily: date })
      }
      aria-label={`${text}: ${cardOf(entry).shortTitle}, ${dayName(date)}`}
    >
      {played ? text : <Icon name="play" />}
    </a>
  );
}

export function PastDays({ today }: { today: string }): JSX.Element {
  const [length, setLength] = useState(WEEK);
  const dates = Array.from({ length }, (_, index) => daysAfter(today, -1 - index));
  return (
    <section class="card daily-past">
      <h2>Past days</h2>
      <p>Play one that you missed as practice, or open a score to watch it again.</p>
      <table>
        <thead>
          <tr>
            <th scope="col">Day</th>
            {dailyGames.map(cardOf).map(({ shortTitle, Emblem }) => (
              <th key={shortTitle} scope="col">
                <Emblem />
                {shortTitle}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {dates.map((date) => (
            <tr key={date}>
              <th scope="row">{dayName(date)}</th>
              {dailyGames.map((entry) => (
                <td key={entry.id}>
                  <Day entry={entry} date={date} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <button type="button" class="btn quiet" onClick={() => setLength(length + 4 * WEEK)}>
        Earlier days
      </button>
    </section>
  );
}
