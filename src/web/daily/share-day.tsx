import type { JSX } from "preact";
import { type Day, dayOf } from "../../match/day.ts";
import { dayReport } from "../../narration/day.ts";
import { ask } from "../coach/ask.ts";
import { hrefOf } from "../shell/address.ts";
import { arcade, refreshes } from "../shell/arcade.ts";
import { ShareButton } from "../shell/share.tsx";
import { useAwaited } from "../shell/use-awaited.ts";

/** Undefined until its stars are worked out. */
export function useDay(date: string): Day | undefined {
  return useAwaited(
    () => dayOf(arcade, date, (replay) => ask("verdictOf", [replay])),
    [date, refreshes.value],
  ).value;
}

export function ShareDay({ day, look }: { day?: Day; look?: string }): JSX.Element {
  return (
    <ShareButton
      label="Share the day"
      look={look}
      isOff={!day}
      message={() => (day ? { text: dayReport(day), href: hrefOf("daily") } : null)}
    />
  );
}
