import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Ending } from "../../match/ending.ts";
import type { Match } from "../../match/match.ts";
import { canBeNamed, figureOf, isForBoard, isRecord } from "../../match/result.ts";
import { featOf } from "../../match/stars.ts";
import { numeral, rankedFigure } from "../../narration/figures.ts";
import { narratorOf } from "../../narration/narrators.ts";
import { challengeSentence, recordSentence } from "../../narration/ranking.ts";
import { featHeadline } from "../../narration/stars.ts";
import { DailyNext } from "../daily/next.tsx";
import { hrefOf } from "./address.ts";
import { Icon } from "./icon.tsx";
import { NameForm } from "./name-form.tsx";
import { onDemand } from "./on-demand.tsx";
import { useFlow, usePlay } from "./play.ts";
import { useCountUp } from "./score.tsx";
import { shareHeight } from "./share-height.ts";
import { fanfare } from "./sound.ts";
import { ExpertLine, Rating, useVerdict } from "./verdict.tsx";
import "./styles/result.css";
import { ModeButton, Tool } from "./tools.tsx";

const ShareDialog = onDemand(async () => (await import("./share-dialog.tsx")).ShareDialog);

/** In milliseconds. A tap this soon after the card appears was meant for the game. */
const SETTLING_TIME = 350;
/** So was Enter or Space this soon after the last one. */
const TAPPING_GAP = 700;

let pressedAt = Number.NEGATIVE_INFINITY;
addEventListener(
  "keydown",
  ({ key }) => {
    if (key === "Enter" || key === " ") pressedAt = performance.now();
  },
  { capture: true },
);

/** Keeps the card from taking input until the player has stopped playing at it. */
function holdBack(card: HTMLElement): () => void {
  function open(): void {
    const left = pressedAt + TAPPING_GAP - performance.now();
    if (left > 0) {
      timer = window.setTimeout(open, left);
      return;
    }
    card.inert = false;
    (card.querySelector("input") ?? card.querySelector<HTMLElement>(".primary"))?.focus({
      preventScroll: true,
    });
  }
  card.inert = true;
  let timer = window.setTimeout(open, SETTLING_TIME);
  return () => clearTimeout(timer);
}

function Total({ match }: { match: Match }): JSX.Element {
  const time =
    match.mode.rankedBy === "time" ? figureOf(match.entry, match.mode, match.view) : null;
  const shown = useCountUp(time ?? match.view.score, 0);
  const text = (figure: number): string =>
    time === null ? numeral(figure) : rankedFigure(match.mode, figure);
  const whole = text(time ?? match.view.score);
  return (
    <p class="total" data-room={whole.replace(/\d/g, "0")}>
      <output
        class={whole.length > 3 ? "long" : undefined}
        aria-label={time === null ? "Score" : "Time"}
        aria-live="off"
      >
        {text(shown)}
      </output>
    </p>
  );
}

/** A friend's challenge comes first, then the records. */
function comparison({ result, draft }: Ending): string {
  const isInQuestion = draft !== null && isRecord(result) && !isForBoard(result);
  return [challengeSentence(result), !isInQuestion && !isForBoard(result) && recordSentence(result)]
    .filter(Boolean)
    .join(" ");
}

function isWinOfPerson({ seating, view }: Match): boolean {
  return seating?.rival === "friend" || ("winner" in view && view.winner === seating?.seat);
}

/** The ways on from a finished game. */
function ResultActions({ result }: { result?: Ending["result"] }): JSX.Element {
  const { match, restart } = usePlay();
  const { replay } = match;
  const [isSharing, setSharing] = useState(false);
  return (
    <>
      <button type="button" class="btn primary" onClick={() => restart()}>
        {match.seating ? "Rematch" : "Play again"}
      </button>
      <ModeButton />
      {result && replay && (
        <>
          {match.entry.hasCoach && (
            <a class="btn quiet" href={hrefOf("review", [["id", result.id]])}>
              <Icon name="review" />
              <span>Review</span>
            </a>
          )}
          <a
            class="btn quiet"
            href={hrefOf("replay", [["id", result.id]])}
            aria-label="Watch replay"
          >
            <Icon name="play" />
            <span>Replay</span>
          </a>
          <Tool icon="share" label="Share" onClick={() => setSharing(true)} />
          {isSharing && (
            <ShareDialog
              replay={replay}
              figure={result.figure}
              result={result}
              onClose={() => setSharing(false)}
            />
          )}
        </>
      )}
    </>
  );
}

/** What `ResultCard` draws, once it is fetched. */
export function Result({ children }: { children?: ComponentChildren }): JSX.Element | null {
  const { entry, match, actions } = usePlay();
  const flow = useFlow();
  const narrator = narratorOf(entry, match.seating);
  const ending = flow?.ending;
  const result = ending?.result;
  const isReady = !flow || result !== undefined;
  const isBest = result !== undefined && isRecord(result);
  const verdict = useVerdict(match, result);
  const feat = result && featOf(result, verdict.stars, verdict.expert);
  const isCheered = Boolean(feat) || isWinOfPerson(match);
  const card = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    if (!card.current) return undefined;
    return holdBack(card.current);
  }, [isReady]);

  useLayoutEffect(() => {
    if (isCheered && flow && !flow.arrival.ending) fanfare();
  }, [isCheered]);

  useLayoutEffect(() => shareHeight(card.current, "--result"), [isReady]);

  if (!isReady) return null;
  const why = ending && comparison(ending);
  const lacksTime =
    match.mode.rankedBy === "time" && figureOf(entry, match.mode, match.view) === null;
  // The records lead here with a draft, to give any result its name.
  const hasName =
    result &&
    (result.ranked || (canBeNamed(result) && isBest) || (result.name ?? ending.draft) !== null);
  return (
    <section ref={card} class={feat ? "result cheered" : "result"} aria-label="Result">
      {feat && <p class="ribbon">{featHeadline(match.mode, feat)}</p>}
      <h2>{narrator.verdict(match.view)}</h2>
      {!entry.seats && (
        <div class={verdict.isRated ? "outcome rated" : "outcome"}>
          <Total match={match} />
          {verdict.isRated && <Rating mode={match.mode} verdict={verdict} />}
        </div>
      )}
      {result && match.replay && entry.showsExpertScore && (
        <ExpertLine score={result.score} verdict={verdict} />
      )}
      {lacksTime && <p class="why">Points only: the goal was not reached.</p>}
      {why && <p class="why">{why}</p>}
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
      {ending && hasName && <NameForm ending={ending} />}
      {result?.daily && <DailyNext result={result} />}
      <div class="actions">
        {actions === undefined ? <ResultActions result={result} /> : actions}
      </div>
    </section>
  );
}
