import type { JSX } from "preact";
import type { TagView } from "../../games/tag/types.ts";
import { playersOf } from "../../narration/players.ts";
import { lastWord, tallySentence } from "../../narration/rivals.ts";
import { usePlay } from "../shell/play.ts";
import { Face } from "./fish.tsx";
import "./report.css";

/** On the result card: both players with their points, a rival's last word, and the tally. */
export function Report({ view }: { readonly view: TagView }): JSX.Element {
  const { seating } = usePlay().match;
  const { scores, winner } = view;
  const word = seating && lastWord(seating, winner);
  return (
    <>
      <div class="tag-podium">
        {playersOf(seating).map(({ fish, name, seat }) => (
          <p key={fish} class={seat === winner ? "winner" : undefined}>
            <Face fish={fish} />
            <span>
              {name} <b>{scores[seat]}</b>
            </span>
          </p>
        ))}
      </div>
      {word && <q class="why">{word}</q>}
      {seating && <p class="tag-tally">{tallySentence(seating, winner)}</p>}
    </>
  );
}
