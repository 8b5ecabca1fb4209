import { ACTIONS, type Action, bindingsOf, keyName } from "../../controls/actions.ts";
import { handlingOf } from "../../controls/repeat.ts";
import {
  ACTION_LABELS,
  HANDLING_FIELDS,
  type HandlingField,
  rebound,
} from "../../controls/settings.ts";
import { itemAt } from "../../engine/item-at.ts";
import type { Arcade } from "../../match/arcade.ts";
import type { Canvas } from "../shell/canvas.ts";
import { BACK, drawFooter, isShellKey, type KeyHint } from "../shell/footer.ts";
import type { GameUi } from "../shell/game-ui.ts";
import { ARROWS, confirms, type Key } from "../shell/input.ts";
import { COLUMN, drawPage } from "../shell/page.ts";
import type { Scene, Stack } from "../shell/scene.ts";
import { type Colour, FAINT, GOLD, STRONG, TEXT, WARNING } from "../shell/style.ts";

const TOP = 3;
const NOTE_ROW = 20;
/** The longest value, "< straight to the post >", just fits inside the frame. */
const VALUE_X = COLUMN.x + 19;
const LABEL_X = VALUE_X - 22;

/** In milliseconds. */
const STEP = 5;

interface Row {
  readonly label: string;
  readonly value: string;
  readonly y: number;
  adjust?(direction: number): void;
  take?(): void;
}

function hintsFor({ adjust }: Row): KeyHint[] {
  const change = adjust
    ? { key: "Left, Right", does: "less, more" }
    : { key: "Enter", does: "change", code: "Enter" };
  return [{ key: "Up, Down", does: "choose" }, change, BACK];
}

/** Drystone's handling and keys. A change acts at once. */
export class SettingsScene implements Scene {
  readonly ground: Colour;
  readonly #ui: GameUi;
  readonly #arcade: Arcade;
  readonly #stack: Stack;
  #chosen = 0;
  /** The action whose new key is awaited. */
  #rebinding: Action | null = null;
  #refusal = "";

  constructor(ui: GameUi, arcade: Arcade, stack: Stack) {
    this.ground = ui.ground;
    this.#ui = ui;
    this.#arcade = arcade;
    this.#stack = stack;
  }

  draw(canvas: Canvas): void {
    drawPage(canvas, this.#ui, "Drystone: settings");
    const rows = this.#rows();
    for (const [index, row] of rows.entries()) this.#drawRow(canvas, row, index);
    if (this.#refusal) canvas.centre(NOTE_ROW, this.#refusal, WARNING);
    else if (!this.#stack.hearsReleases) {
      const note = "This terminal reports no key-up, so it repeats keys at its own rate.";
      canvas.centre(NOTE_ROW, note, FAINT);
    }
    if (this.#rebinding) canvas.dropTargets();
    const cancel = { key: "Tab", does: "cancel", code: "Tab" };
    drawFooter(canvas, this.#rebinding ? [cancel] : hintsFor(itemAt(rows, this.#chosen)), this);
  }

  press(key: Key): void {
    const rows = this.#rows();
    const row = itemAt(rows, this.#chosen);
    const step = ARROWS[key.code];
    if (key.stroke === "repeat" && (this.#rebinding || !step)) return;
    if (this.#rebinding) this.#rebind(this.#rebinding, key);
    else if (step?.x) row.adjust?.(step.x);
    else if (step) this.#chosen = (this.#chosen + step.y + rows.length) % rows.length;
    else if (confirms(key)) row.take?.();
    else if (["Escape", "KeyQ", "Tab"].includes(key.code)) this.#stack.pop();
  }

  #rows(): Row[] {
    const keysTop = TOP + HANDLING_FIELDS.length + 1;
    const defaults = { delay: undefined, repeat: undefined, softDrop: undefined, keys: undefined };
    return [
      ...HANDLING_FIELDS.map((field, index) => this.#handlingRow(field, TOP + index)),
      ...ACTIONS.map((action, index) => this.#keyRow(action, keysTop + index)),
      {
        label: "Reset all",
        value: "",
        y: keysTop + ACTIONS.length + 1,
        take: () => this.#arcade.changeSettings(defaults),
      },
    ];
  }

  #handlingRow({ name, label, most, zero }: HandlingField, y: number): Row {
    const time = handlingOf(this.#arcade.settings)[name];
    const adjust = (direction: number): void => {
      const steps = (direction > 0 ? Math.floor : Math.ceil)(time / STEP) + direction;
      this.#arcade.changeSettings({ [name]: Math.max(0, Math.min(most, steps * STEP)) });
    };
    return { label, value: time === 0 ? zero : `${time} ms`, y, adjust };
  }

  #keyRow(action: Action, y: number): Row {
    const keys = bindingsOf(this.#arcade.settings)[action].map(keyName).join(", ");
    const value = this.#rebinding === action ? "Press a key..." : keys;
    const take = (): void => {
      this.#rebinding = action;
    };
    return { label: ACTION_LABELS[action], value, y, take };
  }

  #drawRow(canvas: Canvas, { label, value, y, adjust, take }: Row, index: number): void {
    const isChosen = index === this.#chosen;
    const hover = (): void => {
      this.#chosen = index;
    };
    const offer = (x: number, width: number, act?: () => void): void => {
      const click = (): void => {
        hover();
        act?.();
      };
      canvas.target({ x, y, width, height: 1 }, { hover, click });
    };
    canvas.write(LABEL_X - 2, y, `${isChosen ? ">" : " "} ${label}`, isChosen ? GOLD : TEXT);
    const end = canvas.write(VALUE_X, y, adjust ? `< ${value} >` : value, isChosen ? GOLD : STRONG);
    offer(LABEL_X, COLUMN.x + COLUMN.width - LABEL_X, take);
    if (!adjust) return;
    offer(VALUE_X, 2, () => adjust(-1));
    offer(end - 2, 2, () => adjust(1));
  }

  #rebind(action: Action, key: Key): void {
    const code = key.position ?? key.code;
    this.#rebinding = null;
    this.#refusal = "";
    if (code === "Tab" || (code === "Escape" && action !== "pause")) return;
    if (isShellKey(key) || code === "Unidentified") {
      this.#rebinding = action;
      this.#refusal = isShellKey(key)
        ? "Q and ? belong to the menus. Press another key."
        : "The terminal does not say where that key lies. Press another.";
    } else {
      const keys = rebound(bindingsOf(this.#arcade.settings), action, code);
      this.#arcade.changeSettings({ keys });
    }
  }
}
