import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Marks } from "../../boards/marks.ts";
import type { GameView } from "../../engine/game.ts";
import type { GameFlow } from "../../match/flow.ts";
import type { Result } from "../../match/result.ts";
import { puzzleStars } from "../../match/stars.ts";
import { narratorOf } from "../../narration/narrators.ts";
import { effortPhrase } from "../../narration/puzzles.ts";
import type { TurnRules } from "../boards/use-turn.ts";
import { hrefOf, replaceAddress } from "../shell/address.ts";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon } from "../shell/icon.tsx";
import { prefersStillness } from "../shell/motion.ts";
import { onDemand } from "../shell/on-demand.tsx";
import { useFlow, usePlay } from "../shell/play.ts";
import { shareHeight } from "../shell/share-height.ts";
import { fanfare } from "../shell/sound.ts";
import { StarRow } from "../shell/star-row.tsx";
import { Tool } from "../shell/tools.tsx";
import { type Frame, playBack } from "./flourish.ts";
import { WayBack } from "./way-back.tsx";
import "../shell/styles/result.css";
import "./solved.css";

const ShareDialog = onDemand(async () => (await import("../shell/share-dialog.tsx")).ShareDialog);
const DailyNext = onDemand(async () => (await import("../daily/next.tsx")).DailyNext);

function WaysOn({ flow, result }: { flow: GameFlow; result: Result }): JSX.Element {
  const { restart } = usePlay();
  const [isSharing, setSharing] = useState(false);
  const { next, match } = flow;
  return (
    <>
      <button
        type="button"
        class="btn primary"
        onClick={() => (next.isNew ? restart(next.options) : replaceAddress(hrefToPlay(next)))}
      >
        {result.daily ? "Another puzzle" : "Next"}
        <Icon name="forward" />
      </button>
      <WayBack />
      <a class="btn quiet" href={hrefOf("replay", [["id", result.id]])} aria-label="Watch replay">
        <Icon name="play" />
        <span>Replay</span>
      </a>
      <Tool icon="share" label="Share" onClick={() => setSharing(true)} />
      {isSharing && match.replay && (
        <ShareDialog
          replay={match.replay}
          figure={null}
          result={result}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}

interface SolvedProps {
  readonly rules: TurnRules<GameView, Marks>;
  /** Told what the board is to show while the solution is played back. */
  onFlourish(frame?: Frame): void;
}

/** The card of a solved puzzle, and of the end of a puzzle's replay. */
export function Solved({ rules, onFlourish }: SolvedProps): JSX.Element | null {
  const { entry, match, actions } = usePlay();
  const flow = useFlow();
  const result = flow?.ending?.result;
  const solve = result?.puzzle;
  const isReady = !flow || result !== undefined;
  const card = useRef<HTMLElement>(null);

  useLayoutEffect(() => shareHeight(card.current, "--result"), [isReady]);
  useLayoutEffect(() => {
    if (!flow || !solve) return undefined;
    card.current?.querySelector<HTMLElement>(".actions .primary")?.focus({ preventScroll: true });
    // A result that is opened again has had its moment.
    if (flow.arrival.ending) return undefined;
    if (puzzleStars(solve) === 3) fanfare();
    if (prefersStillness() || !match.replay) return undefined;
    return playBack(entry, match.replay, rules, onFlourish);
  }, [isReady]);

  if (!isReady) return null;
  const { step } = match.options;
  return (
    <section ref={card} class="result solved" aria-label="Result">
      {step !== undefined && <p class="ribbon">Step {String(step)}</p>}
      <h2>{narratorOf(entry).verdict(match.view)}</h2>
      {solve && (
        <>
          <StarRow stars={puzzleStars(solve)} />
          <p class="why">Solved: {effortPhrase(solve)}.</p>
        </>
      )}
      {result?.daily && <DailyNext result={result} />}
      <div class="actions">{flow && result ? <WaysOn flow={flow} result={result} /> : actions}</div>
    </section>
  );
}
