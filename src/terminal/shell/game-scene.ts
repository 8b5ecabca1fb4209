import type { GameFlow } from "../../match/flow.ts";
import type { Match } from "../../match/match.ts";
import type { Settings } from "../../match/settings.ts";
import {
  DAILY_HELP_WARNING,
  labelsOf,
  nowPractice,
  pauseSentence,
  rankedTerms,
} from "../../narration/standing.ts";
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
import { type Key, leaves } from "./input.ts";
import { bestOf, type Lobby } from "./lobby.ts";
import { drawHeading } from "./page.ts";
import type { Scene } from "./scene.ts";
import type { Colour } from "./style.ts";
import { drawCaption } from "./text.ts";
import { Tutor } from "./tutor.ts";

/** In milliseconds. Keys this soon after the end were meant for the game, not for what follows. */
const LAST_KEYS = 600;

const UNDO: KeyHint = { key: "U", does: "undo", code: "KeyU" };
const HINT: KeyHint = { key: "H", does: "hint", code: "KeyH" };
const RESUMED = "Resumed where you left off. N starts a new game.";
const WAY_BACK = "B: Back to my last game";

/** A match: its game's own screen, and around it all that the games have in common. */
export class GameScene implements Scene {
  readonly ground: Colour;
  readonly #lobby: Lobby;
  readonly #flow: GameFlow;
  readonly #match: Match;
  readonly #ui: GameUi;
  readonly #screen: Screen;
  readonly #coaching: Coaching;
  readonly #tutor: Tutor;
  readonly #stopWatching: readonly (() => void)[];
  /** Said above the keys until something happens in the game. */
  #greeting: string | null;
  /** The key whose help would cost the daily try, once the player has been told so. */
  #warnedOf: string | null = null;
  #ending: EndingLine | null = null;
  #endsAt = 0;

  constructor(lobby: Lobby, flow: GameFlow, greeting?: string) {
    const { match, arrival } = flow;
    this.#lobby = lobby;
    this.#flow = flow;
    this.#match = match;
    const welcome = arrival.hasLeftGame ? WAY_BACK : flow.isRanked ? rankedTerms(match.mode) : null;
    this.#greeting = greeting ?? (arrival.isResumed ? RESUMED : welcome);
    this.#ui = lobby.uiOf(match.entry);
    this.ground = this.#ui.ground;
    const redraw = (): void => lobby.stack.redraw();
    const restart = (): void => this.#restart();
    const settings = (): Settings => lobby.arcade.settings;
    this.#screen = this.#ui.screen({ match, flow, settings, restart, redraw }, performance.now());
    this.#coaching = new Coaching(flow, this.#screen);
    this.#tutor = new Tutor(lobby.arcade, this.#screen);
    const unwatchMatch = match.watch((view, change) => {
      if (change === "jump" || view.events.length > 0) {
        this.#greeting = null;
        this.#coaching.forgetHint();
        this.#tutor.moveOn();
      }
      this.#screen.show?.(view, change, performance.now());
      redraw();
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
    drawHeading(canvas, this.#ui, this.#match, this.#status());
    if (this.#isEnding(now)) return;
    this.#ending?.draw(canvas, canvas.height - 2);
    const footerRow = drawFooter(canvas, this.#hints(), this);
    if (this.#isPlayable()) this.#drawCaption(canvas, footerRow - 1);
  }

  press(key: Key, now: number): void {
    const wasWarned = this.#warnedOf === key.code;
    if (this.#warnedOf) this.#greeting = null;
    this.#warnedOf = null;
    // A player who is still tapping Enter at the game has not read the result.
    if (this.#isEnding(now) && key.code === "Enter") this.#endsAt = now + LAST_KEYS;
    if (this.#isEnding(now) || this.#ending?.press(key)) return;
    if (this.#coaching.isFinishing) {
      this.#coaching.stopFinishing();
      return;
    }
    if (this.#isPlayable() && this.#screen.press(key, now)) return;
    const { entry, options } = this.#match;
    if (key.code === "KeyN") this.#lobby.offerNewGame(entry, options);
    else if (key.code === "Slash") this.#lobby.showHelp(entry, this.#hints());
    else if (key.code === "Tab") this.#showSettings();
    else if (key.code === UNDO.code) this.#undo(wasWarned);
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
      now < this.#endsAt ||
      Boolean(this.#flow.pauseLeft) ||
      this.#coaching.isFinishing ||
      (this.#screen.isMoving?.(now) ?? false)
    );
  }

  tick(now: number): void {
    this.#coaching.tick(now);
    this.#screen.tick?.(now);
  }

  pause(now: number): void {
    this.#screen.pause?.(now);
  }

  close(): void {
    this.pause(performance.now());
    this.#flow.close();
    for (const stop of this.#stopWatching) stop();
  }

  #isPlayable(): boolean {
    return !this.#match.view.over;
  }

  /** Whether the game has only just ended. */
  #isEnding(now: number): boolean {
    return this.#match.view.over && now < this.#endsAt;
  }

  #status(): string {
    const { entry, mode } = this.#match;
    return labelsOf(this.#flow)[0] ?? bestOf(this.#lobby.arcade, entry, mode);
  }

  #hints(): readonly KeyHint[] {
    if (this.#ending) return this.#ending.hints();
    const { whyNoUndo, whyNoHint } = this.#flow;
    const own = this.#isPlayable() ? this.#screen.hints() : [];
    const undo = whyNoUndo ? [] : [UNDO];
    const hint = whyNoHint ? [] : [HINT];
    const settings = this.#ui.settingsScene ? [SETTINGS] : [];
    const last = [...settings, NEW, HELP, MENU];
    return fitted(own, [...undo, ...hint], last);
  }

  #drawCaption(canvas: Canvas, y: number): void {
    const { isPaused, pauseLeft } = this.#flow;
    const countdown = isPaused && pauseLeft !== null ? pauseSentence(pauseLeft) : null;
    const caption = countdown ?? this.#greeting ?? this.#coaching.sentence ?? this.#tutor.say();
    if (!caption) return;
    canvas.target(drawCaption(canvas, y, caption), {
      click: () => (caption === WAY_BACK ? this.#goBack() : this.#consult(this.#coaching.finish())),
    });
  }

  /** Keys wait for the coach, so that its answer is for the position on the screen. */
  #consult(answer: Promise<void>): void {
    this.#greeting = null;
    this.#lobby.stack.waitFor(answer);
  }

  #pressAfterEnd({ code }: Key): void {
    const { entry, replay } = this.#match;
    const { daily } = this.#flow.header;
    if (code === "Enter" && daily) this.#lobby.showDaily(entry, daily);
    else if (code === "Enter" || code === "KeyR") this.#restart();
    else if (code === WATCH.code && replay) this.#lobby.watch(replay);
    else if (code === REVIEW.code && replay) this.#lobby.review(replay);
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

  #undo(wasWarned: boolean): void {
    const flow = this.#flow;
    const { costOfHelp } = flow;
    if (flow.whyNoUndo || !this.#mayHelp(UNDO, wasWarned)) return;
    flow.undo();
    if (costOfHelp) this.#greeting = nowPractice("undo");
  }

  #follow(): void {
    const { ending, trouble } = this.#flow;
    if (this.#match.view.over) this.#endsAt ||= performance.now() + LAST_KEYS;
    if (ending) this.#ending ??= new EndingLine(this.#lobby, ending);
    this.#lobby.hold(trouble);
    this.#lobby.stack.redraw();
  }
}
