import { itemAt } from "../../engine/item-at.ts";
import type { Entry } from "../../games/entry.ts";
import { GOAL } from "../../games/tag/options.ts";
import type { Arcade } from "../../match/arcade.ts";
import type { Request } from "../../match/request.ts";
import { optionsAgainst } from "../../match/seating.ts";
import { HEAD_START_NOTE, OPPONENTS, WARNING_LABEL, WARNING_NOTE } from "../../narration/rivals.ts";
import { squaresBoard } from "../boards/squares.ts";
import type { Canvas } from "../shell/canvas.ts";
import { BACK, drawFooter, HELP, type KeyHint } from "../shell/footer.ts";
import { ARROWS, confirms, type Key, leaves, neighbour, numbered } from "../shell/input.ts";
import type { Lobby } from "../shell/lobby.ts";
import { drawPageFrame } from "../shell/page.ts";
import type { Scene, Stack } from "../shell/scene.ts";
import { FAINT, GOLD, STRONG, TEXT } from "../shell/style.ts";
import { FISH_ART } from "./fish.ts";

const { ground } = squaresBoard.defaults;
const LIST = { x: 8, y: 4, width: 64 };
const HEAD_START_ROW = 16;

const WARNING_KEY: KeyHint = { key: "C", does: "warning", code: "KeyC" };
const KEYS: readonly KeyHint[] = [
  { key: "Up, Down", does: "choose" },
  { key: "Left, Right", does: "head start" },
  WARNING_KEY,
  { key: "Enter", does: "play", code: "Enter" },
  { ...HELP, isMinor: true },
  BACK,
];

function toggleWarning(arcade: Arcade): void {
  arcade.changeSettings({ warnsOfCross: arcade.settings.warnsOfCross === false });
}

function drawWarning(canvas: Canvas, y: number, arcade: Arcade): void {
  const state = arcade.settings.warnsOfCross === false ? "[ off ]" : "[ on  ]";
  const end = canvas.write(LIST.x, y, `${WARNING_LABEL.padEnd(17)}${state}`, STRONG);
  canvas.write(end + 3, y, WARNING_NOTE, FAINT);
  canvas.target({ ...LIST, y, height: 1 }, { click: () => toggleWarning(arcade) });
}

/** The one setting of Tag, for the middle of a game. */
export function warningScene(arcade: Arcade, stack: Stack): Scene {
  return {
    ground,
    draw(canvas): void {
      canvas.centre(9, "Settings", GOLD);
      drawWarning(canvas, 11, arcade);
      drawFooter(canvas, [{ key: "Enter", does: "change", code: "Enter" }, BACK], this);
    },
    press(key): void {
      if (confirms(key) || key.code === WARNING_KEY.code) toggleWarning(arcade);
      else if (leaves(key) || key.code === "Tab") stack.pop();
    },
  };
}

/** Asks for a friend or a rival, and a head start, and then plays the request with them. */
export class ChooserScene implements Scene {
  readonly ground = ground;
  readonly #lobby: Lobby;
  readonly #entry: Entry;
  readonly #request: Request;
  #chosen = itemAt(OPPONENTS, 0);
  #headStart = 0;

  constructor(lobby: Lobby, entry: Entry, request: Request) {
    this.#lobby = lobby;
    this.#entry = entry;
    this.#request = request;
  }

  draw(canvas: Canvas): void {
    drawPageFrame(canvas, this.#lobby.uiOf(this.#entry), "Tag: who will you race?");
    OPPONENTS.forEach((opponent, index) => {
      const y = LIST.y + 2 * index;
      const isChosen = opponent === this.#chosen;
      const { text, style } = FISH_ART[opponent.rival];
      const ink = isChosen ? GOLD : STRONG;
      canvas.write(LIST.x - 2, y, `${isChosen ? ">" : " "} ${index + 1}`, ink);
      canvas.write(LIST.x + 3, y, text, style);
      canvas.write(LIST.x + 10, y, opponent.name, ink);
      canvas.write(LIST.x + 20, y, opponent.about, isChosen ? TEXT : FAINT);
      const hover = (): void => {
        this.#chosen = opponent;
      };
      canvas.target({ ...LIST, y, height: 1 }, { hover, click: () => this.#play(opponent) });
    });
    const y = HEAD_START_ROW;
    const x = canvas.write(LIST.x, y, "Head start".padEnd(17), STRONG);
    const end = canvas.write(x, y, `< ${String(this.#headStart).padStart(2)}  >`, STRONG);
    canvas.write(end + 3, y, `${HEAD_START_NOTE}.`, FAINT);
    canvas.target({ ...LIST, y, height: 1 }, { click: () => this.#addToHeadStart(1) });
    canvas.target({ x, y, width: 2, height: 1 }, { click: () => this.#addToHeadStart(-1) });
    drawWarning(canvas, y + 2, this.#lobby.arcade);
    drawFooter(canvas, KEYS, this);
  }

  press(key: Key): void {
    const step = ARROWS[key.code];
    const taken = confirms(key) ? this.#chosen : numbered(OPPONENTS, key);
    if (step?.x) this.#addToHeadStart(step.x);
    else if (step) this.#chosen = neighbour(OPPONENTS, this.#chosen, step.y) ?? this.#chosen;
    else if (taken) this.#play(taken);
    else if (key.code === WARNING_KEY.code) toggleWarning(this.#lobby.arcade);
    else if (key.code === HELP.code) this.#lobby.showHelp(this.#entry, KEYS);
    else if (leaves(key)) this.#lobby.stack.pop();
  }

  #addToHeadStart(points: number): void {
    this.#headStart = Math.max(0, Math.min(GOAL - 1, this.#headStart + points));
  }

  #play({ rival }: (typeof OPPONENTS)[number]): void {
    const options = optionsAgainst(rival, this.#headStart, this.#request.options);
    this.#lobby.play({ ...this.#request, options });
  }
}
