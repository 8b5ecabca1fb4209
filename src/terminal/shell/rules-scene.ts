import type { Entry } from "../../games/entry.ts";
import { narratorOf } from "../../narration/narrators.ts";
import { BACK, drawFooter } from "./footer.ts";
import { confirms } from "./input.ts";
import type { Lobby } from "./lobby.ts";
import { COLUMN, drawPage } from "./page.ts";
import type { Scene } from "./scene.ts";
import { GOLD, TEXT } from "./style.ts";
import { wrap } from "./wrap.ts";

const MIDDLE_ROW = 11;

/** A game's rules, in its narrator's three steps. */
export function rulesScene(lobby: Lobby, entry: Entry): Scene {
  const face = lobby.faceOf(entry);
  const lines = narratorOf(entry).steps.flatMap(({ title, text }, index) => [
    { text: "", style: TEXT },
    { text: `${index + 1}  ${title}`, style: GOLD },
    ...wrap(text, COLUMN.width - 3).map((line) => ({ text: `   ${line}`, style: TEXT })),
  ]);
  const top = MIDDLE_ROW - Math.ceil(lines.length / 2);
  return {
    ground: face.ground,
    draw(canvas): void {
      drawPage(canvas, face, `How to play ${entry.title}`);
      lines.forEach(({ text, style }, row) => {
        canvas.write(COLUMN.x, top + row, text, style);
      });
      drawFooter(canvas, [BACK], this);
    },
    press(key): void {
      if (confirms(key) || ["Escape", "KeyQ", "Slash"].includes(key.code)) lobby.stack.pop();
    },
  };
}
