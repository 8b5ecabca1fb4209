import { Canvas, type Size } from "./canvas.ts";
import { HoldGuard } from "./hold-guard.ts";
import type { Input, Key, Mouse } from "./input.ts";
import type { Notices } from "./notices.ts";
import { originOf, Painter } from "./painter.ts";
import type { Scene, Stack } from "./scene.ts";
import { GOLD } from "./style.ts";
import { wrap } from "./text.ts";
import { Tty } from "./tty.ts";

/** The standard terminal, less the row that tmux takes for its status line. */
const SMALLEST: Size = { width: 80, height: 23 };
const USUAL_HEIGHT = 24;

/** In milliseconds. */
const FRAME = 1000 / 60;

function leastSizeOf({ size = SMALLEST }: Scene): Size {
  return {
    width: Math.max(size.width, SMALLEST.width),
    height: Math.max(size.height, SMALLEST.height),
  };
}

function tooSmallNotice(window: Size, needed: Size): Canvas {
  const canvas = new Canvas(window);
  const lines = [
    `Make this window at least ${needed.width} x ${needed.height}.`,
    `It is ${window.width} x ${window.height}. Q leaves.`,
  ].flatMap((sentence) => wrap(sentence, window.width));
  const top = Math.max(0, Math.floor((window.height - lines.length) / 2));
  for (const [row, line] of lines.entries()) canvas.centre(top + row, line, GOLD);
  return canvas;
}

/** Runs a stack of scenes in the terminal. It draws only after a change, or while a scene moves. */
export class Shell implements Stack {
  readonly #scenes: Scene[] = [];
  readonly #inputs: Input[] = [];
  readonly #tty: Tty;
  readonly #painter: Painter;
  readonly #notices: Notices;
  #outcome: { resolve(): void; reject(error: unknown): void } | null = null;
  #waits = 0;
  #nextFrame: NodeJS.Timeout | undefined;
  #nextPoll: NodeJS.Timeout | undefined;
  #drawnAt = 0;
  #drawn: Canvas | null = null;
  /** The scene's `look` at the last frame. Input, a notice or a resize clears it. */
  #look: string | undefined;

  constructor(notices: Notices) {
    this.#notices = notices;
    notices.onAdd = () => {
      this.#look = undefined;
      this.redraw();
    };
    const guard = new HoldGuard((input) => {
      this.#inputs.push(input);
      this.#handleInputs();
    });
    const actsOnce = (key: Key): boolean => this.#scenes.at(-1)?.actsOnce?.(key) ?? false;
    this.#tty = new Tty({
      input: (input) => guard.feed(input, performance.now(), actsOnce),
      expose: () => {
        this.#look = undefined;
        this.#painter.forget();
        this.redraw();
      },
      end: () => this.#outcome?.resolve(),
      crash: (error) => this.#outcome?.reject(error),
    });
    this.#painter = new Painter(this.#tty.colourDepth);
  }

  get hearsReleases(): boolean {
    return this.#tty.hearsReleases;
  }

  /** Runs until the player leaves. The terminal is restored before the promise settles. */
  async run(): Promise<void> {
    try {
      await new Promise<void>((resolve, reject) => {
        this.#outcome = { resolve, reject };
        this.#tty.open();
        this.redraw();
      });
    } finally {
      this.#outcome = null;
      clearTimeout(this.#nextFrame);
      this.#closeDownTo(0);
    }
  }

  push(scene: Scene): void {
    this.#scenes.at(-1)?.pause?.(performance.now());
    this.#scenes.push(scene);
    this.#showTop();
  }

  pop(): void {
    this.#closeDownTo(this.#scenes.length - 1);
    if (this.#scenes.length === 0) this.quit();
    else this.#showTop();
  }

  quit(): void {
    this.#closeDownTo(0);
    this.#tty.close();
  }

  replace(scene: Scene): void {
    this.#closeDownTo(1);
    this.push(scene);
  }

  waitFor(work: Promise<unknown>): void {
    this.#waits++;
    void work.finally(() => {
      this.#waits--;
      this.#handleInputs();
    });
  }

  redraw(): void {
    if (!this.#outcome || this.#nextFrame) return;
    const delay = Math.max(0, this.#drawnAt + FRAME - performance.now());
    this.#nextFrame = setTimeout(() => this.#drawFrame(), delay);
  }

  copy(text: string): void {
    this.#tty.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  #showTop(): void {
    const reading = this.#scenes.at(-1)?.refresh?.();
    if (reading) this.waitFor(reading);
    this.#redrawAndPoll();
  }

  #redrawAndPoll(): void {
    const scene = this.#scenes.at(-1);
    this.#look = undefined;
    this.redraw();
    clearTimeout(this.#nextPoll);
    if (!scene?.pollInterval) return;
    this.#nextPoll = setTimeout(async () => {
      await scene.poll?.();
      this.#redrawAndPoll();
    }, scene.pollInterval).unref();
  }

  #closeDownTo(count: number): void {
    for (const scene of this.#scenes.splice(count)) scene.close?.();
  }

  #fits(scene: Scene): boolean {
    const [window, needed] = [this.#tty.size, leastSizeOf(scene)];
    return window.width >= needed.width && window.height >= needed.height;
  }

  #pictureOf(scene: Scene, now: number): Canvas {
    const [window, least] = [this.#tty.size, leastSizeOf(scene)];
    if (!this.#fits(scene)) return tooSmallNotice(window, least);
    const height = Math.max(least.height, Math.min(USUAL_HEIGHT, window.height));
    const canvas = new Canvas({ ...least, height });
    scene.draw(canvas, now);
    this.#notices.draw(canvas, now);
    return canvas;
  }

  #drawFrame(): void {
    const now = performance.now();
    this.#drawnAt = now;
    this.#nextFrame = undefined;
    const scene = this.#scenes.at(-1);
    if (!scene) return;
    const fits = this.#fits(scene);
    if (fits) scene.tick?.(now);
    else scene.pause?.(now);
    const look = fits ? scene.look?.(now) : undefined;
    if (look === undefined || look !== this.#look) {
      this.#drawn = this.#pictureOf(scene, now);
      this.#tty.write(this.#painter.paint(this.#drawn, this.#tty.size, scene.ground));
    }
    this.#look = look;
    if (fits && scene.isMoving?.(now)) this.redraw();
  }

  #handleInputs(): void {
    while (this.#waits === 0) {
      const [input, scene] = [this.#inputs.shift(), this.#scenes.at(-1)];
      if (!input || !scene) break;
      this.#handle(input, scene, performance.now());
    }
    this.#look = undefined;
    this.redraw();
  }

  #handle(input: Input, scene: Scene, now: number): void {
    if (input.type === "kitty") return;
    if (input.type === "key" || input.type === "click") this.#notices.dismiss(now);
    if (input.type === "key" && input.stroke === "up") scene.release?.(input, now);
    else if (!this.#fits(scene)) {
      if (input.type === "key" && input.code === "KeyQ") this.pop();
    } else if (input.type === "key") scene.press(input, now);
    else if (input.type === "paste") scene.paste?.(input.text);
    else if (input.type !== "focus") this.#point(input, scene, now);
    else if (!input.hasFocus) scene.pause?.(now);
  }

  /** Hovers are frequent, so they use the last frame's targets. A click draws a fresh frame. */
  #point(mouse: Mouse, scene: Scene, now: number): void {
    const canvas = (mouse.type === "hover" && this.#drawn) || this.#pictureOf(scene, now);
    const origin = originOf(canvas, this.#tty.size);
    canvas.targetAt({ x: mouse.x - origin.x, y: mouse.y - origin.y })?.[mouse.type]?.();
  }
}
