import { nextStar } from "../../games/stars.ts";
import type { Arcade } from "../../match/arcade.ts";
import type { GameFlow } from "../../match/flow.ts";
import { hasStars } from "../../match/stars.ts";
import { markText } from "../../narration/figures.ts";
import { rankedTerms } from "../../narration/ranking.ts";
import { labelsOf } from "../../narration/standing.ts";
import { fitted, HELP, type KeyHint, LADDER, NEW, SETTINGS } from "./footer.ts";
import type { GameUi, Screen } from "./game-ui.ts";
import { tap } from "./input.ts";
import { bestOf, NOT_RANKED } from "./lobby.ts";

export const UNDO: KeyHint = { key: "U", does: "undo", code: "KeyU" };
export const HINT: KeyHint = { key: "H", does: "hint", code: "KeyH" };
export const AGAIN: KeyHint = { key: "R", does: "again", code: "KeyR" };
export const STOP: KeyHint = { key: "E", does: "end", code: "KeyE" };
export const WAY_BACK = "B: Back to my last game";

export function isPlayable({ match, phase }: GameFlow): boolean {
  return !match.view.over && ["playing", "paused"].includes(phase);
}

/** What is written around a game's own screen: its first sentence, its labels and its keys. */
export class GameCaptions {
  readonly #arcade: Arcade;
  readonly #flow: GameFlow;
  readonly #ui: GameUi;
  readonly #screen: Screen;

  constructor(arcade: Arcade, flow: GameFlow, ui: GameUi, screen: Screen) {
    this.#arcade = arcade;
    this.#flow = flow;
    this.#ui = ui;
    this.#screen = screen;
  }

  greeting(): string | null {
    const { arrival, match } = this.#flow;
    const sentences = [
      arrival.hasLeftGame && `${WAY_BACK}.`,
      arrival.isResumed && "Resumed where you left off.",
      !match.entry.isPuzzle && this.#advice(),
    ];
    return sentences.filter(Boolean).join(" ") || null;
  }

  labels(): string[] {
    const { match, practice, header, isRanked, tries, ending } = this.#flow;
    const { entry, mode, view } = match;
    const best = !practice && !header.daily && !isRanked && bestOf(this.#arcade, entry, mode);
    const stars = isPlayable(this.#flow) && hasStars(header, practice) ? nextStar(mode, view) : 0;
    const mark = mode.starMarks?.[stars - 1];
    const aim =
      mark && `${"*".repeat(stars)} at ${markText(mode, mark)} ${mode.starsBy ?? ""}`.trim();
    const effort = entry.isPuzzle && !ending && tries > 1 && `Try ${tries}`;
    return [...labelsOf(this.#flow), best, aim, effort].filter((label): label is string => !!label);
  }

  /** The footer until the game has its result. */
  hints(leave: KeyHint): readonly KeyHint[] {
    const { match, whyNoUndo, whyNoHint, canStop } = this.#flow;
    const own = isPlayable(this.#flow) ? this.#screen.hints() : [];
    const undo = whyNoUndo ? [] : this.#unlessTaken(UNDO);
    const hint = whyNoHint ? [] : this.#unlessTaken(HINT);
    if (match.entry.isPuzzle) {
      const again = whyNoUndo ? [] : [AGAIN];
      return fitted([...own, ...undo, ...hint], [...again, LADDER], [HELP, leave]);
    }
    const stop = canStop ? this.#unlessTaken(STOP) : [];
    const settings = this.#ui.settingsScene ? [SETTINGS] : [];
    const last = [...settings, ...this.#unlessTaken(NEW), HELP, leave];
    return fitted(own, [...undo, ...stop, ...hint], last);
  }

  /** How to leave a resumed game, or else whether a new one is ranked. */
  #advice(): string | null {
    const { arrival, isRanked, match } = this.#flow;
    if (arrival.isResumed) return this.#unlessTaken(NEW).length > 0 ? "N starts a new game." : null;
    if (isRanked) return rankedTerms(match.mode);
    return this.#arcade.environment.server ? NOT_RANKED : null;
  }

  /** A key that the player has given to a move means nothing else. */
  #unlessTaken(hint: KeyHint): KeyHint[] {
    return this.#screen.takes?.(tap(hint.code ?? "")) ? [] : [hint];
  }
}
