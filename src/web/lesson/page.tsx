// The lesson is Bubbles on prepared boards, with a presenter that accepts only one square.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { SquaresMarks } from "../../boards/marks.ts";
import type { Presentation, Presenter } from "../../boards/presenter.ts";
import { itemAt } from "../../engine/item-at.ts";
import { bubblesEntry } from "../../games/bubbles/entry.ts";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { LocalMatch } from "../../match/local-match.ts";
import type { Match } from "../../match/match.ts";
import { BUBBLES_LESSON, type LessonStep, nudge } from "../../narration/bubbles-lesson.ts";
import { Sprite } from "../boards/squares/pieces.tsx";
import { TurnScreen } from "../boards/turn-based.tsx";
import { bubblesScreen } from "../bubbles/scenery.tsx";
import { ui } from "../bubbles/ui.ts";
import { replaceAddress } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import type { GameUi } from "../shell/game-ui.ts";
import { Icon } from "../shell/icon.tsx";
import { PlayContext } from "../shell/play.ts";
import { useView } from "../shell/use-view.ts";
import "./page.css";

/** Goes to the real game: the one that the lesson interrupted, if there is one. */
async function leave(): Promise<void> {
  arcade.noteTaught("bubbles");
  const begun = (await arcade.unfinished()).find(({ request }) => request.game === "bubbles");
  replaceAddress(hrefToPlay(begun?.request ?? { game: "bubbles" }));
}

/** The square to play, under a tapping hand. It takes the focus, so that Enter plays it. */
function Pointer({ square }: { readonly square: string }): JSX.Element {
  useEffect(() => {
    document.querySelector<HTMLElement>(`.square[name="${square}"]`)?.focus();
  }, [square]);
  return <Sprite look="pointed" square={square} />;
}

/** Its selection holds the wrong squares that the player has tried. */
function presenterOf(step: LessonStep): Presenter<BubblesView, SquaresMarks> {
  return {
    present(view, misses): Presentation<SquaresMarks> {
      const { marks, targets, spoken } = bubblesScreen.presenter.present(view, []);
      if (view.turn === 0) {
        const prompt = misses.length > 0 ? nudge(step) : "";
        return { marks, targets, headline: step.task, spoken: { news: step.task, prompt } };
      }
      const said = { news: `${spoken?.news} ${step.praise}`, prompt: step.moral };
      return { marks, targets: [], headline: step.praise, news: step.moral, spoken: said };
    },
    pick: (view, misses, square) =>
      view.turn === 0 && square === step.square
        ? { move: square }
        : { selection: [...misses, square] },
  };
}

function screenOf(step: LessonStep): typeof bubblesScreen {
  return {
    ...bubblesScreen,
    presenter: presenterOf(step),
    // A miss brings the pointer in again, which draws the eye back to it.
    Overlay: ({ view, selection }) =>
      view.turn === 0 ? <Pointer key={selection.length} square={step.square} /> : null,
  };
}

export function Page(): JSX.Element {
  const [index, setIndex] = useState(0);
  const step = itemAt(BUBBLES_LESSON, index);
  const isLast = index === BUBBLES_LESSON.length - 1;
  const game = useMemo(() => screenOf(step), [step]);
  // The arcade does not know of this match, so nothing is saved.
  const match = useMemo(
    () => new LocalMatch(bubblesEntry, step.setup) as Match as Match<BubblesView>,
    [step],
  );
  const isDone = useView(match).turn > 0;
  const onward = useRef<HTMLButtonElement>(null);
  useEffect(() => onward.current?.focus(), [isDone]);
  const goOn = isLast ? leave : (): void => setIndex(index + 1);

  const tools = (
    <div class="lesson-buttons">
      {isDone && (
        <button ref={onward} type="button" class="btn primary" onClick={goOn}>
          {isLast ? "Play" : "Next"}
          <Icon name="forward" />
        </button>
      )}
      <button type="button" class="btn quiet" onClick={leave}>
        Skip
      </button>
    </div>
  );
  const occasion = `Lesson ${index + 1} of ${BUBBLES_LESSON.length}`;
  return (
    <PlayContext.Provider
      value={{ entry: match.entry, ui: ui as GameUi, match, occasion, tools, restart: leave }}
    >
      <div key={index} class={`page lesson ${ui.className} ${isDone ? "done" : ""}`}>
        <TurnScreen game={game} match={match} />
      </div>
    </PlayContext.Provider>
  );
}
