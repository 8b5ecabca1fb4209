import type { JSX } from "preact";
import { dailyGames } from "../../games/catalogue.ts";
import { dayName } from "../../narration/figures.ts";
import { Bar } from "../shell/bar.tsx";
import { PastDays } from "./past-days.tsx";
import { Today } from "./today.tsx";
import { useToday } from "./use-today.ts";
import "../shell/styles/paper.css";
import "./page.css";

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
