import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Period } from "../../match/ranked/answers.ts";
import { numeral } from "../../narration/figures.ts";
import { EmptyCard } from "../records/empty-card.tsx";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon, IconButton } from "../shell/icon.tsx";
import { client } from "../shell/server.ts";
import { useAwaited } from "../shell/use-awaited.ts";
import { hrefOfBoard, PAGE_SIZE, type Shown } from "./address.ts";
import { Rows } from "./rows.tsx";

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
  const request = { game: entry.id, options: { mode: mode.id } };
  return (
    <a class="btn primary" href={hrefToPlay({ ...request, isRanked: true })}>
      <Icon name="play" />
      Play ranked
    </a>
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
  const { value, error } = useAwaited(async () => {
    const { entry, mode, period, page } = wanted;
    const offset = (page - 1) * PAGE_SIZE;
    // One more than is shown tells whether there is a next page.
    const { entries } = await client.board(entry.id, mode.id, period, offset, PAGE_SIZE + 1);
    return { shown: wanted, entries };
  }, [href, tries]);

  if (error) {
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
        <p>First place in {shown.mode.title} is there for the taking.</p>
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
      <Rows shown={shown} entries={entries.slice(0, PAGE_SIZE)} />
      {(hasMore || shown.page > 1) && <Pager shown={shown} hasMore={hasMore} onTurn={onTurn} />}
    </section>
  );
}
