import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dailyGames, modeOf } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import { daysAfter } from "../../match/daily.ts";
import { dailiesLeft, dayStreak, minutesUntilTomorrow } from "../../match/day.ts";
import { outcomeOf, starRow, streakPhrase, waitPhrase } from "../../narration/day.ts";
import { counted, dayName, numeral } from "../../narration/figures.ts";
import { cardOf } from "../home/cards.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { Bar } from "../shell/bar.tsx";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon } from "../shell/icon.tsx";
import { ShareDay, useDay } from "./share-day.tsx";
import { useNow, useToday } from "./use-today.ts";
import "./page.css";

const WEEK = 7;

/** Today's challenge in one game: the way in, or the result. */
function Today({
  entry,
  date,
  stars,
}: {
  entry: GameInfo;
  date: string;
  stars?: number;
}): JSX.Element {
  const { shortTitle, CardArt } = cardOf(entry);
  const { id } = entry;
  const played = arcade.records.dailies(id)[date];
  const isSpent = !played && arcade.tries.isSpent(id, date);
  const terms = isSpent ? "Your try was practice" : modeOf(entry, entry.dailyMode).title;
  const verb = isSpent ? "Practise" : "Play";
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
        <p>{played ? outcomeOf({ info: entry, score: played.score }) : terms}</p>
        {played && (
          <p class="daily-streak">
            {stars !== undefined && (
              <span role="img" aria-label={counted(stars, "star")}>
                {starRow(stars)}
              </span>
            )}
          </p>
        )}
      </div>
      {played ? (
        <a
          class="btn"
          href={hrefOf("replay", [["id", played.id]])}
          aria-label={`Watch ${shortTitle} again`}
        >
          Watch again
        </a>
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
  const text = !played ? "Practise" : entry.isPuzzle ? "Solved" : numeral(played.score);
  return (
    <a
      class={played ? "played" : undefined}
      data-game={entry.id}
      href={
        played ? hrefOf("replay", [["id", played.id]]) : hrefToPlay({ game: entry.id, daily: date })
      }
      aria-label={`${text}: ${cardOf(entry).shortTitle}, ${dayName(date)}`}
    >
      {played && !entry.isPuzzle ? text : <Icon name={played ? "tick" : "play"} />}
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
                <span class="daily-name">{shortTitle}</span>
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
  const wait = waitPhrase(minutesUntilTomorrow(useNow()));
  const day = useDay(today);
  const streak = dayStreak(arcade);
  const hasPlayed = dailyGames.some(({ id }) => arcade.records.dailies(id)[today]);
  return (
    <div class="page paper daily">
      <Bar title="Daily challenge" />
      <main>
        <header>
          <p>
            {streak > 0 && <b class="daily-streak">{streakPhrase(streak)}. </b>}
            {dailiesLeft(arcade).length > 0
              ? `Today, ${dayName(today)}, everyone meets the same luck. Your first try counts, and a puzzle counts once it is solved.`
              : `That is all for today. Tomorrow’s come in ${wait}.`}
          </p>
          {hasPlayed && <ShareDay day={day} look="btn primary" />}
        </header>
        {dailyGames.map((entry, index) => (
          <Today key={entry.id} entry={entry} date={today} stars={day?.results[index]?.stars} />
        ))}
        <PastDays today={today} />
      </main>
    </div>
  );
}
