import type { Match } from "../../match/match.ts";
import type { Request } from "../../match/request.ts";
import type { Settings } from "../../match/settings.ts";
import type { Canvas, Size } from "./canvas.ts";
import { Coaching } from "./coaching.ts";
import { Ending } from "./ending.ts";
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
import { bestOf, type Lobby, RANKED } from "./lobby.ts";
import { drawHeading } from "./page.ts";
import type { Scene } from "./scene.ts";
import type { Colour } from "./style.ts";
import { drawCaption } from "./text.ts";
import { Tutor } from "./tutor.ts";

/** In milliseconds. Keys this soon after the end were meant for the game, not for what follows. */
const LAST_KEYS = 400;

const UNDO: KeyHint = { key: "U", does: "undo", code: "KeyU" };
const HINT: KeyHint = { key: "H", does: "hint", code: "KeyH" };
const RESUMED = "Resumed where you left off. N starts a new game.";
const WAY_BACK = "B: Back to my last game";

/** How the player came to a match. */
interface Arrival {
  /** The game that gave way to this one, if it can be gone back to. */
  readonly lastGame: Request | null;
  readonly greeting?: string;
}

/** A match: its game's own screen, and around it all that the games have in common. */
export class GameScene implements Scene {
  readonly ground: Colour;
  readonly #lobby: Lobby;
  readonly #match: Match;
  readonly #ui: GameUi;
  readonly #screen: Screen;
  readonly #coaching: Coaching;
  readonly #tutor: Tutor;
  readonly #stopWatching: () => void;
  readonly #lastGame: Request | null;
  /** Said above the keys until something happens in the game. */
  #greeting: string | null;
  #ending: Ending | null = null;
  #endsAt = 0;

  constructor(lobby: Lobby, match: Match, { lastGame, greeting }: Arrival) {
    this.#lobby = lobby;
    this.#match = match;
    this.#lastGame = lastGame;
    const isResumed = lobby.arcade.isResumed(match) || lobby.ranked?.isResumed(match);
    const welcome = match.isRanked ? RANKED : lastGame && WAY_BACK;
    this.#greeting = greeting ?? (isResumed ? RESUMED : welcome);
    this.#ui = lobby.uiOf(match.entry);
    this.ground = this.#ui.ground;
    const redraw = (): void => lobby.stack.redraw();
    const restart = (): void => this.#restart();
    const settings = (): Settings => lobby.arcade.settings;
    this.#screen = this.#ui.screen({ match, settings, restart, redraw }, performance.now());
    this.#coaching = new Coaching(lobby, match, this.#screen);
    this.#tutor = new Tutor(lobby.arcade, this.#screen);
    this.#stopWatching = match.watch((view, change) => {
      if (change === "jump" || view.events.length > 0) {
        this.#greeting = null;
        this.#coaching.forgetHint();
        this.#tutor.moveOn();
      }
      this.#screen.show?.(view, change, performance.now());
      void this.#judge();
      redraw();
    });
    void this.#judge();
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
    else if (key.code === UNDO.code) this.#match.undo();
    else if (key.code === "KeyB") this.#goBack();
    else if (leaves(key)) this.#lobby.stack.pop();
    else if (this.#ending) this.#pressAfterEnd(key);
    else if (key.code === HINT.code) this.#consult(this.#coaching.hint(now));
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
      now < this.#endsAt || this.#coaching.isFinishing || (this.#screen.isMoving?.(now) ?? false)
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
    this.#stopWatching();
    this.#lobby.ranked?.leave(this.#match);
  }

  #isPlayable(): boolean {
    return !this.#match.view.over;
  }

  /** Whether the game has only just ended. */
  #isEnding(now: number): boolean {
    return this.#match.view.over && now < this.#endsAt;
  }

  #status(): string {
    const { entry, mode, daily, isRanked } = this.#match;
    if (isRanked) return "Ranked";
    if (this.#lobby.arcade.wasHelped(this.#match)) return "Practice";
    return daily ? `Daily ${daily.slice(5)}` : bestOf(this.#lobby.arcade, entry, mode);
  }

  #hints(): readonly KeyHint[] {
    if (this.#ending) return this.#ending.hints();
    const { undoing, isRanked } = this.#match;
    const own = this.#isPlayable() ? this.#screen.hints() : [];
    const undo = undoing === "allowed" ? [UNDO] : [];
    const hint = this.#isPlayable() && !isRanked ? [HINT] : [];
    const settings = this.#ui.settingsScene ? [SETTINGS] : [];
    const last = [...settings, NEW, HELP, MENU];
    return fitted(own, [...undo, ...hint], last);
  }

  #drawCaption(canvas: Canvas, y: number): void {
    const caption = this.#greeting ?? this.#coaching.sentence ?? this.#tutor.say();
    if (!caption) return;
    canvas.target(drawCaption(canvas, y, caption), {
      click: () => (this.#greeting ? this.#goBack() : this.#consult(this.#coaching.finish())),
    });
  }

  /** Keys wait for the coach, so that its answer is for the position on the screen. */
  #consult(answer: Promise<void>): void {
    this.#greeting = null;
    this.#lobby.stack.waitFor(answer);
  }

  #pressAfterEnd({ code }: Key): void {
    const { entry, daily, replay } = this.#match;
    if (code === "Enter" && daily) this.#lobby.showDaily(entry, daily);
    else if (code === "Enter" || code === "KeyR") this.#restart();
    else if (code === WATCH.code && replay) this.#lobby.watch(replay);
    else if (code === REVIEW.code && replay) this.#lobby.review(replay);
  }

  #goBack(): void {
    if (this.#lastGame) this.#lobby.play(this.#lastGame);
  }

  #showSettings(): void {
    const { arcade, stack } = this.#lobby;
    const scene = this.#ui.settingsScene?.(arcade, stack);
    if (scene) stack.push(scene);
  }

  #restart(): void {
    const { entry, options } = this.#match;
    this.#lobby.play({ game: entry.id, options, isNew: true });
  }

  /** Keeps the ending in step with the match, which a jump can take back to before its end. */
  async #judge(): Promise<void> {
    this.#ending = null;
    if (!this.#match.view.over) return;
    this.#endsAt = performance.now() + LAST_KEYS;
    const standing = await this.#lobby.arcade.standing(this.#match);
    if (this.#match.view.over) this.#ending = new Ending(this.#lobby, this.#match, standing);
    this.#lobby.stack.redraw();
  }
}
