// What Tag adds to the squares board: the race, each fish on its last square, and a rival who answers.
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { SquaresMarks } from "../../boards/marks.ts";
import { tagPresenter } from "../../boards/tag.ts";
import { GOAL } from "../../games/tag/options.ts";
import type { TagView } from "../../games/tag/types.ts";
import type { Seating } from "../../match/result.ts";
import { SeatedMatch, type Think } from "../../match/seated-match.ts";
import { playerIn, playersOf } from "../../narration/players.ts";
import { ON_SQUARES } from "../boards/squares/board.tsx";
import { Sprite } from "../boards/squares/pieces.tsx";
import { type TurnBasedGame, TurnScreen, turnBased } from "../boards/turn-based.tsx";
import type { Turn } from "../boards/use-turn.ts";
import { notice, refreshes } from "../shell/arcade.ts";
import type { ScreenProps } from "../shell/game-ui.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { settings } from "../shell/settings.ts";
import { sound } from "../shell/sound.ts";
import { Face } from "./fish.tsx";
import "./screen.css";

/** In milliseconds. An answer any sooner would be missed among the effects of the player's own move. */
const RIVAL_PACE = 650;

const NO_RIVAL = "Your rival could not be fetched. Check the connection, and reload.";

const Report = onDemand<{ view: TagView }>(async () => (await import("./report.tsx")).Report);

const think: Think = async (...question) => {
  const pause = new Promise((resolve) => setTimeout(resolve, RIVAL_PACE));
  const move = await (await import("../coach/ask.ts")).ask("rivalMove", question);
  await pause;
  return move;
};

/** A lane for each player. That of the one to move is lit, and has an arrow. */
function Race({ view, match: { seating } }: Turn<TagView>): JSX.Element {
  const hasTally = seating?.tally.some((wins) => wins > 0);
  return (
    <div class="tag-race">
      {playersOf(seating).map(({ fish, name, seat }, place) => (
        <div key={fish} class="tag-lane" data-fish={fish} aria-current={seat === view.toMove}>
          <p>
            <b>{name}</b> {hasTally && <small>{seating?.tally[place]} won</small>}
          </p>
          <div class="tag-track" style={{ "--done": Math.min(1, view.scores[seat] / GOAL) }}>
            <Face fish={fish} />
          </div>
          <p class="tag-points">
            <b>{view.scores[seat]}</b>
            <small>/{GOAL}</small>
          </p>
        </div>
      ))}
    </div>
  );
}

function gameFor(seating?: Seating, warns?: boolean): TurnBasedGame<TagView, SquaresMarks> {
  const presenter = tagPresenter(seating, warns);

  function Overlay({ view }: { readonly view: TagView }): JSX.Element {
    const { last, trail, toMove } = view;
    const mover = playerIn(trail.length % 2 === 1 ? 0 : 1, seating);
    return (
      <>
        {toMove !== null && <i class="tag-rim" data-fish={playerIn(toMove, seating).fish} />}
        {last && (
          <Sprite key={trail.length} look="tag-last" square={last}>
            <Face fish={mover.fish} />
          </Sprite>
        )}
        {presenter.present(view, []).marks.risky?.map((square) => (
          <Sprite key={square} look="tag-risky" square={square}>
            <b>!</b>
          </Sprite>
        ))}
      </>
    );
  }

  return {
    ...ON_SQUARES,
    screenClass: `${ON_SQUARES.screenClass} tag-screen`,
    presenter,
    Hud: Race,
    Overlay,
    Report,
    /** Each player is called by a tune of their own: the host's rises, and the guest's falls. */
    playSounds(cue, turn): void {
      ON_SQUARES.playSounds(cue, turn);
      const { toMove } = turn.view;
      if (cue !== "move" || toMove === null) return;
      const tune = playerIn(toMove, seating).fish === "host" ? [659, 880] : [392, 294];
      sound(...tune.map((pitch, beat) => ({ pitch, after: 0.22 + beat * 0.1, volume: 0.07 })));
    },
  };
}

export function Screen({ match }: ScreenProps<TagView>): JSX.Element {
  const warns = !match.isWatched && settings.value.warnsOfCross !== false;
  const game = useMemo(() => gameFor(match.seating, warns), [match, warns]);
  // A rival that could not be fetched is asked again when the network is back.
  useEffect(() => {
    if (!(match instanceof SeatedMatch)) return undefined;
    if (notice.peek() === NO_RIVAL) notice.value = null;
    return match.keepRivalMoving(think, () => (notice.value = NO_RIVAL));
  }, [match, refreshes.value]);
  return <TurnScreen game={game} match={match} />;
}

export const { Position } = turnBased<TagView, SquaresMarks>({
  ...ON_SQUARES,
  presenter: tagPresenter(),
});
