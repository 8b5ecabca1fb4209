// What is said about a game beside its moves: its labels, and whether it counts.
import type { Options, Setup } from "../engine/replay.ts";
import { infoOf, modeOf } from "../games/catalogue.ts";
import type { GameInfo, Mode } from "../games/entry.ts";
import { LADDER_STEPS } from "../games/puzzle.ts";
import { dateOfSeed } from "../match/daily.ts";
import type { GameFlow } from "../match/flow.ts";
import { type Practice, whyPractice } from "../match/practice.ts";
import { isDealt } from "../match/setup.ts";
import { dayName, rankedFigure } from "./figures.ts";

const LONGEST_SHOWN = 24;
/** A seed that gridcade drew says nothing to a player. */
export const DRAWN_SEED = /^[0-9a-f]{32}$/;

/** The facts that set a game apart. A flow's header has them, and so has a result with its replay. */
interface Occasion extends Pick<Setup, "game" | "seed" | "options"> {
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

/** The title of a game's mode. A step or a drawn puzzle has no grade, so it is named as what it is. */
export function kindTitle(info: GameInfo, options: Options): string {
  if (hasGrade(info, options)) return modeOf(info, options.mode).title;
  return options.step ? `Step ${options.step} of ${LADDER_STEPS}` : "Drawn puzzle";
}

/** Whether a game's mode says anything about it. */
export function hasGrade(info: GameInfo, { rules: _, ...options }: Options): boolean {
  return !info.isPuzzle || isDealt(info, { options });
}

/** The labels under a game's title, the most important first: "Practice", "Seed class-7b". */
export function occasionLabels(mode: Mode, occasion: Occasion): string[] {
  const { seed, options, practice, beat, ranked } = occasion;
  const info = infoOf(occasion.game);
  if (!hasGrade(info, options)) {
    const title = kindTitle(info, options);
    return practice ? [title, "Practice"] : [title];
  }
  const daily = occasion.daily ?? dateOfSeed(seed);
  const isChosen = !daily && !ranked && !DRAWN_SEED.test(seed);
  const own = Object.entries(options)
    .filter(([name]) => name !== "mode" && name !== "scores")
    .map(([name, value]) =>
      value === true || typeof value === "object" ? name : `${name} ${shortened(String(value))}`,
    );
  return [
    ranked !== undefined && "Ranked",
    options.scores && "Head start",
    practice && !(practice === "option" && options.scores) && "Practice",
    daily && `Daily, ${dayName(daily)}`,
    beat !== undefined && `To beat: ${rankedFigure(mode, beat)}`,
    isChosen && `Seed ${shortened(seed)}`,
    own.length > 0 && `Own ${own.join(", ")}`,
  ].filter((label) => typeof label === "string");
}

export function labelsOf({ match, header, practice }: GameFlow): string[] {
  return occasionLabels(match.mode, { ...header, practice });
}

/** Said at the moment when a game stops counting. */
export function nowPractice(practice: Practice): string {
  return `This game is practice now: ${whyPractice(practice)}.`;
}

/** Asked before a hint or an undo in a daily challenge that still counts. */
export const DAILY_HELP_WARNING = "With help, the challenge becomes practice, with no score.";
