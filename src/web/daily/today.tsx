import type { JSX } from "preact";
import { modeOf } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import { counted } from "../../narration/figures.ts";
import { streakPhrase } from "../../narration/sharing.ts";
import { cardOf } from "../home/cards.ts";
import { arcade } from "../shell/arcade.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon } from "../shell/icon.tsx";
import { ShareDaily } from "../shell/share-dialog.tsx";

/** Today's challenge in one game: the way in, or the result. */
export function Today({ entry, date }: { entry: GameInfo; date: string }): JSX.Element {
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
