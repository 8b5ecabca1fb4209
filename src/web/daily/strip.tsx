import type { JSX } from "preact";
import { dailyGames } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import { dailiesLeft, dayStreak, minutesUntilTomorrow } from "../../match/day.ts";
import { streakPhrase, waitPhrase } from "../../narration/day.ts";
import { dayName } from "../../narration/figures.ts";
import { cardOf } from "../home/cards.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon } from "../shell/icon.tsx";
import { useNow, useToday } from "./use-today.ts";
import "./strip.css";

/** Leads to today's game, or to its result once it is played. */
function Token({
  entry,
  today,
  isPlayed,
}: {
  entry: GameInfo;
  today: string;
  isPlayed: boolean;
}): JSX.Element {
  const { shortTitle, Emblem } = cardOf(entry);
  return (
    <a
      class="daily-token"
      title={`Today’s ${shortTitle}`}
      href={isPlayed ? hrefOf("daily") : hrefToPlay({ game: entry.id, daily: today })}
      aria-label={`Today’s ${shortTitle}${isPlayed ? ", played" : ""}`}
    >
      <Emblem />
      <b>{shortTitle}</b>
      {isPlayed && <Icon name="tick" />}
    </a>
  );
}

/** Today's challenges, in one line of the home page. */
export function DailyStrip(): JSX.Element {
  const today = useToday();
  const [day, month] = dayName(today).split(" ");
  const wait = waitPhrase(minutesUntilTomorrow(useNow()));
  const left = dailiesLeft(arcade);
  const streak = dayStreak(arcade);
  return (
    <aside class="card daily-strip" aria-label="Today">
      <a class="daily-lead" href={hrefOf("daily")}>
        <time dateTime={today}>
          <small>{month}</small> {day}
        </time>{" "}
        <b>Daily challenge</b>{" "}
        <span>
          {left.length > 0
            ? `${dailyGames.length - left.length} of ${dailyGames.length} played`
            : `More in ${wait}`}{" "}
          {streak > 0 && <em>{streakPhrase(streak)}</em>}
        </span>
      </a>
      {dailyGames.map((entry) => (
        <Token key={entry.id} entry={entry} today={today} isPlayed={!left.includes(entry)} />
      ))}
    </aside>
  );
}
