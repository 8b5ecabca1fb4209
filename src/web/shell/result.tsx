import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Match } from "../../match/match.ts";
import { figureOf } from "../../match/ranking.ts";
import type { Standing } from "../../match/standing.ts";
import { numeral, rankedFigure } from "../../narration/figures.ts";
import { narratorOf } from "../../narration/narrators.ts";
import { streakPhrase } from "../../narration/sharing.ts";
import { challengeSentence, recordHeadline, standingSentence } from "../../narration/standing.ts";
import { arcade } from "./arcade.ts";
import { NameForm } from "./name-form.tsx";
import { usePlay } from "./play.ts";
import { useCountUp } from "./score.tsx";
import { fanfare } from "./sound.ts";
import "./styles/result.css";
import { ResultActions } from "./result-actions.tsx";
import { useAwaited } from "./use-awaited.ts";

/** A tap or key this soon after the card appears was meant for the game. */
const SETTLING_TIME = 350;

/** Keeps the card from taking input until the player has stopped dropping stones at it. */
function holdBack(card: HTMLElement): () => void {
  let timer: number | undefined;
  function stop(): void {
    clearTimeout(timer);
    removeEventListener("keydown", onKey);
  }
  function open(): void {
    stop();
    card.inert = false;
    card.querySelector<HTMLElement>("input, .primary")?.focus({ preventScroll: true });
  }
  function wait(): void {
    clearTimeout(timer);
    timer = window.setTimeout(open, SETTLING_TIME);
  }
  function onKey({ code, repeat }: KeyboardEvent): void {
    if (code === "Space" && !repeat) wait();
  }
  card.inert = true;
  addEventListener("keydown", onKey);
  wait();
  return stop;
}

function Total({ match, isRecord }: { match: Match; isRecord: boolean }): JSX.Element {
  const time =
    match.mode.rankedBy === "time" ? figureOf(match.entry, match.mode, match.view) : null;
  const shown = useCountUp(time ?? match.view.score, 0);
  return (
    <p class={isRecord ? "total cheered" : "total"}>
      <output aria-label={time === null ? "Score" : "Time"} aria-live="off">
        {time === null ? numeral(shown) : rankedFigure(match.mode, shown)}
      </output>
    </p>
  );
}

/** A friend's challenge comes first, then the streak that a daily game adds to, then the records. */
function comparison(
  { entry, mode, view, daily }: Match,
  standing: Standing,
  toBeat?: number,
): string {
  const streak = daily && !standing.practice ? arcade.records.streak(entry.id) : 0;
  return [
    toBeat !== undefined && challengeSentence(mode, figureOf(entry, mode, view), toBeat),
    streak > 1 && `${streakPhrase(streak)}!`,
    standingSentence(mode, standing),
  ]
    .filter(Boolean)
    .join(" ");
}

/** What `ResultCard` draws, once it is fetched. */
export function Result({ children }: { children?: ComponentChildren }): JSX.Element | null {
  const { entry, match, actions, toBeat, EntryForm } = usePlay();
  const narrator = narratorOf(entry);
  const standing = useAwaited(() => arcade.standing(match), [match]).value;
  const card = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const element = card.current;
    if (!standing || !element) return undefined;
    if (standing.isRecord) fanfare();
    return holdBack(element);
  }, [standing]);

  if (!standing) return null;
  const why = comparison(match, standing, toBeat);
  const lacksTime =
    match.mode.rankedBy === "time" && figureOf(entry, match.mode, match.view) === null;
  const isForBoard = EntryForm && !lacksTime;
  return (
    <section ref={card} class="result" aria-label="Result">
      {standing.isRecord && <p class="ribbon">{recordHeadline(match.mode)}</p>}
      <h2>{narrator.verdict(match.view)}</h2>
      <Total match={match} isRecord={standing.isRecord} />
      {lacksTime && <p class="why">Points only: the goal was not reached.</p>}
      {why && !standing.asksForName && !isForBoard && <p class="why">{why}</p>}
      {children ?? (
        <dl class="facts">
          {narrator.facts(match.view).map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {isForBoard && <EntryForm asksForName={standing.asksForName} />}
      {standing.asksForName && !isForBoard && (
        <NameForm
          question={`${why} What is your name?`}
          lastName={arcade.settings.name}
          onSave={(name) => arcade.sign(match, name)}
        />
      )}
      <div class="actions">
        {actions === undefined ? <ResultActions result={standing.result} /> : actions}
      </div>
    </section>
  );
}
