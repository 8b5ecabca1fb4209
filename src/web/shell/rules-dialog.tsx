import type { JSX } from "preact";
import { modeOf } from "../../games/catalogue.ts";
import type { GameInfo } from "../../games/entry.ts";
import { narratorOf } from "../../narration/narrators.ts";
import { scoringOf } from "../../narration/scoring.ts";
import { marksSentence, starsRules } from "../../narration/stars.ts";
import { BotLink } from "./bot-link.tsx";
import { Dialog } from "./dialog.tsx";
import type { Play } from "./play.ts";
import { StarRow } from "./star-row.tsx";
import "./styles/steps.css";

interface RulesDialogProps {
  readonly play: Pick<Play, "ui" | "match"> & { readonly entry: GameInfo };
  onClose(): void;
}

export function RulesDialog({ play, onClose }: RulesDialogProps): JSX.Element {
  const { StepPicture, lessonHref } = play.ui;
  const mode = play.match?.mode ?? modeOf(play.entry);
  const [, ...starRules] = starsRules(mode);
  const scoring = [...scoringOf(play.entry), ...starRules];
  return (
    <Dialog title="How to play" onClose={onClose}>
      <ol class="steps">
        {narratorOf(play.entry).steps.map(({ title, text }, step) => (
          <li key={title}>
            <div class="step-picture" aria-hidden="true">
              {StepPicture ? <StepPicture step={step} /> : <b>{step + 1}</b>}
            </div>
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      <div class="dialog-actions">
        {mode.starMarks && (
          <p class="star-marks">
            <span aria-hidden="true">
              <StarRow stars={3} />
            </span>
            <span>
              <b>{mode.title}.</b> {marksSentence(mode)}
            </span>
          </p>
        )}
        {scoring.length > 0 && (
          <details class="scoring">
            <summary>How points are counted</summary>
            {scoring.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </details>
        )}
        <button type="button" class="btn primary" onClick={onClose}>
          Got it
        </button>
        {lessonHref && (
          <a class="btn" href={lessonHref} onClick={onClose}>
            Try the lesson
          </a>
        )}
        <BotLink entry={play.entry} mode={play.match?.mode.id} onFollow={onClose} />
      </div>
    </Dialog>
  );
}
