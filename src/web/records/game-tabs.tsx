import type { ComponentChildren, JSX } from "preact";
import { catalogue } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import { cardOf } from "../home/cards.ts";
import "./game-tabs.css";

interface GameTabsProps {
  /** By default, all. */
  readonly games?: readonly GameInfo[];
  readonly value: GameInfo;
  onChange(entry: GameInfo): void;
}

function WorldFace({ world }: { world: GameInfo }): JSX.Element {
  const { CardArt } = cardOf(world);
  return (
    <>
      <span class="game-tab-art">
        <CardArt />
      </span>
      <b>{world.title}</b>
    </>
  );
}

/** The choice of a game, as the home page in small: a card for each world, and its other games under it. */
export function GameTabs({ games = catalogue, value, onChange }: GameTabsProps): JSX.Element {
  const tab = (entry: GameInfo, face: ComponentChildren): JSX.Element => (
    <label key={entry.id} class={entry.tile && "game-tab-small"}>
      {face}
      <input type="radio" name="game" checked={entry === value} onChange={() => onChange(entry)} />
    </label>
  );
  return (
    <div class="game-tabs" role="radiogroup" aria-label="Game">
      {games
        .filter(({ tile }) => !tile)
        .map((world) => (
          <div key={world.id} data-game={world.id}>
            {tab(world, <WorldFace world={world} />)}
            {games
              .filter(({ tile }) => tile?.world === world.id)
              .map((entry) => tab(entry, entry.title))}
          </div>
        ))}
    </div>
  );
}
