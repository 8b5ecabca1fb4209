import type { JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { labelsOf } from "../../narration/standing.ts";
import { replaceAddress } from "./address.ts";
import { hrefToPlay } from "./game-address.ts";
import { PlayContext, useFlow } from "./play.ts";
import "./styles/heading.css";

/** After this, the way back is still in the dialog of modes. */
const OFFER_TIME = 12_000;

let hasChangedPage = false;
addEventListener("hashchange", () => {
  hasChangedPage = true;
});

/** The link that led here is gone, so the title takes the focus, unless the page has placed it. */
function catchFocus(title: HTMLElement | null): void {
  if (hasChangedPage && document.activeElement === document.body)
    title?.focus({ preventScroll: true });
}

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

function Offer(): JSX.Element | null {
  const [isOpen, setOpen] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setOpen(false), OFFER_TIME);
    return () => clearTimeout(timer);
  }, []);
  return isOpen ? <LastGameButton /> : null;
}

/** The page's title and occasion. The way back from a new game borrows its place, off the board. */
export function Heading({ children }: { children: string }): JSX.Element {
  const play = useContext(PlayContext);
  const flow = useFlow();
  const occasion = flow ? labelsOf(flow).join(" · ") : play?.occasion;
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => queueMicrotask(() => catchFocus(title.current)), []);
  return (
    <div class="heading">
      <h1 ref={title} tabIndex={-1}>
        {children}
      </h1>
      {occasion && <p key={occasion}>{occasion}</p>}
      {flow?.arrival.hasLeftGame && <Offer />}
    </div>
  );
}
