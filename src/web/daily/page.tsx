import type { JSX } from "preact";
import { dayName } from "../../narration/dates.ts";
import { Bar } from "../shell/bar.tsx";
import { DAILY_GAMES } from "./games.tsx";
import { PastDays } from "./past-days.tsx";
import { Today } from "./today.tsx";
import { useToday } from "./use-today.ts";
import "./page.css";

export function Page(): JSX.Element {
  const today = useToday();
  return (
    <div class="page daily">
      <Bar title="Daily challenge" />
      <main>
        <p>Today, {dayName(today)}, everyone meets the same luck. Your first try counts.</p>
        {DAILY_GAMES.map((game) => (
          <Today key={game.name} game={game} date={today} />
        ))}
        <PastDays today={today} />
      </main>
    </div>
  );
}
