import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Ending } from "../../match/ending.ts";
import { isForBoard, isRecord } from "../../match/result.ts";
import { boardSentence, recordSentence } from "../../narration/ranking.ts";
import { hrefOfPlacing } from "../leaderboard/address.ts";

function NameBox({ ending, draft }: { ending: Ending; draft: string }): JSX.Element {
  const id = useId();
  const forBoard = isForBoard(ending.result);
  const lead = isRecord(ending.result) ? `${recordSentence(ending.result)} ` : "";
  function save(event: Event): void {
    event.preventDefault();
    void ending.giveName();
  }
  return (
    <form class="name-form" onSubmit={save} onKeyDown={(event) => event.stopPropagation()}>
      <label class="why" for={id}>
        {forBoard ? "Your name for the leaderboard" : `${lead}What is your name?`}
      </label>
      <input
        id={id}
        type="text"
        autocomplete="nickname"
        value={draft}
        onInput={(event) => ending.type(event.currentTarget.value)}
      />
      <button type="submit" class="btn">
        {forBoard ? "Enter" : "Save"}
      </button>
      {ending.nameRefusal && (
        <p class="refusal" role="alert">
          {ending.nameRefusal}
        </p>
      )}
    </form>
  );
}

function News({ ending }: { ending: Ending }): JSX.Element {
  const { name, ranked } = ending.result;
  const sentence = boardSentence(ending);
  if (name === null || ending.draft !== null || (ranked && !ranked.placing))
    return <span>{sentence}</span>;
  return (
    <span>
      {!ranked && "Well done, "}
      <bdi>{name}</bdi>
      {ranked
        ? sentence.replace(/^You/, ", you")
        : `. ${isRecord(ending.result) ? "The high score is yours." : ""}`}
    </span>
  );
}

/** The end of a game that takes a name. One name does for the leaderboard and the player's own records. */
export function NameForm({ ending }: { ending: Ending }): JSX.Element {
  const { draft, result, offersName } = ending;
  const placing = result.ranked?.placing;
  const area = useRef<HTMLDivElement>(null);
  const isAsking = draft !== null;
  const wasAsking = useRef(isAsking);
  // The box or the button that had the focus is gone.
  useLayoutEffect(() => {
    if (wasAsking.current !== isAsking)
      area.current?.querySelector<HTMLElement>("input, button")?.focus({ preventScroll: true });
    wasAsking.current = isAsking;
  }, [isAsking]);
  return (
    <div ref={area} class="naming">
      {isAsking && <NameBox ending={ending} draft={draft} />}
      <div class="board-news">
        <p class="why" role="status">
          <News ending={ending} />
        </p>
        {offersName && (
          <button type="button" class="text-btn" onClick={() => ending.askForName()}>
            {result.name === null ? "Add a name" : "Change name"}
          </button>
        )}
        {placing && !isAsking && (
          <a class="btn" href={hrefOfPlacing(result, placing)}>
            Leaderboard
          </a>
        )}
      </div>
    </div>
  );
}
