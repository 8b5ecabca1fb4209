import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { tipsFor } from "../../narration/tinselmoth-tips.ts";
import { arcade } from "../shell/arcade.ts";
import { IconButton } from "../shell/icon.tsx";
import "./styles/tips.css";

interface TipsProps {
  readonly view: TinselmothView;
  /** While the dock has something more pressing to say. */
  readonly isHushed: boolean;
}

/** What is new in this round, a tip at a time. It takes the caption's place, so it covers nothing. */
export function Tips({ view, isHushed }: TipsProps): JSX.Element | null {
  const [tips, setTips] = useState(() =>
    tipsFor(view).filter(({ lesson }) => !arcade.isTaught(lesson)),
  );
  const tip = isHushed ? undefined : tips[0];
  useLayoutEffect(() => {
    if (tip) arcade.noteTaught(tip.lesson);
  }, [tip]);

  if (!tip) return null;
  const isLast = tips.length === 1;
  return (
    <div class="moth-tip" role="note" aria-label="Tip" data-subject={tip.subject}>
      <p aria-live="polite">{tip.text}</p>
      <IconButton
        icon={isLast ? "close" : "forward"}
        label={isLast ? "Close the tip" : "Next tip"}
        onClick={() => setTips(tips.slice(1))}
      />
    </div>
  );
}
