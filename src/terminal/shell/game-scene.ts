import type { GameFlow } from "../../match/flow.ts";
import type { Match } from "../../match/match.ts";
import type { Practice } from "../../match/practice.ts";
import type { Settings } from "../../match/settings.ts";
import { pauseSentence, rankedTerms } from "../../narration/ranking.ts";
import { DAILY_HELP_WARNING, labelsOf, nowPractice } from "../../narration/standing.ts";
import type { Canvas, Size } from "./canvas.ts";
import { Coaching } from "./coaching.ts";
import { EndingLine } from "./ending-line.ts";
import {
  drawFooter,
  fitted,
  HELP,
  type KeyHint,
  MENU,
  NEW,
  REVIEW,
  SETTINGS,
  WATCH,
} from "./footer.ts";
import type { GameUi, Screen } from "./game-ui.ts";
import { type Key, leaves, tap } from "./input.ts";
import { bestOf, type Lobby, NOT_RANKED } from "./lobby.ts";
import { drawHeading } from "./page.ts";
import type { Scene } from "./scene.ts";
import type { Colour } from "./style.ts";
import { drawCaption } from "./text.ts";

/** In milliseconds. Keys this soon after the end were meant for the game, not for the result. */
const LAST_KEYS = 700;

const UNDO: KeyHint = { key: "U", does: "undo", code: "KeyU" };
const HINT: KeyHint = { key: "H", does: "hint", code: "KeyH" };
const RESUMED = "Resumed where you left off.";
const WAY_BACK = "B: Back to my last game";

interface GameOptions {
  /** Replaces the usual first sentence. */
  readonly greeting?: string;
  /** The footer's entry for Q. */
  readonly leave?: KeyHint;
}

/** A match: its game's own screen, and around it all that the games have in common. */
export class GameScene implements Scene {
  readonly ground: Colour;
  readonly pollInterval?: number;
  readonly #leave: KeyHint;
  readonly #lobby: Lobby;
  readonly #flow: GameFlow;
  readonly #match: Match;
  readonly #ui: GameUi;
  readonly #screen: Screen;
  readonly #coaching: Coaching;
  readonly #stopWatching: readonly (() => void)[];
  /** Said above the keys until something happens in the game. */
  #greeting: string | null;
  /** The key whose help would cost the daily try, once the player has been told so. */
  #warnedOf: string | null = null;
  #ending: EndingLine | null = null;
  /** Until this time, keys are ignored because the game has only just ended. */
  #guardedUntil = 0;
  /** The keys that the player has used for moves. */
  readonly #moveKeys = new Set(["Enter"]);
  /** Why the game does not count, as the player was last told. */
  #practice: Practice | null;
  /** Says that the game has become practice, until the next key or move. */
  #banner: string | null = null;

  constructor(lobby: Lobby, flow: GameFlow, { greeting, leave = MENU }: GameOptions) {
    const { match } = flow;
    this.#lobby = lobby;
    this.#flow = flow;
    this.#match = match;
    this.#leave = leave;
    this.#practice = flow.practice;
    // The pause left runs down with no input, and another terminal can spend a daily's try.
    if (flow.pauseLeft !== null || flow.costOfHelp === "daily") this.pollInterval = 1000;
    this.#ui = lobby.uiOf(match.entry);
    this.ground = this.#ui.ground;
    const redraw = (): void => lobby.stack.redraw();
    const restart = (): void => this.#restart();
    const settings = (): Settings => lobby.arcade.settings;
    this.#screen = this.#ui.screen({ match, flow, settings, restart, redraw }, performance.now());
    this.#greeting = greeting ?? this.#usualGreeting();
    this.#coaching = new Coaching(lobby.arcade, flow, this.#screen);
    let lastView = match.view;
    const unwatchMatch = match.watch((view, change) => {
      const isHintSpoilt = this.#screen.spoilsHint?.(lastView, view);
      lastView = view;
      if (change === "jump" || view.events.length > 0 || isHintSpoilt) {
        this.#greeting = null;
        if (change !== "jump") this.#banner = null;
        this.#coaching.moveOn();
      }
      if (view.over) this.#guardedUntil = performance.now() + LAST_KEYS;
      this.#screen.show?.(view, change, performance.now());
      this.#follow();
    });
    this.#stopWatching = [unwatchMatch, flow.watch(() => this.#follow())];
    this.#follow();
  }

  get size(): Size | undefined {
    return this.#screen.size;
  }

  draw(canvas: Canvas, now: number): void {
    this.#screen.draw(canvas, now);
    if (!this.#isPlayable()) canvas.dropTargets();
    drawHeading(canvas, this.#ui, this.#match, this.#labels());
    if (now < this.#guardedUntil) return;
    this.#ending?.draw(canvas, canvas.height - 2);
    const footerRow = drawFooter(canvas, this.#hints(), this);
    if (this.#isPlayable()) this.#drawCaption(canvas, footerRow - 1);
  }

  press(key: Key, now: number): void {
    const wasWarned = this.#warnedOf === key.code;
    if (this.#warnedOf) this.#greeting = null;
    this.#warnedOf = null;
    this.#banner = null;
    this.#follow();
    if (now < this.#guardedUntil) {
      // A player who is still tapping a move's key has not read the result.
      if (this.#moveKeys.has(key.code)) this.#guardedUntil = now + LAST_KEYS;
      return;
    }
    if (this.#ending?.press(key)) return;
    if (this.#coaching.isFinishing) {
      this.#coaching.stopFinishing();
      return;
    }
    if (this.#isPlayable() && this.#screen.press(key, now)) {
      this.#moveKeys.add(key.code);
      return;
    }
    const { entry, options } = this.#match;
    const { whyNoUndo } = this.#flow;
    if (key.code === "KeyN") this.#lobby.offerNewGame(entry, options);
    else if (key.code === "Slash") this.#lobby.showHelp(entry, this.#hints());
    else if (key.code === "Tab") this.#showSettings();
    else if (key.code === UNDO.code && !whyNoUndo && this.#mayHelp(UNDO, wasWarned))
      this.#flow.undo();
    else if (key.code === "KeyB") this.#goBack();
    else if (leaves(key)) this.#lobby.stack.pop();
    else if (this.#ending) this.#pressAfterEnd(key);
    else if (key.code === HINT.code && this.#mayHelp(HINT, wasWarned))
      this.#consult(this.#coaching.hint(now));
    else if (key.code === "KeyF") this.#consult(this.#coaching.finish());
  }

  release(key: Key, now: number): void {
    this.#screen.release?.(key, now);
  }

  actsOnce(key: Key): boolean {
    return this.#screen.actsOnce?.(key) ?? false;
  }

  look(now: number): string | undefined {
    return this.#isPlayable() ? this.#screen.look?.(now) : undefined;
  }

  paste(text: string): void {
    this.#ending?.paste(text);
  }

  isMoving(now: number): boolean {
    return (
      now < this.#guardedUntil ||
      this.#coaching.isFinishing ||
      (this.#screen.isMoving?.(now) ?? false)
    );
  }

  tick(now: number): void {
    this.#coaching.tick(now);
    this.#screen.tick?.(now);
  }

  async poll(): Promise<void> {
    if (this.#flow.header.daily) await this.#lobby.arcade.tries.refresh();
    this.#follow();
  }

  pause(now: number): void {
    this.#screen.pause?.(now);
  }

  close(): void {
    this.pause(performance.now());
    this.#flow.close();
    for (const stop of this.#stopWatching) stop();
    this.#lobby.hold(null);
  }

  #isPlayable(): boolean {
    return !this.#match.view.over;
  }

  #usualGreeting(): string | null {
    const { arrival, isRanked } = this.#flow;
    const { server } = this.#lobby.arcade.environment;
    const sentences = [
      arrival.hasLeftGame && `${WAY_BACK}.`,
      arrival.isResumed && RESUMED,
      arrival.isResumed && this.#unlessTaken(NEW).length > 0 && "N starts a new game.",
      !arrival.isResumed && (isRanked ? rankedTerms(this.#match.mode) : server && NOT_RANKED),
    ];
    return sentences.filter(Boolean).join(" ") || null;
  }

  #labels(): string[] {
    const { entry, mode } = this.#match;
    const { practice, header, isRanked } = this.#flow;
    const best = !practice && !header.daily && !isRanked && bestOf(this.#lobby.arcade, entry, mode);
    return [...labelsOf(this.#flow), ...(best ? [best] : [])];
  }

  /** A key that the player has given to a move means nothing else. */
  #unlessTaken(hint: KeyHint): KeyHint[] {
    return this.#screen.takes?.(tap(hint.code ?? "")) ? [] : [hint];
  }

  #hints(): readonly KeyHint[] {
    if (this.#ending) return this.#ending.hints(this.#leave);
    const { whyNoUndo, whyNoHint } = this.#flow;
    const own = this.#isPlayable() ? this.#screen.hints() : [];
    const undo = whyNoUndo ? [] : this.#unlessTaken(UNDO);
    const hint = whyNoHint ? [] : this.#unlessTaken(HINT);
    const settings = this.#ui.settingsScene ? [SETTINGS] : [];
    const last = [...settings, ...this.#unlessTaken(NEW), HELP, this.#leave];
    return fitted(own, [...undo, ...hint], last);
  }

  #drawCaption(canvas: Canvas, y: number): void {
    const { isPaused, pauseLeft } = this.#flow;
    const countdown = isPaused && pauseLeft !== null ? pauseSentence(pauseLeft) : null;
    const caption =
      countdown ?? this.#greeting ?? this.#coaching.sentence ?? this.#coaching.showTip();
    if (!caption) return;
    canvas.target(drawCaption(canvas, y, caption), {
      click: () =>
        caption.startsWith(WAY_BACK) ? this.#goBack() : this.#consult(this.#coaching.finish()),
    });
  }

  /** Keys wait for the coach, so that its answer is for the position on the screen. */
  #consult(answer: Promise<void>): void {
    this.#greeting = null;
    this.#lobby.stack.waitFor(answer);
  }

  #pressAfterEnd({ code }: Key): void {
    const { entry, replay } = this.#match;
    const {
      header: { daily },
      practice,
    } = this.#flow;
    if (code === "Enter" && daily) this.#lobby.showDaily(entry, daily);
    else if (code === "Enter" || code === "KeyR") this.#restart();
    else if (code === WATCH.code && replay) this.#lobby.watch(replay, practice);
    else if (code === REVIEW.code && replay) this.#lobby.review(replay, practice);
  }

  #goBack(): void {
    const { lastGame } = this.#flow.arrival;
    if (lastGame) this.#lobby.play(lastGame);
  }

  #showSettings(): void {
    const { arcade, stack } = this.#lobby;
    const scene = this.#ui.settingsScene?.(arcade, stack);
    if (scene) stack.push(scene);
  }

  #restart(): void {
    this.#lobby.play(this.#flow.again);
  }

  /** Help costs the one try at a daily challenge, so there its key has to be pressed twice. */
  #mayHelp({ key, code }: KeyHint, wasWarned: boolean): boolean {
    if (wasWarned || this.#flow.costOfHelp !== "daily") return true;
    this.#screen.pause?.(performance.now());
    this.#warnedOf = code ?? null;
    this.#greeting = `${DAILY_HELP_WARNING} ${key} again to go on.`;
    return false;
  }

  #follow(): void {
    const { ending, trouble, practice } = this.#flow;
    if (practice && !this.#practice && this.#isPlayable()) this.#banner = nowPractice(practice);
    this.#practice = practice;
    if (ending) this.#ending ??= new EndingLine(this.#lobby, ending);
    this.#lobby.hold(trouble ?? this.#banner);
    this.#lobby.stack.redraw();
  }
}
