import type { JSX } from "preact";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { Board } from "./board.tsx";
import "./position.css";

export function Position({ view }: { view: BubblesView }): JSX.Element {
  return (
    <div class="bubbles-position">
      <Board view={{ ...view, events: [] }} />
    </div>
  );
}
