// A world on the home page: its big game, and a small tile for each other game on the same board.
import type { JSX } from "preact";
import { catalogue } from "../../games/catalogue.ts";
import { hrefOf } from "../shell/address.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import { cardOf } from "./cards.ts";
import { GameCard, type GameCardProps } from "./game-card.tsx";
import "./world.css";

/** A puzzle's tile always leads to its ladder. Any other leads back into a game in progress. */
function Tile({ entry, unfinished }: Omit<GameCardProps, "onRules">): JSX.Element {
  const { id, title, tile, isPuzzle } = entry;
  const begun = !isPuzzle && unfinished.find(({ request }) => request.game === id);
  const start = isPuzzle ? hrefOf("ladder", [["game", id]]) : hrefOf(id);
  const { Emblem } = cardOf(entry);
  return (
    <a class="world-tile" href={begun ? hrefToPlay(begun.request) : start}>
      <Emblem />
      <span>
        <b>{title}</b> <small>{begun ? "Continue" : tile?.label}</small>
      </span>
    </a>
  );
}

export function World(props: GameCardProps): JSX.Element {
  const tiles = catalogue.filter(({ tile }) => tile?.world === props.entry.id);
  return (
    <div class="world" data-game={props.entry.id}>
      <GameCard {...props} />
      {tiles.length > 0 && (
        <div class="world-tiles">
          {tiles.map((entry) => (
            <Tile key={entry.id} entry={entry} unfinished={props.unfinished} />
          ))}
        </div>
      )}
    </div>
  );
}
