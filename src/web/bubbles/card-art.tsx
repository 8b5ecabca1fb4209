import type { JSX } from "preact";
import { SquaresPicture } from "../boards/squares/pieces.tsx";
import { isNewcomer, LESSON_HREF } from "./newcomer.ts";
import "./card-art.css";

/** The picture on the home page. Its seabed overflows, so that it fills a card of any shape. */
export function CardArt(): JSX.Element {
  return (
    <div class="bubbles-card-art" aria-hidden="true">
      <span class="kelp" />
      <span class="kelp" />
      <svg viewBox="0 0 300 300" overflow="visible" aria-hidden="true">
        <path d="M45 30h52L20 330h-80M152 30h62l-14 300h-90" fill="#b6fff412" />
        <path d="M-990 270Q-200 250 0 290t300 6h600v400H-990" fill="#1a2270" />
      </svg>
      <SquaresPicture rows={["Oo..", "#Oo.", ".oO#", "o..O"]} lines={[["a1", "d4"]]} />
      <span class="puffer hero" />
    </div>
  );
}

export function Emblem(): JSX.Element {
  return <span class="emblem bubble-emblem" />;
}

export function lessonHref(): string | undefined {
  return isNewcomer() ? LESSON_HREF : undefined;
}
