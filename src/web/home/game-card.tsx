import type { ComponentType, JSX } from "preact";
import type { Entry } from "../../games/entry.ts";
import { narratorOf } from "../../narration/narrators.ts";
import { hrefOf } from "../shell/address.ts";
import { Icon } from "../shell/icon.tsx";
import "./game-card.css";

/** One tap to play: a game that asks for its mode has a link for each, with the middle one in front. */
function Starts({ entry }: { readonly entry: Entry }): JSX.Element {
  const { game, title, modes, asksForMode } = entry;
  if (!asksForMode) {
    return (
      <a class="btn primary" href={hrefOf(game.id)} aria-label={`Play ${title}`}>
        <Icon name="play" />
        Play
      </a>
    );
  }
  return (
    <>
      {modes.map((mode, index) => (
        <a
          key={mode.id}
          class={index === Math.floor(modes.length / 2) ? "btn primary" : "btn"}
          href={hrefOf(game.id, [["mode", mode.id]])}
          aria-label={`${mode.title}: ${title}`}
          title={mode.summary}
        >
          {mode.title}
        </a>
      ))}
    </>
  );
}

interface GameCardProps {
  readonly entry: Entry;
  /** The classes that colour the card. */
  readonly scenery: string;
  readonly Art: ComponentType;
}

export function GameCard({ entry, scenery, Art }: GameCardProps): JSX.Element {
  return (
    <section class={`card game-card ${scenery}`}>
      {/* The picture is one more way in for a pointer; the keys have the buttons. */}
      {/* biome-ignore lint/a11y/useAnchorContent: it repeats a link that has a name */}
      <a class="card-scene" href={hrefOf(entry.game.id)} tabIndex={-1} aria-hidden="true">
        <div class="card-art">
          <Art />
        </div>
      </a>
      <h2>{entry.title}</h2>
      <p>{narratorOf(entry).tagline}</p>
      <div class="starts">
        <Starts entry={entry} />
      </div>
    </section>
  );
}
