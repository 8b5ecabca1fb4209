// What is said about a game beside its moves: its labels, and whether it counts.
import type { Replay, Setup } from "../engine/replay.ts";
import type { Mode } from "../games/entry.ts";
import { dateOfSeed } from "../match/daily.ts";
import type { GameFlow } from "../match/flow.ts";
import { hasOwnOptions, type Practice, whyPractice } from "../match/practice.ts";
import { dayName, rankedFigure } from "./figures.ts";

const LONGEST_SHOWN = 24;
/** A seed that gridcade drew says nothing to a player. */
const DRAWN_SEED = /^[0-9a-f]{32}$/;

/** The facts that set a game apart. A flow's header has them, and so has a result with its replay. */
interface Occasion extends Pick<Setup, "seed" | "options"> {
  readonly daily?: string | null;
  readonly practice?: Practice | null;
  readonly beat?: number;
  readonly ranked?: unknown;
}

function shortened(text: string): string {
  const signs = [...text.replace(/\p{C}/gu, "?")];
  return signs.length > LONGEST_SHOWN
    ? `${signs.slice(0, LONGEST_SHOWN - 1).join("")}…`
    : signs.join("");
}

/** The labels under a game's title, the most important first: "Practice", "Seed class-7b". */
function occasionLabels(mode: Mode, occasion: Occasion): string[] {
  const { seed, options, practice, beat, ranked } = occasion;
  const daily = occasion.daily ?? dateOfSeed(seed);
  const isChosen = !daily && !ranked && !DRAWN_SEED.test(seed);
  const own = Object.entries(options)
    .filter(([name]) => name !== "mode")
    .map(([name, value]) =>
      value === true || typeof value === "object" ? name : `${name} ${shortened(String(value))}`,
    );
  return [
    ranked !== undefined && "Ranked",
    practice && "Practice",
    daily && `Daily, ${dayName(daily)}`,
    beat !== undefined && `To beat: ${rankedFigure(mode, beat)}`,
    isChosen && `Seed ${shortened(seed)}`,
    own.length > 0 && `Own ${own.join(", ")}`,
  ].filter((label) => typeof label === "string");
}

export function labelsOf({ match, header, practice }: GameFlow): string[] {
  return occasionLabels(match.mode, { ...header, practice });
}

/** A replay does not say whether its game counted. A chosen seed or option shows that it did not. */
export function replayLabels(mode: Mode, replay: Replay, practice?: Practice | null): string[] {
  const isChosen = !dateOfSeed(replay.seed) && !DRAWN_SEED.test(replay.seed);
  const known = practice ?? (isChosen ? "seed" : hasOwnOptions(replay) ? "option" : null);
  return occasionLabels(mode, { ...replay, practice: known });
}

/** Said at the moment when a game stops counting. */
export function nowPractice(practice: Practice): string {
  return `This game is practice now: ${whyPractice(practice)}.`;
}

/** Asked before a hint or an undo in a daily challenge that still counts. */
export const DAILY_HELP_WARNING = "With help, the challenge becomes practice, with no score.";

/** Asked before a replay or a review that shows the deal of a challenge still to be played. */
export function dailySightWarning(date: string): string {
  return `This shows the daily challenge of ${dayName(date)}, which will then have no score for you.`;
}
