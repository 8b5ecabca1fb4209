import type { JSX } from "preact";
import { modeOf } from "../../games/catalogue.ts";
import { counted } from "../../narration/figures.ts";
import { streakPhrase } from "../../narration/sharing.ts";
import { arcade } from "../shell/arcade.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon } from "../shell/icon.tsx";
import { ShareDaily } from "../shell/share-daily.tsx";
import type { DailyGame } from "./games.tsx";

/** Today's challenge in one game: the way in, or the result. */
export function Today({ game, date }: { game: DailyGame; date: string }): JSX.Element {
  const { entry, name, Emblem } = game;
  const { id } = entry.game;
  const played = arcade.records.dailies(id)[date];
  const streak = arcade.records.streak(id);
  return (
    <section class="card daily-today" aria-label={name}>
      <Emblem />
      <div>
        <h2>{name}</h2>
        <p>{played ? counted(played.score, "point") : modeOf(entry, entry.dailyMode).title}</p>
        {streak > 0 && <p class="daily-streak">{streakPhrase(streak)}</p>}
      </div>
      {played ? (
        <ShareDaily entry={entry} date={date} score={played.score} />
      ) : (
        <a
          class="btn primary"
          href={hrefToPlay({ game: id, daily: date })}
          aria-label={`Play ${name}`}
        >
          <Icon name="play" />
          Play
        </a>
      )}
    </section>
  );
}
