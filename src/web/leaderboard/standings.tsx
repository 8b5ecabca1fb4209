import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Board, Period } from "../../match/ranked/answers.ts";
import { foldName } from "../../match/typed-name.ts";
import { numeral, rankedFigure } from "../../narration/figures.ts";
import { rankedTerms } from "../../narration/ranking.ts";
import { EmptyCard } from "../records/empty-card.tsx";
import { DAY } from "../records/lists.tsx";
import { hrefOf } from "../shell/address.ts";
import { client, refreshes } from "../shell/arcade.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon, IconButton } from "../shell/icon.tsx";
import { settings } from "../shell/settings.ts";
import { useAwaited } from "../shell/use-awaited.ts";
import { unfinishedIn, useUnfinished } from "../shell/use-unfinished.ts";
import { hrefOfBoard, PAGE_SIZE, type Shown } from "./address.ts";

/** The milliseconds after which a board on screen is fetched again. */
const POLL_TIME = 5_000;

/** On a wide screen, a page is set in columns of at most this many rows. */
const COLUMN_LENGTH = 12;

const NO_SCORES: Readonly<Record<Period, string>> = {
  today: "No scores today",
  week: "No scores this week",
  all: "No scores yet",
};

interface StandingsProps {
  readonly shown: Shown;
  onTurn(page: number): void;
}

function PlayRanked({ shown: { entry, mode } }: { shown: Shown }): JSX.Element {
  const begun = unfinishedIn(useUnfinished(), entry.id, mode.id, true);
  const fresh = { game: entry.id, options: { mode: mode.id }, isRanked: true };
  return (
    <a class="btn primary" href={hrefToPlay(begun ?? fresh)}>
      <Icon name="play" />
      {begun ? "Continue ranked" : "Play ranked"}
    </a>
  );
}

function reveal(row: HTMLElement | null): void {
  // After the page has been drawn and scrolled to its top.
  requestAnimationFrame(() => row?.scrollIntoView({ block: "nearest" }));
}

/** Each entry leads to its replay. */
function Rows({ shown, entries }: { shown: Shown } & Board): JSX.Element {
  const { mode, per, page, own } = shown;
  const before = (page - 1) * PAGE_SIZE;
  const columns = Math.ceil(entries.length / COLUMN_LENGTH);
  const rows = Math.ceil(entries.length / columns);
  // With no accounts, a name is all that makes a best the player's own.
  const ownName = per === "name" && foldName(settings.value.name ?? "");
  const ownId = entries.find(({ name }) => foldName(name) === ownName)?.replayId ?? own;
  return (
    <ol
      class="ranked"
      start={before + 1}
      style={{ counterReset: `place ${before}`, "--rows": rows }}
    >
      {entries.map(({ replayId, name, score, frames = 0, enteredAt }) => (
        <li key={replayId} ref={own && replayId === ownId ? reveal : null}>
          <a
            class="game-row"
            href={hrefOf("replay", [["entry", replayId]])}
            aria-current={replayId === ownId}
          >
            <span class="unseen">Watch </span>
            <span class="game-row-words">
              <bdi>{name}</bdi>
              <small>{DAY.format(enteredAt)}</small>
            </span>
            {replayId === ownId && <span class="chip">You</span>}
            <b>{rankedFigure(mode, mode.rankedBy === "time" ? frames : score)}</b>
            <Icon name="play" />
          </a>
        </li>
      ))}
    </ol>
  );
}

function Pager({ shown, hasMore, onTurn }: StandingsProps & { hasMore: boolean }): JSX.Element {
  const { page } = shown;
  return (
    <nav class="leaderboard-pager" aria-label="Pages">
      {page > 1 && (
        <IconButton icon="back" label="Previous page" onClick={() => onTurn(page - 1)} />
      )}
      <span aria-live="polite">Page {numeral(page)}</span>
      {hasMore && <IconButton icon="forward" label="Next page" onClick={() => onTurn(page + 1)} />}
    </nav>
  );
}

/** One page of one board. The last one stays, dimmed, until the next is in. */
export function Standings({ shown: wanted, onTurn }: StandingsProps): JSX.Element {
  const [tries, setTries] = useState(0);
  const href = hrefOfBoard(wanted);
  const { value: answer, error } = useAwaited(async () => {
    const { entry, mode, period, per, page } = wanted;
    const offset = (page - 1) * PAGE_SIZE;
    // One more than is shown tells whether there is a next page.
    const query = { period, per, offset, limit: PAGE_SIZE + 1 };
    const { entries } = await client.board(entry.id, mode.id, query);
    return { shown: wanted, entries };
  }, [href, tries, refreshes.value]);
  // The wait starts with each answer, so a slow server is never asked twice at once.
  useEffect(() => {
    const timer = setTimeout(() => document.hidden || setTries((count) => count + 1), POLL_TIME);
    return () => clearTimeout(timer);
  }, [answer, error]);
  // A board on a projector stays up while the server is away.
  const latest = useRef(answer);
  latest.current = answer ?? latest.current;
  const value = latest.current;

  if (error && !(value?.entries.length && hrefOfBoard(value.shown) === href)) {
    return (
      <EmptyCard title="The leaderboard is out of reach">
        <p>{error.message} Your own games and records do not need it.</p>
        <button type="button" class="btn primary" onClick={() => setTries(tries + 1)}>
          <Icon name="again" />
          Try again
        </button>
      </EmptyCard>
    );
  }
  if (!value) return <EmptyCard title="Fetching the scores" />;
  const { shown, entries } = value;
  if (entries.length === 0 && shown.page > 1) {
    return (
      <EmptyCard title="The list ends before this page">
        <button type="button" class="btn primary" onClick={() => onTurn(1)}>
          Go to the top
        </button>
      </EmptyCard>
    );
  }
  if (entries.length === 0) {
    return (
      <EmptyCard title={NO_SCORES[shown.period]}>
        <p>
          First place in {shown.mode.title} is there for the taking. {rankedTerms(shown.mode)}
        </p>
        <PlayRanked shown={shown} />
      </EmptyCard>
    );
  }
  const hasMore = entries.length > PAGE_SIZE;
  return (
    <section class="card game-list" aria-label="Standings" aria-busy={hrefOfBoard(shown) !== href}>
      <header>
        <h2>{shown.mode.rankedBy === "time" ? "Best times" : "Best scores"}</h2>
        <PlayRanked shown={shown} />
      </header>
      <p class="leaderboard-terms" role="status">
        {error
          ? "The server is out of reach, so newer scores may be missing."
          : rankedTerms(shown.mode)}
      </p>
      <Rows shown={shown} entries={entries.slice(0, PAGE_SIZE)} />
      {(hasMore || shown.page > 1) && <Pager shown={shown} hasMore={hasMore} onTurn={onTurn} />}
    </section>
  );
}
