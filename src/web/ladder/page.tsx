import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameInfo } from "../../games/entry.ts";
import { LADDER_STEPS } from "../../games/puzzle.ts";
import type { Arcade } from "../../match/arcade.ts";
import { puzzleStars } from "../../match/stars.ts";
import { narratorOf } from "../../narration/narrators.ts";
import { editorHref } from "../puzzles/kind.ts";
import { PuzzlePage } from "../puzzles/puzzle-page.tsx";
import { arcade, refreshes } from "../shell/arcade.ts";
import { Bar } from "../shell/bar.tsx";
import { hrefToPlay } from "../shell/game-address.ts";
import { Icon } from "../shell/icon.tsx";
import { StarRow } from "../shell/star-row.tsx";
import { Trouble } from "../shell/trouble.tsx";
import { useAwaited } from "../shell/use-awaited.ts";
import { HEIGHT, type LadderArt, lineThrough, STEPS, WIDTH } from "./path.ts";
import "./page.css";

// A world's folder has the art for the ladders of its puzzles.
const ART = import.meta.glob<LadderArt>("../*/ladder-art.tsx", { import: "art", eager: true });

type Progress = Awaited<ReturnType<Arcade["ladder"]>>;

const stepHref = (game: string, step: number): string => hrefToPlay({ game, options: { step } });

function Steps({ game, solved, next }: Progress & { game: string }): JSX.Element {
  return (
    <ol aria-label="Steps">
      {STEPS.map(([x, y], index) => {
        const step = index + 1;
        const solve = solved.get(step);
        const stars = solve && puzzleStars(solve);
        return (
          <li key={step} style={{ left: `${(100 * x) / WIDTH}%`, top: `${(100 * y) / HEIGHT}%` }}>
            <a
              class={solve ? "ladder-step lit" : "ladder-step"}
              href={stepHref(game, step)}
              aria-label={stars ? `Step ${step}, solved with ${stars} of 3 stars` : `Step ${step}`}
              aria-current={step === next && !solve ? "step" : undefined}
            >
              <b>{step}</b>
              {stars && <StarRow stars={stars} />}
            </a>
          </li>
        );
      })}
    </ol>
  );
}

function Signpost({ info, solved, next }: Progress & { info: GameInfo }): JSX.Element {
  const game = info.id;
  return (
    <nav class="signpost card" aria-label="Ways to play">
      <p class="tagline">{narratorOf(info).tagline}</p>
      {solved.size < LADDER_STEPS ? (
        // A game's page gives the focus to its tab stop.
        <a class="btn primary" tabIndex={0} href={stepHref(game, next)}>
          <Icon name="play" />
          Play step {next}
        </a>
      ) : (
        <h2>You have climbed it all!</h2>
      )}
      <p class="label">Endless puzzles</p>
      {info.modes.map(({ id, title, summary }) => (
        <a key={id} class="btn" title={summary} href={hrefToPlay({ game, options: { mode: id } })}>
          {title}
        </a>
      ))}
      <a class="btn quiet" href={editorHref(game)}>
        <Icon name="draw" />
        <span>Draw your own</span>
      </a>
    </nav>
  );
}

function Ladder({ info }: { info: GameInfo }): JSX.Element | null {
  const { value: progress, error } = useAwaited(() => arcade.ladder(info.id), [refreshes.value]);
  const climb = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const steps = climb.current?.querySelectorAll("li");
    const next = steps?.[(progress?.next ?? 1) - 1];
    // Turning the phone changes the picture's height, and would leave the step out of sight.
    const observer = new ResizeObserver(() => next?.scrollIntoView({ block: "center" }));
    if (climb.current) observer.observe(climb.current);
    return () => observer.disconnect();
  }, [progress?.next]);
  if (error) return <Trouble game={info}>{error.message}</Trouble>;
  if (!progress) return null;

  const art = ART[`../${info.tile?.world}/ladder-art.tsx`];
  const { solved, next } = progress;
  const stars = [...solved.values()].reduce((sum, solve) => sum + puzzleStars(solve), 0);
  const tally = `${solved.size} of ${LADDER_STEPS} steps · ${stars} ${stars === 1 ? "star" : "stars"}`;
  return (
    <div class={`page ladder ${art?.className}`}>
      <Bar title={info.title} occasion={solved.size > 0 ? tally : undefined} backHref="#/" />
      <main>
        <Signpost info={info} {...progress} />
        <div ref={climb} class="climb">
          <div style={{ aspectRatio: `${WIDTH} / ${HEIGHT}` }}>
            <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
              {art && <art.Scenery />}
              <path class="way" d={lineThrough(LADDER_STEPS)} />
              <path class="way ahead" d={lineThrough(LADDER_STEPS)} />
              <path class="way trodden" d={lineThrough(next)} />
              <path class="pennant" d={`M${STEPS.at(-1)}v-74l38 14-38 14`} />
            </svg>
            <Steps game={info.id} {...progress} />
          </div>
        </div>
      </main>
    </div>
  );
}

export const Page = (): JSX.Element => <PuzzlePage Content={Ladder} />;
