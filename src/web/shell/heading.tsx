import type { JSX } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { GameFlow } from "../../match/flow.ts";
import { PAUSE_LIMIT } from "../../match/ranked/answers.ts";
import { labelsOf, nowPractice } from "../../narration/standing.ts";
import { replaceAddress } from "./address.ts";
import { hrefToPlay } from "./game-address.ts";
import { PlayContext, useFlow } from "./play.ts";
import "./styles/heading.css";

/** After this, the way back is still in the dialog of modes, and practice among the labels. */
const NOTE_TIME = 12_000;

/** The way back to the game that was left for this one, if there is such a game. */
export function LastGameButton(): JSX.Element | null {
  const request = useFlow()?.arrival.lastGame;
  if (!request) return null;
  return (
    <button type="button" class="btn last-game" onClick={() => replaceAddress(hrefToPlay(request))}>
      Back to my last game
    </button>
  );
}

/** What borrows the title's place for a while, where it covers no board and no button. */
function usePassingNote(flow?: GameFlow): JSX.Element | null {
  const [note, setNote] = useState<JSX.Element | null>(null);
  const say = (words: string): void => setNote(<p class="heading-note">{words}</p>);
  useLayoutEffect(() => {
    setNote(flow?.arrival.hasLeftGame ? <LastGameButton /> : null);
    if (!flow) return undefined;
    if (flow.pauseLeft && !flow.arrival.hasLeftGame)
      say(`A ranked game has ${PAUSE_LIMIT} seconds of pause in all.`);
    let { practice } = flow;
    return flow.watch(() => {
      if (!practice && flow.practice) say(nowPractice(flow.practice));
      ({ practice } = flow);
    });
  }, [flow]);
  useEffect(() => {
    const timer = note ? setTimeout(() => setNote(null), NOTE_TIME) : undefined;
    return () => clearTimeout(timer);
  }, [note]);
  return note;
}

interface HeadingProps {
  readonly children: string;
  readonly occasion?: string;
}

/** The page's title, and the labels that set its game apart. */
export function Heading({ children, occasion }: HeadingProps): JSX.Element {
  const play = useContext(PlayContext);
  const flow = useFlow();
  const note = usePassingNote(flow);
  const line = flow ? labelsOf(flow).join(" · ") : (occasion ?? play?.occasion);
  return (
    <div class="heading">
      <h1 tabIndex={-1}>{children}</h1>
      {line && <p title={line}>{line}</p>}
      <div aria-live="polite">{note}</div>
    </div>
  );
}
