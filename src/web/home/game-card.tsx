import type { JSX } from "preact";
import { modeOf } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import type { Unfinished } from "../../match/arcade.ts";
import { counted } from "../../narration/figures.ts";
import { narratorOf } from "../../narration/narrators.ts";
import { hrefOf } from "../shell/address.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon, IconButton } from "../shell/icon.tsx";
import { cardOf } from "./cards.ts";
import "./game-card.css";

/** One tap to play: a game that asks for its mode has a link for each, with the middle one in front. */
function Starts({ entry, href }: { entry: GameInfo; href: string }): JSX.Element {
  const { id, title, modes, asksForMode } = entry;
  if (!asksForMode) {
    return (
      <a class="btn primary" href={href} aria-label={`Play ${title}`}>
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
          href={hrefOf(id, [["mode", mode.id]])}
          aria-label={`${mode.title}: ${title}`}
          title={mode.summary}
        >
          {mode.title}
        </a>
      ))}
    </>
  );
}

/** "Daily, practice". */
function kindOf(entry: GameInfo, { request, practice }: Unfinished): string {
  const mode = request.daily ? "Daily" : modeOf(entry, request.options?.mode).title;
  return [mode, request.isRanked && "ranked", practice && "practice"].filter(Boolean).join(", ");
}

function progressOf(entry: GameInfo, begun: Unfinished): string {
  const progress = begun.view ? counted(begun.view.score, "point") : "in progress";
  return `${kindOf(entry, begun)}: ${progress}.`;
}

interface ContinueProps {
  readonly entry: GameInfo;
  readonly begun: Unfinished;
  /** A ranked game stays on offer behind a later one. */
  readonly ranked?: Unfinished;
}

/** A second link stands beside it where the game's plain address leads somewhere else. */
function Continue({ entry, begun, ranked }: ContinueProps): JSX.Element {
  const { id, title, asksForMode } = entry;
  const { seed, daily, isRanked } = begun.request;
  const other = asksForMode ? "New" : (seed ?? daily ?? isRanked) && "Play";
  const linkTo = (game: Unfinished): object => ({
    href: hrefToPlay(game.request),
    "aria-label": `Continue ${title}: ${kindOf(entry, game)}`,
  });
  return (
    <>
      <a class="btn primary" {...linkTo(begun)}>
        <Icon name="play" />
        Continue
      </a>
      {ranked && ranked !== begun && (
        <a class="btn" {...linkTo(ranked)}>
          Ranked
        </a>
      )}
      {other && (
        <a class="btn" href={hrefOf(id)} aria-label={`${other}: ${title}`}>
          {other}
        </a>
      )}
    </>
  );
}

export interface GameCardProps {
  readonly entry: GameInfo;
  /** Those of every game. The card offers its own. */
  readonly unfinished: readonly Unfinished[];
  onRules(entry: GameInfo): void;
}

export function GameCard({ entry, unfinished, onRules }: GameCardProps): JSX.Element {
  const { CardArt, lessonHref } = cardOf(entry);
  const own = unfinished.filter(({ request }) => request.game === entry.id);
  const [begun] = own;
  const href = begun ? hrefToPlay(begun.request) : (lessonHref?.() ?? hrefOf(entry.id));
  return (
    <section class="card game-card" data-game={entry.id}>
      {/* The picture is one more way in for a pointer; the keys have the buttons. */}
      {/* biome-ignore lint/a11y/useAnchorContent: it repeats a link that has a name */}
      <a class="card-scene" href={href} tabIndex={-1} aria-hidden="true">
        <div class="card-art">
          <CardArt />
        </div>
      </a>
      <h2>{entry.title}</h2>
      <p>{begun ? progressOf(entry, begun) : narratorOf(entry).tagline}</p>
      <div class="starts">
        {begun ? (
          <Continue
            entry={entry}
            begun={begun}
            ranked={own.find(({ request }) => request.isRanked)}
          />
        ) : (
          <Starts entry={entry} href={href} />
        )}
      </div>
      <IconButton icon="help" label={`How to play ${entry.title}`} onClick={() => onRules(entry)} />
    </section>
  );
}
