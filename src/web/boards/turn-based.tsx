// The one screen of every turn-based game. It draws what the game's presenter says, on a board.
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Marks } from "../../boards/marks.ts";
import { type Button, targetsOf } from "../../boards/presenter.ts";
import type { GameView } from "../../engine/game.ts";
import type { Match } from "../../match/match.ts";
import { hintWords, useAdvice } from "../shell/advice.ts";
import { Bar } from "../shell/bar.tsx";
import type { GameUi } from "../shell/game-ui.ts";
import { Icon } from "../shell/icon.tsx";
import { letterOf } from "../shell/keys.ts";
import { memo } from "../shell/memo.tsx";
import { onDemand } from "../shell/on-demand.tsx";
import { usePlay } from "../shell/play.ts";
import { ResultCard } from "../shell/result-card.tsx";
import { Best, Score } from "../shell/score.tsx";
import { Tools } from "../shell/tools.tsx";
import { Deferred } from "./deferred.tsx";
import { type BoardProps, tabStopIn, useClicks, useKeys } from "./input.ts";
import { type Turn, type TurnRules, type TurnState, useTurn } from "./use-turn.ts";

const FinishButton = onDemand(
  async () => (await import("../coach/finish-button.tsx")).FinishButton,
);
const PuzzleName = onDemand(async () => (await import("../puzzles/tools.tsx")).PuzzleName);
const PuzzleTools = onDemand(async () => (await import("../puzzles/tools.tsx")).PuzzleTools);
const Solved = onDemand(async () => (await import("../puzzles/solved.tsx")).Solved);

// These are the same after most moves, so they are not drawn again.
const Header = memo(Bar);
const Toolbar = memo(Tools);

/** A game needs only a presenter and a board. The rest is scenery. */
export interface TurnBasedGame<View extends GameView, BoardMarks extends Marks>
  extends TurnRules<View, BoardMarks> {
  readonly Board: ComponentType<BoardProps<BoardMarks>>;
  /** The class of the page, for its palette, and that of the screen, for its layout. */
  readonly className: string;
  readonly screenClass: string;
  /** Stands in place of the score and the figures. */
  readonly Hud?: ComponentType<Turn<View>>;
  /** Stands beside the score, in place of the presenter's figures. */
  readonly Figures?: ComponentType<Turn<View>>;
  /** Lies over the board. */
  readonly Overlay?: ComponentType<Pick<Turn<View>, "view" | "selection">>;
  /** Stands beside the news. */
  readonly Aside?: ComponentType<Turn<View>>;
  /** Stands beside the words of a hint. */
  readonly HintAside?: ComponentType;
  /** Stands on the result card, in place of the narrator's facts. */
  readonly Report?: ComponentType<{ view: View }>;
  /** Pictures for buttons, by target. A button with a picture is drawn as a card. */
  readonly buttonArt?: Readonly<Record<string, ComponentChildren>>;
}

function PlainFigures({ presentation }: Turn): JSX.Element {
  return (
    <div class="figures">
      {presentation.figures?.map(({ label, value }) => (
        <p key={label} class="score">
          <span>{label}</span> {value}
        </p>
      ))}
    </div>
  );
}

interface ButtonProps {
  readonly button: Button;
  readonly art: ComponentChildren;
  readonly isHinted: boolean;
  readonly isWatched: boolean;
}

function TargetButton({ button, art, isHinted, isWatched }: ButtonProps): JSX.Element {
  const { target, label, badge, key } = button;
  return (
    <button
      type="button"
      name={target}
      class={art ? "card-button" : "btn primary"}
      data-repeats={button.repeats}
      data-hinted={isHinted || undefined}
      aria-label={button.description}
      aria-keyshortcuts={key}
      aria-pressed={button.isPressed}
      aria-disabled={isWatched || Boolean(button.isDisabled)}
    >
      {art}
      <span>{art || !badge ? label : `${label} ${badge}`}</span>
      {art && badge && <i key={badge} data-badge={badge} />}
      {art && key && <kbd data-badge={key} />}
      {!art && !key && <Icon name="forward" />}
    </button>
  );
}

function Words({ presentation, refusal, awaited, match }: Turn): JSX.Element {
  const hint = useAdvice()?.hint;
  const prompt = match.isWatched ? "" : presentation.prompt;
  let words = [presentation.headline, presentation.news, prompt];
  if (refusal) words = [refusal];
  else if (awaited.length > 0) words = ["", "Waiting for the server…"];
  else if (hintWords.value) words = ["", hintWords.value];
  else if (hint) words = [`${hint.advice}.`, `${hint.reason}.`];
  const [headline, ...rest] = words;
  return (
    <p key={words.join()} class={awaited.length > 0 ? "say waiting" : "say"}>
      <b>{headline}</b> {rest.some(Boolean) && <span>{rest.join(" ").trim()}</span>}
    </p>
  );
}

function announcementOf({ view, presentation, refusal, match }: Turn): string {
  const score = match.entry.isPuzzle ? "" : `Score: ${view.score}.`;
  const { news, prompt = "" } = presentation.spoken ?? {
    news: `${presentation.headline ?? ""} ${presentation.news ?? ""} ${score}`,
    prompt: presentation.prompt,
  };
  return refusal ?? `${news} ${match.isWatched ? "" : prompt}`.trim();
}

/** In a game with buttons, the focus follows the next thing to pick: the board, or a button. */
function followWithFocus(main: HTMLElement, turn: Turn): void {
  const { targets, buttons = [] } = turn.presentation;
  if (buttons.length === 0 || turn.match.isWatched) return;
  const isAdrift = document.activeElement?.matches("body, h1, .buttons *");
  if (targets.length === 0 && !turn.isHeld) {
    main.querySelector<HTMLElement>(".buttons button")?.focus({ preventScroll: true });
  } else if (isAdrift || turn.selection.length > 0) {
    tabStopIn(main)?.focus({ preventScroll: true });
  }
}

export function TurnScreen<View extends GameView, BoardMarks extends Marks>(props: {
  readonly game: TurnBasedGame<View, BoardMarks>;
  readonly match: Match<View>;
}): JSX.Element {
  const { game, match } = props;
  const { Board, Hud, Figures = PlainFigures, Overlay, Aside, HintAside, Report } = game;
  const turn = useTurn(match, game);
  const { view, selection, presentation, isHeld, pick } = turn;
  const { marks, targets, buttons = [] } = presentation;
  const { isWatched } = match;
  const advice = useAdvice();
  const hinted = advice ? targetsOf(game.presenter, match.view, advice.hint.move) : [];
  const { isPuzzle } = match.entry;
  const { flow } = usePlay();
  const isEnded = view.over && !flow?.isStuck && !turn.animation && selection.length === 0;
  const isInSuspense = Boolean(isHeld && turn.animation);
  const isDull = flow?.canFinishForPlayer;
  // While a solved puzzle is played back, the board shows that in place of the match.
  const [flourish, setFlourish] = useState<TurnState<GameView, Marks>>();
  const shown = (flourish ?? turn) as TurnState<View, BoardMarks>;
  const onButtonClick = useClicks(pick);
  const main = useRef<HTMLElement>(null);

  useKeys((event) => {
    const button = buttons.find(({ key }) => key === letterOf(event));
    if (button) pick(button.target);
    else if (event.key === "Escape" && !isHeld) turn.goOn();
    return button !== undefined;
  });
  useLayoutEffect(() => {
    if (main.current) followWithFocus(main.current, turn);
  }, [isHeld, targets.length === 0, selection[0]]);

  return (
    <div class={`${game.screenClass} ${isEnded ? "ended" : ""} ${isWatched ? "watched" : ""}`}>
      <Header />
      <main ref={main}>
        {!isEnded && (
          <Deferred marks={marks}>
            {Hud ? (
              <Hud {...turn} />
            ) : (
              <div class="hud">
                <div class="tally">
                  {isPuzzle ? <PuzzleName /> : <Score value={view.score} />}
                  <Best />
                </div>
                <Figures {...turn} />
              </div>
            )}
          </Deferred>
        )}
        <Board
          marks={shown.presentation.marks}
          advice={advice}
          animation={shown.animation}
          awaited={turn.awaited}
          canPick={(target) => !isWatched && (isHeld || targets.includes(target))}
          onPick={pick}
        >
          {Overlay && <Overlay view={shown.view} selection={selection} />}
        </Board>
        {isEnded ? (
          <div key="ending" class="ending">
            {isPuzzle ? (
              <Solved rules={game} onFlourish={setFlourish} />
            ) : (
              <ResultCard>{Report && <Report view={view} />}</ResultCard>
            )}
          </div>
        ) : (
          <div key="dock" class="dock">
            <Deferred marks={marks}>
              <Words {...turn} />
              {advice ? HintAside && <HintAside /> : isDull && <FinishButton match={match} />}
              {Aside && <Aside {...turn} />}
            </Deferred>
            {/* biome-ignore lint/a11y: it only hears the clicks of its buttons */}
            <div class="buttons" onClick={onButtonClick}>
              {buttons.map((button) => (
                <TargetButton
                  key={button.target}
                  button={button}
                  art={game.buttonArt?.[button.target]}
                  isHinted={hinted.includes(button.target)}
                  isWatched={isWatched}
                />
              ))}
            </div>
          </div>
        )}
        <Deferred marks={marks}>
          {!isEnded &&
            (isPuzzle && flow ? (
              <PuzzleTools flow={flow} onHint={turn.goOn} />
            ) : (
              <Toolbar
                isHintOff={isInSuspense || view.over || match.isRivalsTurn}
                onHint={turn.goOn}
              />
            ))}
          <p class="unseen" role="status">
            {announcementOf(turn)}
          </p>
        </Deferred>
      </main>
    </div>
  );
}

/** All that the shell needs of a turn-based game. */
export function turnBased<View extends GameView, BoardMarks extends Marks>(
  game: TurnBasedGame<View, BoardMarks>,
): GameUi<View> {
  const { Board, Overlay, presenter } = game;
  return {
    className: game.className,
    Screen: ({ match }) => <TurnScreen game={game} match={match} />,
    Position({ view }): JSX.Element {
      const { marks } = presenter.present({ ...view, events: [] }, []);
      return (
        <div class={`still-${marks.kind} night`}>
          <Board marks={marks} advice={useAdvice()}>
            {Overlay && <Overlay view={view} selection={[]} />}
          </Board>
        </div>
      );
    },
  };
}
