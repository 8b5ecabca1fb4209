// The records of a game for two as lines of text, for the full screen and for `gridcade stats`.
import { localDate } from "../../match/daily.ts";
import type { SeatStatistics } from "../../match/seating.ts";
import { counted } from "../../narration/figures.ts";
import { FISH_NAMES } from "../../narration/players.ts";
import { CHARACTERS, outcomePhrase, practiceLabel, recordPhrase } from "../../narration/rivals.ts";
import type { Section } from "./text.ts";

export function friendSummary({ withFriend }: SeatStatistics): string {
  return `${counted(withFriend, "game")} with a friend.`;
}

export function rivalSectionsOf(statistics: SeatStatistics): Record<"rivals" | "recent", Section> {
  const rivals = statistics.rivals.map((record) => {
    const name = `${FISH_NAMES[record.rival]} (${CHARACTERS[record.rival].strength})`;
    return name.padEnd(20) + recordPhrase(record);
  });
  const recent = statistics.recent.map((result) =>
    `${localDate(result.finishedAt)}  ${outcomePhrase(result).padEnd(20)}${practiceLabel(result)}`.trimEnd(),
  );
  return {
    rivals: { title: "Against the rivals", lines: rivals },
    recent: { title: "Latest", lines: recent },
  };
}
