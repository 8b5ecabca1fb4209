import { ValueError } from "../../engine/errors.ts";
import type { GameView } from "../../engine/game.ts";
import { type Playback, SPEEDS } from "../../match/playback.ts";
import type { Practice } from "../../match/practice.ts";
import { numeral } from "../../narration/figures.ts";
import { replayLabels } from "../../narration/replay.ts";
import type { Canvas, Size } from "../shell/canvas.ts";
import { drawFooter, HELP, type KeyHint, REVIEW } from "../shell/footer.ts";
import type { GameUi, Screen, Stage } from "../shell/game-ui.ts";
import { ARROWS, confirms, type Key, leaves } from "../shell/input.ts";
import { type Lobby, TAKEN_OVER } from "../shell/lobby.ts";
import { drawHeading } from "../shell/page.ts";
import type { Scene } from "../shell/scene.ts";
import { type Colour, FAINT, GOLD, STRONG, TEXT, WARNING } from "../shell/style.ts";

/** What a game's screen needs to show a replay. */
export function watchingStage(lobby: Lobby, playback: Playback): Stage<GameView> {
  return {
    match: playback,
    settings: () => lobby.arcade.settings,
    restart: () => playback.seek(0),
    redraw: () => lobby.stack.redraw(),
  };
}

function statusOf({ isPlaying, turn, turns }: Playback): string {
  if (isPlaying) return "Playing";
  return turn === turns ? "The end" : "Paused";
}

/** One row that tells where a playback is and how fast it goes. A click on the bar seeks. */
function drawSeekBar(canvas: Canvas, y: number, playback: Playback): void {
  const { turn, turns, speed } = playback;
  const all = numeral(turns);
  const count = `Turn ${numeral(turn).padStart(all.length)} of ${all}`;
  const countX = canvas.width - 1 - count.length;
  canvas.fill({ x: 0, y, width: canvas.width, height: 1 });
  const afterStatus = canvas.write(1, y, statusOf(playback).padEnd(8), STRONG);
  const left = canvas.write(afterStatus, y, `x${speed}`.padEnd(5), TEXT) + 1;
  const last = countX - left - 4;
  const done = turns === 0 ? last : Math.round((turn / turns) * last);
  const bar = `[${"=".repeat(done)}O${"-".repeat(last - done)}]`;
  canvas.art(left - 1, y, [bar], FAINT, { "=": GOLD, O: STRONG });
  canvas.write(countX, y, count, TEXT);
  for (let step = 0; step <= last; step++) {
    const click = (): void => playback.seek((step / last) * turns);
    canvas.target({ x: left + step, y, width: 1, height: 1 }, { click });
  }
}

interface ReplayOptions {
  readonly practice?: Practice | null;
  /** Where Q leads: back to the scene underneath, or out of the app. */
  readonly wayOut?: "back" | "quit";
}

/** A replay on its game's own screen, with the keys to play, step, seek and take it over. */
export class ReplayScene implements Scene {
  readonly ground: Colour;
  readonly #lobby: Lobby;
  readonly #playback: Playback;
  readonly #options: ReplayOptions;
  readonly #ui: GameUi;
  readonly #screen: Screen;
  readonly #stopWatching: () => void;
  #tickedAt: number | null = null;
  #refusal: string | null = null;

  constructor(lobby: Lobby, playback: Playback, options: ReplayOptions) {
    this.#lobby = lobby;
    this.#playback = playback;
    this.#options = options;
    this.#ui = lobby.uiOf(playback.entry);
    this.ground = this.#ui.ground;
    this.#screen = this.#ui.screen(watchingStage(lobby, playback), performance.now());
    this.#stopWatching = playback.watch((view, change) => {
      this.#refusal = null;
      this.#screen.show?.(view, change, performance.now());
    });
    playback.play();
  }

  get size(): Size | undefined {
    return this.#screen.size;
  }

  draw(canvas: Canvas, now: number): void {
    const row = canvas.height - 2;
    this.#screen.draw(canvas, now);
    canvas.dropTargets();
    const { mode, replay } = this.#playback;
    const labels = replayLabels(mode, replay, this.#options.practice);
    drawHeading(canvas, this.#ui, this.#playback, ["Replay", ...labels]);
    if (this.#refusal) canvas.centre(row, this.#refusal, WARNING);
    else drawSeekBar(canvas, row, this.#playback);
    drawFooter(canvas, this.#hints(), this);
  }

  press(key: Key): void {
    const playback = this.#playback;
    const step = ARROWS[key.code];
    const turn = this.#turnSought(key);
    this.#refusal = null;
    if (confirms(key)) this.#playOrPause();
    else if (step?.x) playback.step(step.x > 0 ? 1 : -1);
    else if (step) this.#changeSpeed(-step.y);
    else if (turn !== undefined) playback.seek(turn);
    else if (key.code === "KeyT") this.#lobby.stack.waitFor(this.#takeOver());
    else if (key.code === REVIEW.code) this.#lobby.review(playback.replay, this.#options.practice);
    else if (key.code === "Slash") this.#lobby.showHelp(playback.entry, this.#hints());
    else if (leaves(key)) this.#leave();
  }

  look(now: number): string | undefined {
    const look = this.#screen.look?.(now);
    return look && `${look} ${this.#playback.turn} ${this.#playback.isPlaying}`;
  }

  isMoving(now: number): boolean {
    return this.#playback.isPlaying || (this.#screen.isMoving?.(now) ?? false);
  }

  tick(now: number): void {
    this.#playback.advance(now - (this.#tickedAt ?? now));
    this.#tickedAt = this.#playback.isPlaying ? now : null;
    this.#screen.tick?.(now);
  }

  pause(): void {
    this.#playback.pause();
  }

  close(): void {
    this.#stopWatching();
  }

  #hints(): KeyHint[] {
    return [
      { key: "Space", does: this.#playback.isPlaying ? "pause" : "play ", code: "Space" },
      { key: "Arrows", does: "step, speed" },
      { key: "0-9", does: "seek", isMinor: true },
      { key: "Home, End", does: "start, end", isMinor: true },
      { key: "T", does: "take over", code: "KeyT" },
      REVIEW,
      HELP,
      { key: "Q", does: this.#options.wayOut ?? "back", code: "KeyQ" },
    ];
  }

  /** A digit stands for so many tenths of the game. */
  #turnSought({ code }: Key): number | undefined {
    const { turns } = this.#playback;
    if (code === "Home") return 0;
    if (code === "End") return turns;
    return /^Digit\d$/.test(code) ? (Number(code.at(-1)) / 10) * turns : undefined;
  }

  #playOrPause(): void {
    if (this.#playback.isPlaying) this.#playback.pause();
    else this.#playback.play();
  }

  #changeSpeed(step: number): void {
    const playback = this.#playback;
    const speeds: readonly number[] = SPEEDS;
    playback.speed = speeds[speeds.indexOf(playback.speed) + step] ?? playback.speed;
  }

  async #takeOver(): Promise<void> {
    this.#playback.pause();
    try {
      const request = await this.#lobby.arcade.takeOver(
        this.#playback.soFar,
        this.#playback.seating,
      );
      this.#lobby.play(request, TAKEN_OVER);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      this.#refusal = error.message;
    }
  }

  #leave(): void {
    if (this.#options.wayOut === "quit") this.#lobby.stack.quit();
    else this.#lobby.stack.pop();
  }
}
