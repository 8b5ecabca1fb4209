import { setTimeout as sleep } from "node:timers/promises";
import type { GameFlow } from "../../match/flow.ts";
import type { Match } from "../../match/match.ts";
import type { Practice } from "../../match/practice.ts";
import { SeatedMatch, type Think } from "../../match/seated-match.ts";
import type { Settings } from "../../match/settings.ts";
import { pauseSentence } from "../../narration/ranking.ts";
import { DAILY_HELP_WARNING, nowPractice } from "../../narration/standing.ts";
import type { Canvas, Size } from "./canvas.ts";
import { Coaching, thinkAsRival } from "./coaching.ts";
import { EndingLine } from "./ending-line.ts";
import { drawFooter, type KeyHint, LADDER, MENU, REVIEW, WATCH } from "./footer.ts";
import { AGAIN, GameCaptions, HINT, isPlayable, STOP, UNDO, WAY_BACK } from "./game-captions.ts";
import type { GameUi, Screen } from "./game-ui.ts";
import { type Key, leaves } from "./input.ts";
import type { Lobby } from "./lobby.ts";
import { drawHeading } from "./page.ts";
import type { Scene } from "./scene.ts";
import type { Colour } from "./style.ts";
import { drawCaption } from "./text.ts";

/** In milliseconds. Keys this soon after the end were meant for the game, not for the result. */
const LAST_KEYS = 700;
/** In milliseconds. The player's own move is seen before a rival answers it. */
const RIVAL_PACE = 400;

const thinkAfterPause: Think = (...question) =>
  sleep(RIVAL_PACE).then(() => thinkAsRival(...question));

const STOP_WARNING = "This ends the game here, and records it.";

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
  readonly #captions: GameCaptions;
  readonly #coaching: Coaching;
  readonly #stopWatching: readonly (() => void)[];
  /** Said above the keys until something happens in the game. */
  #greeting: string | null;
  /** The key that would cost the daily try or end the game, once the player has been told so. */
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
    this.#captions = new GameCaptions(lobby.arcade, flow, this.#ui, this.#screen);
    this.#greeting = greeting ?? this.#captions.greeting();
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
      if (view.over && !flow.isStuck) this.#guardedUntil = performance.now() + LAST_KEYS;
      this.#screen.show?.(view, change, performance.now());
      this.#follow();
    });
    const rival =
      match instanceof SeatedMatch ? [match.keepRivalMoving(thinkAfterPause, lobby.hold)] : [];
    this.#stopWatching = [unwatchMatch, flow.watch(() => this.#follow()), ...rival];
    this.#follow();
  }

  get size(): Size | undefined {
    return this.#screen.size;
  }

  draw(canvas: Canvas, now: number): void {
    this.#screen.draw(canvas, now);
    if (!isPlayable(this.#flow)) canvas.dropTargets();
    drawHeading(canvas, this.#ui, this.#match, this.#captions.labels());
    if (now < this.#guardedUntil) return;
    this.#ending?.draw(canvas, canvas.height - 2);
    const footerRow = drawFooter(canvas, this.#hints(), this);
    if (isPlayable(this.#flow) || this.#flow.isStuck) this.#drawCaption(canvas, footerRow - 1);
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
    if (this.#pressInPuzzle(key) || this.#ending?.press(key)) return;
    if (this.#coaching.isFinishing) {
      this.#coaching.stopFinishing();
      return;
    }
    if (isPlayable(this.#flow) && this.#screen.press(key, now)) {
      this.#moveKeys.add(key.code);
      return;
    }
    const { entry, options } = this.#match;
    const { whyNoUndo } = this.#flow;
    if (key.code === "KeyN") this.#lobby.offerNewGame(entry, options);
    else if (key.code === "Slash") this.#lobby.showHelp(entry, this.#hints(), this.#match.mode);
    else if (key.code === "Tab") this.#showSettings();
    else if (key.code === UNDO.code && !whyNoUndo && this.#mayHelp(UNDO, wasWarned))
      this.#flow.undo();
    else if (key.code === "KeyB") this.#goBack();
    else if (leaves(key)) this.#lobby.stack.pop();
    else if (this.#ending) this.#pressAfterEnd(key);
    else if (key.code === HINT.code && this.#mayHelp(HINT, wasWarned))
      this.#consult(this.#coaching.hint(now));
    else if (key.code === STOP.code && this.#flow.canStop) this.#stop(wasWarned);
    else if (key.code === "KeyF") this.#consult(this.#coaching.finish());
  }

  release(key: Key, now: number): void {
    this.#screen.release?.(key, now);
  }

  actsOnce(key: Key): boolean {
    return this.#screen.actsOnce?.(key) ?? false;
  }

  look(now: number): string | undefined {
    return isPlayable(this.#flow) ? this.#screen.look?.(now) : undefined;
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

  #hints(): readonly KeyHint[] {
    return this.#ending?.hints(this.#leave) ?? this.#captions.hints(this.#leave);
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

  /** Returns whether it used the key. */
  #pressInPuzzle({ code }: Key): boolean {
    const { entry } = this.#match;
    if (!entry.isPuzzle) return false;
    if (code === LADDER.code) this.#lobby.showLadder(entry);
    else if (code === AGAIN.code && !this.#ending) this.#flow.tryAgain();
    else return false;
    return true;
  }

  /** There is no way back into a game that was ended, so the key has to be pressed twice. */
  #stop(wasWarned: boolean): void {
    if (wasWarned) this.#flow.stop();
    else this.#warn(STOP, STOP_WARNING);
  }

  #pressAfterEnd({ code }: Key): void {
    const { entry, replay } = this.#match;
    const {
      header: { daily },
      practice,
    } = this.#flow;
    if (code === "Enter" && daily) this.#lobby.showDaily(entry, daily);
    else if (code === "Enter") this.#lobby.play(this.#flow.next);
    else if (code === "KeyR") this.#restart();
    else if (code === WATCH.code && replay)
      this.#lobby.watch(replay, practice, this.#match.seating);
    else if (code === REVIEW.code && replay)
      this.#lobby.review(replay, practice, this.#match.seating);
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
  #mayHelp(hint: KeyHint, wasWarned: boolean): boolean {
    if (wasWarned || this.#flow.costOfHelp !== "daily") return true;
    this.#screen.pause?.(performance.now());
    this.#warn(hint, DAILY_HELP_WARNING);
    return false;
  }

  #warn({ key, code }: KeyHint, warning: string): void {
    this.#warnedOf = code ?? null;
    this.#greeting = `${warning} ${key} again to go on.`;
  }

  #follow(): void {
    const { ending, trouble, practice } = this.#flow;
    if (practice && !this.#practice && isPlayable(this.#flow)) this.#banner = nowPractice(practice);
    this.#practice = practice;
    if (ending) this.#ending ??= new EndingLine(this.#lobby, ending, this.#match);
    this.#lobby.hold(trouble ?? this.#banner);
    this.#lobby.stack.redraw();
  }
}
