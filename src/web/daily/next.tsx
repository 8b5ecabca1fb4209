import type { JSX } from "preact";
import { dailiesLeft, dayStreak, minutesUntilTomorrow } from "../../match/day.ts";
import type { Result } from "../../match/result.ts";
import { streakPhrase, waitPhrase } from "../../narration/day.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon } from "../shell/icon.tsx";
import { useNow, useToday } from "./use-today.ts";
import "./next.css";

/** On the result of a daily challenge: the streak, and the way to the next one or to the whole day. */
export function DailyNext({ result }: { result: Result }): JSX.Element {
  const today = useToday();
  const wait = waitPhrase(minutesUntilTomorrow(useNow()));
  const next = dailiesLeft(arcade).find(({ id }) => id !== result.game || result.daily !== today);
  const streak = dayStreak(arcade);
  return (
    <div class="daily-next">
      <p>
        {streak > 0 && <b>{streakPhrase(streak)}</b>} {!next && <span>More in {wait}</span>}
      </p>
      <a class="btn" href={next ? hrefToPlay({ game: next.id, daily: today }) : hrefOf("daily")}>
        {next ? `Next: ${next.title}` : "See your day"}
        <Icon name="forward" />
      </a>
    </div>
  );
}
