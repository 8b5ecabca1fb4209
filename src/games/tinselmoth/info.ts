import type { GameInfo, Mode } from "../entry.ts";
import type { TinselmothMode } from "./types.ts";

export const HOUSES: Readonly<Record<TinselmothMode, number>> = { easy: 3, medium: 5, hard: 7 };

function difficulty(
  id: TinselmothMode,
  title: string,
  presetScore: number,
  starMarks: Mode["starMarks"],
): Mode {
  return {
    id,
    title,
    summary: `${HOUSES[id]} houses`,
    rankedBy: "score",
    presetScore,
    starMarks,
    starsBy: "accuracy",
  };
}

export const tinselmothInfo: GameInfo = {
  id: "tinselmoth",
  title: "Stop the Tinselmoth",
  modes: [
    difficulty("easy", "Easy", 480, [90, 96, 100]),
    difficulty("medium", "Medium", 390, [75, 92, 100]),
    difficulty("hard", "Hard", 280, [75, 92, 100]),
  ],
  asksForMode: true,
  hasCoach: true,
  showsExpertScore: true,
  dailyMode: "medium",
  turnPace: 2400,
};
