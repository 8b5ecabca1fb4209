// One game of a bot's on the game's own board, turn by turn, with what the bot printed.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { playbookOf } from "../../../bots/playbooks.ts";
import type { GameInfo } from "../../../games/entry.ts";
import { numeral } from "../../../narration/figures.ts";
import { told } from "../../../narration/narrator.ts";
import { narratorOf } from "../../../narration/narrators.ts";
import type { Frame } from "../../../workshop/bots/trials.ts";
import type { GameUi } from "../../shell/game-ui.ts";
import { IconButton } from "../../shell/icon.tsx";
import { prefersStillness } from "../../shell/motion.ts";
import { Printed } from "../pictures.tsx";
import { Paragraph } from "../prose.tsx";
import type { Watched } from "./use-bot.ts";
import "../../shell/styles/range.css";

const USUAL_PACE = 400;

interface DeedProps {
  readonly frame: Frame;
  readonly info: GameInfo;
  readonly watched: Watched;
}

function endingOf({ frame: { view }, info, watched: { index, rival } }: DeedProps): string {
  if (!view.over) return "The turns are used up.";
  const seats = playbookOf(info.id).seatsOf?.(view);
  if (!seats) return narratorOf(info).verdict(view);
  return seats.winner === index % 2 ? `Your bot beat ${rival}.` : `Your bot lost to ${rival}.`;
}

/** In a game for two, the bot's points come first. */
function scoreOf({ frame: { view }, info, watched: { index } }: DeedProps): string {
  const scores = playbookOf(info.id).seatsOf?.(view).scores;
  return scores ? `${scores[index % 2]}–${scores[1 - (index % 2)]}` : numeral(view.score);
}

function Deed(props: DeedProps): JSX.Element {
  const { answer, fault, isRivals } = props.frame;
  if (fault)
    return (
      <div class="verdict" role="alert">
        <Paragraph>{fault.explanation}</Paragraph>
      </div>
    );
  if (answer === undefined) return <p class="display">{endingOf(props)}</p>;
  return (
    <p>
      Here {isRivals ? props.watched.rival : "your bot"} chose{" "}
      <code translate={false}>{answer}</code>
    </p>
  );
}

interface WatchProps {
  readonly info: GameInfo;
  readonly ui?: GameUi;
  readonly watched: Watched;
  /** Whether the bot may still add turns. */
  readonly isLive: boolean;
  onNextGame(): void;
}

export function Watch({ info, ui, watched, isLive, onNextGame }: WatchProps): JSX.Element {
  const frames = watched.frames.value;
  const last = frames.length - 1;
  const [turn, setTurn] = useState(0);
  const [isPlaying, setPlaying] = useState(!prefersStillness());
  const hasNext = turn < last;
  const isMoving = isPlaying && (hasNext || isLive);
  const frame = frames[turn];

  function seek(to: number): void {
    setPlaying(false);
    setTurn(Math.max(0, Math.min(last, to)));
  }

  function toggle(): void {
    if (!isMoving && !hasNext) setTurn(0);
    setPlaying(!isMoving);
  }

  useEffect(() => {
    if (!isPlaying || !hasNext) return undefined;
    const timer = setTimeout(() => setTurn(turn + 1), info.turnPace ?? USUAL_PACE);
    return () => clearTimeout(timer);
  }, [isPlaying, turn, hasNext]);

  useEffect(() => {
    if (frames.at(-1)?.fault) seek(last);
  }, [frames.at(-1)?.fault]);

  if (!frame) return <p role="status">{isLive ? "Your bot is starting…" : "No move was made."}</p>;
  return (
    <div class="bot-watch">
      <div class="bot-board" inert>
        {ui && <ui.Position view={frame.view} />}
      </div>
      <div class="bot-turn" aria-live={isMoving ? "off" : "polite"}>
        <p class="score">
          <span>
            Game {watched.index + 1}, {watched.rival ? "move" : "turn"} {turn}
          </span>
          <b>
            <output aria-label="Score" aria-live="off">
              {scoreOf({ frame, info, watched })}
            </output>
          </b>
        </p>
        <p>
          {watched.rival &&
            `Your bot plays ${watched.index % 2 ? "second" : "first"}, against ${watched.rival}. `}
          {told(narratorOf(info), frame.view)}
        </p>
        <button type="button" class="btn quiet" onClick={onNextGame}>
          Next game
        </button>
      </div>
      <div class="bot-deck">
        <IconButton icon="previous" label="Previous turn" onClick={() => seek(turn - 1)} />
        <IconButton
          icon={isMoving ? "pause" : "play"}
          label={isMoving ? "Pause" : "Play on"}
          onClick={toggle}
        />
        <IconButton icon="next" label="Next turn" onClick={() => seek(turn + 1)} />
        <input
          type="range"
          class="range"
          aria-label="Turn"
          max={last}
          value={turn}
          style={{ "--done": `${(100 * turn) / Math.max(1, last)}%` }}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="bot-deed reading">
        <Deed frame={frame} info={info} watched={watched} />
        {frame.printed && <Printed>{frame.printed}</Printed>}
      </div>
    </div>
  );
}
