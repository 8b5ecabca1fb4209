import type { JSX } from "preact";
import { monthAndDay } from "../../narration/dates.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon } from "../shell/icon.tsx";
import { DAILY_GAMES, type DailyGame } from "./games.tsx";
import { useToday } from "./use-today.ts";
import "./strip.css";

function wasPlayed({ entry }: DailyGame, date: string): boolean {
  return date in arcade.records.dailies(entry.game.id);
}

/** Leads to today's game, or to its result once it is played. */
function Token({ game, today }: { game: DailyGame; today: string }): JSX.Element {
  const { entry, name, Emblem } = game;
  const isPlayed = wasPlayed(game, today);
  return (
    <a
      class="daily-token"
      href={isPlayed ? hrefOf("daily") : hrefToPlay({ game: entry.game.id, daily: today })}
      aria-label={`Today’s ${name}${isPlayed ? ", played" : ""}`}
    >
      <Emblem />
      <b>{name}</b>
      {isPlayed && <Icon name="tick" />}
    </a>
  );
}

/** Today's three challenges, in one line of the home page. */
export function DailyStrip(): JSX.Element {
  const today = useToday();
  const [month, day] = monthAndDay(today);
  const played = DAILY_GAMES.filter((game) => wasPlayed(game, today));
  return (
    <aside class="card daily-strip" aria-label="Today">
      <a class="daily-lead" href={hrefOf("daily")}>
        <time dateTime={today}>
          <small>{month}</small> {day}
        </time>{" "}
        <b>Daily challenge</b>{" "}
        <span>
          {played.length} of {DAILY_GAMES.length} played
        </span>
      </a>
      {DAILY_GAMES.map((game) => (
        <Token key={game.name} game={game} today={today} />
      ))}
    </aside>
  );
}
