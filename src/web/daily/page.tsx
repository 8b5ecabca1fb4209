import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dailyGames, modeOf } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import { daysAfter } from "../../match/daily.ts";
import { counted, dayName, numeral } from "../../narration/figures.ts";
import { streakPhrase } from "../../narration/sharing.ts";
import { cardOf } from "../home/cards.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { Bar } from "../shell/bar.tsx";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon } from "../shell/icon.tsx";
import { ShareDaily } from "../shell/share-dialog.tsx";
import { useToday } from "./use-today.ts";
import "./page.css";

const WEEK = 7;

/** Today's challenge in one game: the way in, or the result. */
function Today({ entry, date }: { entry: GameInfo; date: string }): JSX.Element {
  const { shortTitle, CardArt } = cardOf(entry);
  const { id } = entry;
  const played = arcade.records.dailies(id)[date];
  const isSpent = !played && arcade.tries.isSpent(id, date);
  const terms = isSpent ? "Your try was practice" : modeOf(entry, entry.dailyMode).title;
  const verb = isSpent ? "Practise" : "Play";
  const streak = arcade.records.streak(id);
  return (
    <section class="card daily-today" aria-label={shortTitle} data-game={id}>
      <div class="daily-scene">
        <div>
          <CardArt />
        </div>
        {played && <Icon name="tick" />}
      </div>
      <div class="daily-words">
        <h2>{shortTitle}</h2>
        <p>{played ? counted(played.score, "point") : terms}</p>
        {streak > 0 && <p class="daily-streak">{streakPhrase(streak)}</p>}
      </div>
      {played ? (
        <ShareDaily entry={entry} date={date} score={played.score} />
      ) : (
        <a
          class="btn primary"
          href={hrefToPlay({ game: id, daily: date })}
          aria-label={`${verb} ${shortTitle}`}
        >
          <Icon name="play" />
          {verb}
        </a>
      )}
    </section>
  );
}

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

function PastDays({ today }: { today: string }): JSX.Element {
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

export function Page(): JSX.Element {
  const today = useToday();
  return (
    <div class="page paper daily">
      <Bar title="Daily challenge" />
      <main>
        <p>Today, {dayName(today)}, everyone meets the same luck. Your first try counts.</p>
        {dailyGames.map((entry) => (
          <Today key={entry.id} entry={entry} date={today} />
        ))}
        <PastDays today={today} />
      </main>
    </div>
  );
}
