import type { JSX } from "preact";
import type { Board } from "../../match/ranked/answers.ts";
import { rankedFigure } from "../../narration/figures.ts";
import { DAY } from "../records/lists.tsx";
import { hrefOf } from "../shell/address.ts";
import { Icon } from "../shell/icon.tsx";
import { PAGE_SIZE, type Shown } from "./address.ts";

function reveal(row: HTMLElement | null): void {
  // After the page has been drawn and scrolled to its top.
  requestAnimationFrame(() => row?.scrollIntoView({ block: "nearest" }));
}

/** Each entry leads to its replay. */
export function Rows({ shown, entries }: { shown: Shown } & Board): JSX.Element {
  const { mode, page, own } = shown;
  const before = (page - 1) * PAGE_SIZE;
  return (
    <ol class="ranked" start={before + 1} style={{ counterReset: `place ${before}` }}>
      {entries.map(({ replayId, name, score, frames = 0, enteredAt }) => (
        <li key={replayId} ref={replayId === own ? reveal : null}>
          <a
            class="game-row"
            href={hrefOf("replay", [["entry", replayId]])}
            aria-current={replayId === own}
          >
            <span class="unseen">Watch </span>
            <span class="game-row-words">
              <bdi>{name}</bdi>
              <small>{DAY.format(enteredAt)}</small>
            </span>
            {replayId === own && <span class="chip">You</span>}
            <b>{rankedFigure(mode, mode.rankedBy === "time" ? frames : score)}</b>
            <Icon name="play" />
          </a>
        </li>
      ))}
    </ol>
  );
}
