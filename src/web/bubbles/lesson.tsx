import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { itemAt } from "../../engine/item-at.ts";
import { bubblesEntry } from "../../games/bubbles/entry.ts";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { LocalMatch } from "../../match/local-match.ts";
import type { Match } from "../../match/match.ts";
import { BUBBLES_LESSON, type LessonStep, nudge } from "../../narration/bubbles-lesson.ts";
import { replaceAddress } from "../shell/address.ts";
import { arcade } from "../shell/arcade.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import type { GameUi } from "../shell/game-ui.ts";
import { Icon } from "../shell/icon.tsx";
import { PlayContext } from "../shell/play.ts";
import { useView } from "../shell/use-view.ts";
import { Sprite } from "./pieces.tsx";
import { Screen } from "./screen.tsx";
import { ui } from "./ui.ts";
import "./lesson.css";

/** On to the real game: the one that the lesson interrupted, if there is one. */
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

function Onward({ label, onClick }: { label: string; onClick(): void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <button ref={button} type="button" class="btn primary" onClick={onClick}>
      {label}
      <Icon name="forward" />
    </button>
  );
}

interface StepProps {
  readonly step: LessonStep;
  readonly isLast: boolean;
  onNext(): void;
}

/** One prepared board on the real screen. Its match is not the arcade's, so nothing is saved. */
function Step({ step, isLast, onNext }: StepProps): JSX.Element {
  const match = useMemo(
    () => new LocalMatch(bubblesEntry, step.setup) as Match as Match<BubblesView>,
    [step],
  );
  const isDone = useView(match).turn > 0;
  const [misses, setMisses] = useState(0);

  function onMove(square: string): void {
    if (square === step.square) void match.send(square);
    else setMisses(misses + 1);
  }

  const words = (
    <p class={isDone ? "lesson-words done" : "lesson-words"} role="status">
      <b>{isDone ? step.praise : step.task}</b>{" "}
      {isDone ? step.moral : misses > 0 && <span class="unseen">{nudge(step)}</span>}
    </p>
  );
  const tools = (
    <div class="lesson-buttons">
      {isDone && <Onward label={isLast ? "Play" : "Next"} onClick={onNext} />}
      <button type="button" class="btn quiet" onClick={leave}>
        Skip
      </button>
    </div>
  );
  // A miss brings the pointer in afresh, which draws the eye back to it.
  const marks = isDone ? null : <Pointer key={misses} square={step.square} />;
  const occasion = `Lesson ${BUBBLES_LESSON.indexOf(step) + 1} of ${BUBBLES_LESSON.length}`;

  return (
    <PlayContext.Provider
      value={{ entry: match.entry, ui: ui as GameUi, match, occasion, tools, restart: leave }}
    >
      <Screen match={match} guide={{ words, marks, onMove, isOpen: !isDone }} />
    </PlayContext.Provider>
  );
}

export function Lesson(): JSX.Element {
  const [index, setIndex] = useState(0);
  const isLast = index === BUBBLES_LESSON.length - 1;
  return (
    <div class={`page lesson ${ui.className}`}>
      <Step
        key={index}
        step={itemAt(BUBBLES_LESSON, index)}
        isLast={isLast}
        onNext={isLast ? leave : () => setIndex(index + 1)}
      />
    </div>
  );
}
