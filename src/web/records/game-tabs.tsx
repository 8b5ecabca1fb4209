import type { JSX } from "preact";
import { catalogue } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import { cardOf } from "../home/cards.ts";
import "./game-tabs.css";

interface GameTabsProps {
  readonly value: GameInfo;
  onChange(entry: GameInfo): void;
}

/** The choice of a game, as the home page's cards in small. */
export function GameTabs({ value, onChange }: GameTabsProps): JSX.Element {
  return (
    <div class="game-tabs" role="radiogroup" aria-label="Game">
      {catalogue.map((entry) => {
        const { CardArt } = cardOf(entry);
        return (
          <label key={entry.id} data-game={entry.id}>
            <span class="game-tab-art">
              <CardArt />
            </span>
            <b>{entry.title}</b>
            <input
              type="radio"
              name="game"
              checked={entry === value}
              onChange={() => onChange(entry)}
            />
          </label>
        );
      })}
    </div>
  );
}
