import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { tipsFor } from "../../narration/tinselmoth-tips.ts";
import { arcade } from "../shell/arcade.ts";
import { IconButton } from "../shell/icon.tsx";
import type { Story } from "./story.ts";
import "./styles/tips.css";

interface TipsProps {
  readonly story: Story;
  /** While the dock has something more pressing to say. */
  readonly isHushed: boolean;
}

/** What is new in this round, a tip at a time. It takes the caption's place, so it covers nothing. */
function RoundTips({ story, isHushed }: TipsProps): JSX.Element | null {
  const [tips, setTips] = useState(() =>
    tipsFor(story.view).filter(({ lesson }) => !arcade.isTaught(lesson)),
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

export function Tips(props: TipsProps): JSX.Element | null {
  const { beat, view } = props.story;
  return beat === "choice" ? <RoundTips key={view.round} {...props} /> : null;
}
