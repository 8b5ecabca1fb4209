import type { JSX } from "preact";
import { dailyGames } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import { dayName } from "../../narration/figures.ts";
import { cardOf } from "../home/cards.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon } from "../shell/icon.tsx";
import { useToday } from "./use-today.ts";
import "./strip.css";

function wasPlayed({ id }: GameInfo, date: string): boolean {
  return arcade.tries.isSpent(id, date);
}

/** Leads to today's game, or to its result once it is played. */
function Token({ entry, today }: { entry: GameInfo; today: string }): JSX.Element {
  const { shortTitle, Emblem } = cardOf(entry);
  const isPlayed = wasPlayed(entry, today);
  return (
    <a
      class="daily-token"
      href={isPlayed ? hrefOf("daily") : hrefToPlay({ game: entry.id, daily: today })}
      aria-label={`Today’s ${shortTitle}${isPlayed ? ", played" : ""}`}
    >
      <Emblem />
      <b>{shortTitle}</b>
      {isPlayed && <Icon name="tick" />}
    </a>
  );
}

/** Today's three challenges, in one line of the home page. */
export function DailyStrip(): JSX.Element {
  const today = useToday();
  const [day, month] = dayName(today).split(" ");
  const played = dailyGames.filter((entry) => wasPlayed(entry, today));
  return (
    <aside class="card daily-strip" aria-label="Today">
      <a class="daily-lead" href={hrefOf("daily")}>
        <time dateTime={today}>
          <small>{month}</small> {day}
        </time>{" "}
        <b>Daily challenge</b>{" "}
        <span>
          {played.length} of {dailyGames.length} played
        </span>
      </a>
      {dailyGames.map((entry) => (
        <Token key={entry.id} entry={entry} today={today} />
      ))}
    </aside>
  );
}
