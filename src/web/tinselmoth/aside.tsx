// Under the street, between the news and the cards: a newcomer's tips, and the die.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { shownReveal } from "../../boards/tinselmoth.ts";
import { itemAt } from "../../engine/item-at.ts";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { giftSentence, presentsSentence } from "../../narration/tinselmoth.ts";
import { tipsFor } from "../../narration/tinselmoth-tips.ts";
import type { Turn } from "../boards/use-turn.ts";
import { useAdvice } from "../shell/advice.ts";
import { arcade } from "../shell/arcade.ts";
import { IconButton } from "../shell/icon.tsx";
import "./styles/tips.css";

/** What is new in this round, a tip at a time. It takes the place of the news, so it covers nothing. */
function Tips({ view, isHidden }: { view: TinselmothView; isHidden: boolean }): JSX.Element | null {
  const [tips, setTips] = useState(() =>
    tipsFor(view).filter(({ lesson }) => !arcade.isTaught(lesson)),
  );
  const tip = isHidden ? undefined : tips[0];
  useLayoutEffect(() => {
    if (tip) arcade.noteTaught(tip.lesson);
    // A `:has` rule in place of this mark would restyle the street after every move.
    const stage = tip?.subject === "guard" ? document.querySelector(".moth-stage") : null;
    stage?.toggleAttribute("data-beckoning", true);
    return () => stage?.removeAttribute("data-beckoning");
  }, [tip]);

  if (!tip) return null;
  const isLast = tips.length === 1;
  return (
    <div class="moth-tip" role="note" aria-label="Tip" data-subject={tip.subject}>
      <p aria-live="polite">
        <span>{tip.text}</span>
      </p>
      <IconButton
        icon={isLast ? "close" : "forward"}
        label={isLast ? "Close the tip" : "Next tip"}
        onClick={() => setTips(tips.slice(1))}
      />
    </div>
  );
}

const MIDDLE = "M20 20h0";
const TWO = "M11 29h0M29 11h0";
const FOUR = `${TWO}M11 11h0M29 29h0`;
const SPOTS = [MIDDLE, TWO, TWO + MIDDLE, FOUR, FOUR + MIDDLE, `${FOUR}M11 20h0M29 20h0`];

export function Aside(turn: Turn<TinselmothView>): JSX.Element {
  const { view, selection, refusal, isHeld, awaited, match } = turn;
  const hasNews = useAdvice() ?? refusal ?? view.clue ?? selection[0] ?? awaited[0];
  const reveal = shownReveal(view, selection);
  if (view.phase === "reward") {
    return <p class="moth-invitation">{match.isWatched ? "A reward!" : "Pick your reward!"}</p>;
  }
  if (reveal) return <p class="moth-aside">{presentsSentence(reveal)}</p>;
  return (
    <>
      {!match.isWatched && (
        <Tips key={`tips ${view.round}`} view={view} isHidden={Boolean(hasNews || isHeld)} />
      )}
      <p key={view.round} class="moth-die">
        <svg viewBox="0 0 40 43" role="img" aria-label={`The die shows ${view.die}.`}>
          <rect y="3" width="40" height="40" rx="10" fill="#c9861a" />
          <rect width="40" height="40" rx="10" fill="#fff7e6" />
          <path d={itemAt(SPOTS, view.die - 1)} stroke="#d93a4e" stroke-width="7.5" />
        </svg>
        <span>{giftSentence(view)}</span>
      </p>
    </>
  );
}
