import type { JSX } from "preact";
import { bubblesEntry } from "../../games/bubbles/entry.ts";
import { drystoneEntry } from "../../games/drystone/entry.ts";
import type { Entry } from "../../games/entry.ts";
import { tinselmothEntry } from "../../games/tinselmoth/entry.ts";
import { StillWall } from "../drystone/art/drawing.tsx";
import { Present } from "../tinselmoth/art/props.tsx";
import "./emblems.css";

export interface DailyGame {
  readonly entry: Entry;
  /** Short enough for a column of a phone. */
  readonly name: string;
  readonly Emblem: () => JSX.Element;
}

export const DAILY_GAMES: readonly DailyGame[] = [
  { entry: bubblesEntry, name: "Bubbles", Emblem: () => <span class="emblem bubble-emblem" /> },
  {
    entry: tinselmothEntry,
    name: "Tinselmoth",
    Emblem: () => (
      <svg class="emblem" viewBox="-20 -23 40 40" aria-hidden="true">
        <Present />
      </svg>
    ),
  },
  {
    entry: drystoneEntry,
    name: "Drystone",
    Emblem: () => (
      <svg class="emblem" viewBox="-15 -265 330 330" aria-hidden="true">
        <StillWall picture="aaa a.a" marks="A" />
      </svg>
    ),
  },
];
