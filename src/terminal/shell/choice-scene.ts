import type { Entry } from "../../games/entry.ts";
import { BACK, drawFooter } from "./footer.ts";
import { ARROWS, confirms, leaves, neighbour, numbered } from "./input.ts";
import type { Lobby } from "./lobby.ts";
import { COLUMN, drawPage } from "./page.ts";
import type { Scene } from "./scene.ts";
import { GOLD, STRONG } from "./style.ts";
import { clip, wrap } from "./text.ts";

const MIDDLE_ROW = 11;
const MOST_SHOWN = 15;
const KEYS = [
  { key: "Up, Down", does: "choose" },
  { key: "Enter", does: "go", code: "Enter" },
  BACK,
];

interface Choice {
  readonly label: string;
  /** Called once the page has closed. */
  take?(): void;
}

interface Question {
  readonly heading: string;
  readonly text?: string;
  readonly choices: readonly Choice[];
}

/** A page that asks the player to choose one of a few things. */
export function choiceScene(lobby: Lobby, entry: Entry, question: Question): Scene {
  const ui = lobby.uiOf(entry);
  const lines = question.text ? [...wrap(question.text, COLUMN.width), ""] : [];
  const choices = question.choices.slice(0, MOST_SHOWN);
  const top = MIDDLE_ROW - Math.floor((lines.length + choices.length) / 2);
  let chosen = choices[0];
  const take = (choice?: Choice): void => {
    lobby.stack.pop();
    choice?.take?.();
  };
  return {
    ground: ui.ground,
    draw(canvas): void {
      drawPage(canvas, ui, question.heading);
      canvas.art(COLUMN.x, top, lines);
      choices.forEach((choice, index) => {
        const y = top + lines.length + index;
        const label = clip(`${index + 1}  ${choice.label}`, COLUMN.width);
        if (choice === chosen) canvas.write(COLUMN.x - 2, y, `> ${label}`, GOLD);
        else canvas.write(COLUMN.x, y, label, STRONG);
        const hover = (): void => {
          chosen = choice;
        };
        canvas.target({ ...COLUMN, y, height: 1 }, { hover, click: () => take(choice) });
      });
      drawFooter(canvas, KEYS, this);
    },
    press(key): void {
      const step = ARROWS[key.code];
      const choice = confirms(key) ? chosen : numbered(choices, key);
      if (step) chosen = neighbour(choices, chosen, step.x + step.y);
      else if (choice || leaves(key)) take(choice);
    },
  };
}
