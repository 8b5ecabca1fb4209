// What the Tinselmoth adds to the street: the rounds, the cards' art and suspense.
import type { JSX } from "preact";
import type { StreetMarks } from "../../boards/marks.ts";
import { tinselmothPresenter as presenter, shownRound } from "../../boards/tinselmoth.ts";
import { POWER_UP_NAMES, ROUNDS, roundsOf } from "../../games/tinselmoth/street.ts";
import type { PowerUp, TinselmothView } from "../../games/tinselmoth/types.ts";
import { PowerUpArt, Star } from "../boards/street/art/props.tsx";
import { StreetBoard } from "../boards/street/board.tsx";
import { flightTime } from "../boards/street/flight.ts";
import type { TurnBasedGame } from "../boards/turn-based.tsx";
import type { Turn } from "../boards/use-turn.ts";
import { useAdvice } from "../shell/advice.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { playSounds } from "./sounds.ts";
import "./styles/screen.css";
import "./styles/hud.css";
import "./styles/dock.css";

const PIPS = {
  caught: Star,
  robbed: () => <path d="M-5-5 5 5M5-5-5 5" stroke="#ffb3a6" stroke-width="4" />,
  now: () => <circle r="7" fill="none" stroke="currentColor" stroke-width="3" />,
  unplayed: () => <circle r="4.5" fill="#8f97dc" />,
};

function Rounds({ view, selection, match }: Turn<TinselmothView>): JSX.Element {
  const round = shownRound(view, selection);
  const rounds = roundsOf({ ...view, round });
  return (
    <p class="moth-rounds">
      <b>{match.mode.title}</b>
      <span>{`Round ${round} of ${ROUNDS}`}</span>
      <span class="moth-pips" role="img" aria-label={rounds.join(", ")}>
        {rounds.map((state, index) => (
          <svg key={`${index} ${state}`} viewBox="-11 -11 22 22" aria-hidden="true">
            {PIPS[state]()}
          </svg>
        ))}
      </span>
    </p>
  );
}

function CardPicture({ item }: { item: PowerUp }): JSX.Element {
  return (
    <svg viewBox="0 0 84 48" aria-hidden="true">
      <PowerUpArt item={item} />
    </svg>
  );
}

/** A review has no cards under its street, so it shows the better card in the sky. */
function BetterCard({ view }: { view: TinselmothView }): JSX.Element | null {
  const advice = useAdvice();
  const [item] = advice?.played ? presenter.targetsOf(view, advice.hint.move) : [];
  if (item !== "clue" && item !== "double") return null;
  return (
    <p class="moth-better-card">
      <CardPicture item={item} />
      {POWER_UP_NAMES[item]}
    </p>
  );
}

// Neither is needed for a first move, so both come just after the first frame.
const Aside = onDemand(async () => (await import("./later.ts")).Aside);
const EscapeReport = onDemand(async () => (await import("./later.ts")).EscapeReport);

export const tinselmothScreen: TurnBasedGame<TinselmothView, StreetMarks> = {
  presenter,
  Board: StreetBoard,
  className: "tinselmoth night",
  screenClass: "moth-screen",
  animationTime: ({ visit }) => flightTime(visit),
  // While he flies, the houses and the score are still as they were before the move.
  suspense: ({ marks, targets, buttons }, { visit, lanterns }) => ({
    marks: { ...marks, visit, lanterns, moth: "away", offersLantern: false },
    targets,
    buttons,
    news: "Here he comes…",
    spoken: { news: "", prompt: "" },
  }),
  playSounds,
  Figures: Rounds,
  Overlay: BetterCard,
  Aside,
  Report: EscapeReport,
  buttonArt: { clue: <CardPicture item="clue" />, double: <CardPicture item="double" /> },
};
