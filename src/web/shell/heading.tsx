import type { JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Match } from "../../match/match.ts";
import { LastGameButton } from "./last-game.tsx";
import { PlayContext } from "./play.ts";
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

function Offer({ match }: { match: Match }): JSX.Element | null {
  const [isOpen, setOpen] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setOpen(false), OFFER_TIME);
    return () => clearTimeout(timer);
  }, []);
  return isOpen ? <LastGameButton match={match} /> : null;
}

/** The page's title and occasion. The way back from a new game borrows its place, off the board. */
export function Heading({ children }: { children: string }): JSX.Element {
  const play = useContext(PlayContext);
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => queueMicrotask(() => catchFocus(title.current)), []);
  return (
    <div class="heading">
      <h1 ref={title} tabIndex={-1}>
        {children}
      </h1>
      {play?.occasion && <p>{play.occasion}</p>}
      {play?.leftUnfinished && play.match && <Offer match={play.match} />}
    </div>
  );
}
