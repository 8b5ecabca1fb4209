import type { JSX } from "preact";
import { dailySightWarning } from "../../narration/replay.ts";
import { hrefOf } from "./address.ts";
import { arcade } from "./arcade.ts";
import { MessagePage } from "./trouble.tsx";

/** A daily challenge whose try would be spent by going on. */
export interface Spoiler {
  readonly game: string;
  readonly date: string;
  goOn(): void;
}

export function SpoilerQuestion({ game, date, goOn }: Spoiler): JSX.Element {
  const isToday = date === arcade.environment.today();
  return (
    <MessagePage heading="One try a day">
      <p>{dailySightWarning(date)}</p>
      <a class="btn primary" href={isToday ? hrefOf(game, [["daily", date]]) : hrefOf("")}>
        {isToday ? "Play the challenge first" : "Keep my try"}
      </a>
      <button type="button" class="btn quiet" onClick={goOn}>
        Open it anyway
      </button>
    </MessagePage>
  );
}
