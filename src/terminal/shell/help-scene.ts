import { itemAt } from "../../engine/item-at.ts";
import type { Entry } from "../../games/entry.ts";
import { narratorOf } from "../../narration/narrators.ts";
import { scoringOf } from "../../narration/scoring.ts";
import { starsRules } from "../../narration/stars.ts";
import type { Canvas } from "./canvas.ts";
import { BACK, drawFooter, HELP, type KeyHint } from "./footer.ts";
import type { GameUi } from "./game-ui.ts";
import { ARROWS, confirms, leaves } from "./input.ts";
import type { Lobby } from "./lobby.ts";
import { COLUMN, drawPageFrame, drawPicture, pictureSizeOf } from "./page.ts";
import type { Scene } from "./scene.ts";
import { FAINT, GOLD, STRONG, type Style, TEXT } from "./style.ts";
import { inAscii, wrap } from "./text.ts";

/** The page's rows inside its frame, and its columns left of the rules. */
const SIDE = { x: 2, y: 2, width: COLUMN.x - 3, height: 19 };

const topFor = (rows: number): number => SIDE.y + Math.floor((SIDE.height - rows) / 2);
const leftFor = (columns: number): number => SIDE.x + Math.floor((SIDE.width - columns) / 2);

/** Every key, under the game's picture if there is room for both. */
function drawKeys(canvas: Canvas, ui: GameUi, keys: readonly KeyHint[]): void {
  const art = pictureSizeOf(ui);
  const artRows = art.height + 1 + keys.length <= SIDE.height ? art.height + 1 : 0;
  const top = topFor(artRows + keys.length);
  if (artRows) drawPicture(canvas, top, ui, SIDE);
  const keyWidth = Math.max(...keys.map(({ key }) => key.length)) + 2;
  const x = leftFor(keyWidth + Math.max(...keys.map(({ does }) => does.length)));
  keys.forEach(({ key, does }, row) => {
    canvas.write(x, top + artRows + row, key, STRONG);
    canvas.write(x + keyWidth, top + artRows + row, does, FAINT);
  });
}

interface HelpPage {
  readonly name: string;
  readonly lines: readonly { readonly text: string; readonly style: Style }[];
}

/** It has no lines if there is nothing to say. */
function pageOf(name: string, title: string, paragraphs: readonly string[]): HelpPage {
  const lines = paragraphs
    .flatMap((text) => ["", ...wrap(inAscii(text), COLUMN.width)])
    .map((text) => ({ text, style: TEXT }));
  return { name, lines: lines.length > 0 ? [{ text: title, style: GOLD }, ...lines] : [] };
}

/** A game's rules, its points and its stars, a page of each, beside the keys of the scene underneath. */
export function helpScene(
  lobby: Lobby,
  entry: Entry,
  keys: readonly KeyHint[],
  mode = entry.modes[0],
): Scene {
  const ui = lobby.uiOf(entry);
  const others = keys.filter((hint) => hint !== HELP);
  const steps = narratorOf(entry)
    .steps.flatMap(({ title, text }, index) => [
      { text: "", style: TEXT },
      { text: `${index + 1}  ${title}`, style: GOLD },
      ...wrap(text, COLUMN.width - 3).map((line) => ({ text: `   ${line}`, style: TEXT })),
    ])
    .slice(1);
  const pages = [
    { name: "rules", lines: steps },
    pageOf("points", "How points are counted", scoringOf(entry)),
    pageOf(
      "stars",
      "Stars",
      starsRules(mode).map((text, n) => (n ? text : `${mode.title}. ${text}`)),
    ),
  ].filter(({ lines }) => lines.length > 0);
  let shown = 0;
  return {
    ground: ui.ground,
    draw(canvas): void {
      drawPageFrame(canvas, ui, `How to play ${entry.title}`);
      drawKeys(canvas, ui, others);
      const { lines } = itemAt(pages, shown);
      lines.forEach(({ text, style }, row) => {
        canvas.write(COLUMN.x, topFor(lines.length) + row, text, style);
      });
      const does = itemAt(pages, (shown + 1) % pages.length).name;
      const turnPage = { key: "Right", does, code: "ArrowRight" };
      drawFooter(canvas, pages.length > 1 ? [turnPage, BACK] : [BACK], this);
    },
    press(key): void {
      const step = ARROWS[key.code];
      if (confirms(key) || leaves(key) || key.code === HELP.code) lobby.stack.pop();
      else if (step) shown = (shown + step.x + step.y + pages.length) % pages.length;
    },
  };
}
