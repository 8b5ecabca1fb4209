// What the board points out: what a move would do, where the last blocker fell and where the next will.
import type { JSX } from "preact";
import { wouldPop } from "../../games/bubbles/outlook.ts";
import type { BubblesView } from "../../games/bubbles/types.ts";
import { Sprite, Thread } from "./pieces.tsx";
import type { Beat, Landing } from "./timeline.ts";

interface PreviewProps {
  readonly view: BubblesView;
  readonly square: string;
}

/** The bubble to come, and the lines that it would pop. */
export function Preview({ view, square }: PreviewProps): JSX.Element {
  const pop = wouldPop(view, square);
  if (!pop) return <Sprite look="bubble ghost" square={square} />;
  return (
    <>
      {pop.runs.map((line) => (
        <Thread key={line.join()} line={line} />
      ))}
      {pop.squares.map((name) => (
        <Sprite key={name} look={name === square ? "gold ghost" : "gold"} square={name} />
      ))}
      <Sprite look="promise" square={square}>
        <span class="tag">+{pop.points}</span>
      </Sprite>
    </>
  );
}

export function LastLanding({ square, at }: Beat): JSX.Element {
  return (
    <Sprite look="ring last-landing" square={square} at={at}>
      <span class="tag">{square}</span>
    </Sprite>
  );
}

/** An empty square shows the blocker to come; a piece is only circled, so that it stays plain to see. */
export function NextLanding({ square, at, hit }: Landing): JSX.Element {
  return (
    <Sprite
      look={hit === "empty" ? "blocker next-landing" : "next-landing"}
      square={square}
      at={at}
    >
      <span class="tag">next</span>
    </Sprite>
  );
}
