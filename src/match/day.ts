// One day's challenges as a whole: the streak, what is left to play, and how each went.
import type { Replay } from "../engine/replay.ts";
import { dailyGames } from "../games/catalogue.ts";
import type { GameInfo } from "../games/entry.ts";
import type { Arcade } from "./arcade.ts";
import { streakOf } from "./daily.ts";
import { puzzleStars } from "./stars.ts";

/** The calendar days in a row on which any challenge was played. */
export function dayStreak({ records, environment }: Arcade): number {
  const dates = dailyGames.flatMap(({ id }) => Object.keys(records.dailies(id)));
  return streakOf(new Set(dates), environment.today());
}

/** The games whose challenge of today can still be played. */
export function dailiesLeft({ records, tries, environment }: Arcade): GameInfo[] {
  const today = environment.today();
  return dailyGames.filter(({ id }) => !records.dailies(id)[today] && !tries.isSpent(id, today));
}

/** Until the player's own midnight, on a day of 23 or 25 hours too. */
export function minutesUntilTomorrow(now: number): number {
  return Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now) / 60_000);
}

export interface DayResult {
  readonly info: GameInfo;
  /** Missing unless the challenge was played, and counted. */
  readonly score?: number;
  /** Also missing if its replay cannot be judged. */
  readonly stars?: number;
}

export interface Day {
  readonly date: string;
  readonly results: readonly DayResult[];
  /** A streak is today's, so it is 0 for any other day. */
  readonly streak: number;
}

/** `judge` is handed in, because a browser works out a verdict in another thread. */
export async function dayOf(
  arcade: Arcade,
  date: string,
  judge: (replay: Replay) => Promise<{ readonly stars: number }>,
): Promise<Day> {
  const { records, environment } = arcade;
  async function starsOf(id: string): Promise<number> {
    const puzzle = (await records.result(id))?.puzzle;
    return puzzle ? puzzleStars(puzzle) : (await judge(await records.replay(id))).stars;
  }
  const results = await Promise.all(
    dailyGames.map(async (info) => {
      const played = records.dailies(info.id)[date];
      const stars = played && (await starsOf(played.id).catch(() => undefined));
      return { info, score: played?.score, stars };
    }),
  );
  return { date, results, streak: date === environment.today() ? dayStreak(arcade) : 0 };
}
