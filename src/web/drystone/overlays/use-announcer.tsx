import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";

/** A live region for the page, and the function that makes a screen reader say something in it. */
export function useAnnouncer(look = "unseen"): [JSX.Element, (words: string) => void] {
  const [said, setSaid] = useState({ words: "", count: 0 });
  const say = useCallback(
    (words: string) => setSaid(({ count }) => ({ words, count: count + 1 })),
    [],
  );
  // A new element each time, or the same sentence twice running would be read once.
  const region = (
    <div class={look} aria-live="polite">
      <p key={said.count}>{said.words}</p>
    </div>
  );
  return [region, say];
}
