// What stands around a puzzle's board while it is played.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameFlow } from "../../match/flow.ts";
import { narratorOf } from "../../narration/narrators.ts";
import { pointedHint } from "../../narration/puzzles.ts";
import { tabStopIn } from "../boards/input.ts";
import { hintWords, liveAdvice } from "../shell/advice.ts";
import { IconButton } from "../shell/icon.tsx";
import { useFlow, usePlay } from "../shell/play.ts";
import { Tool } from "../shell/tools.tsx";
import { useShortcut } from "../shell/use-shortcut.ts";
import { useView, useWatcher } from "../shell/use-view.ts";
import { kindOf } from "./kind.ts";
import { WayBack } from "./way-back.tsx";
import "./tools.css";

/** A puzzle has no score. Its step or its grade stands there. */
export function PuzzleName(): JSX.Element {
  const { match, flow, restart } = usePlay();
  const kind = kindOf(match);
  const name = { step: String(match.options.step), drawn: "Drawn", dealt: match.mode.title }[kind];
  return (
    <>
      <p class="score puzzle-name">
        <span>{kind === "step" ? "Step" : "Puzzle"}</span> <b data-kind={kind}>{name}</b>
      </p>
      {kind === "dealt" && flow && !flow.header.daily && (
        <IconButton icon="plus" label="New puzzle" onClick={() => restart()} />
      )}
    </>
  );
}

function withdrawHint(): void {
  hintWords.value = null;
  liveAdvice.value = null;
}

function showHint(flow: GameFlow): void {
  const hint = flow.puzzleHint();
  // The hint may have taken moves back.
  const { entry, view } = flow.match;
  const { text, marked } = pointedHint(narratorOf(entry), view, hint);
  hintWords.value = text;
  liveAdvice.value = marked && { hint: marked };
}

export function PuzzleTools({ flow, onHint }: { flow: GameFlow; onHint?(): void }): JSX.Element {
  useFlow();
  useView(flow.match);
  const { isStuck } = flow;
  const isAtStart = flow.whyNoUndo !== null;
  const [asked, setAsked] = useState(0);
  const row = useRef<HTMLDivElement>(null);

  function hint(): void {
    if (flow.whyNoHint !== null) return;
    onHint?.();
    showHint(flow);
    setAsked(asked + 1);
  }
  useShortcut(["U", "Ctrl-Z"], () => flow.undo());
  useShortcut(["R"], () => flow.tryAgain());
  useShortcut(["H"], hint);
  useWatcher(flow.match, withdrawHint);
  useLayoutEffect(() => withdrawHint, []);

  // At a dead end the focus goes to Undo, and from there back to the board.
  useLayoutEffect(() => {
    const tools = row.current;
    if (isStuck) tools?.querySelector("button")?.focus({ preventScroll: true });
    else if (tools?.contains(document.activeElement))
      requestAnimationFrame(() => tabStopIn(tools.closest("main"))?.focus({ preventScroll: true }));
  }, [isStuck]);

  // Fetched now, so that the puzzle can be finished without the network.
  useEffect(() => {
    import("./solved.tsx").catch(() => undefined);
  }, []);

  return (
    <div ref={row} class={isStuck ? "tools puzzle-tools stuck" : "tools puzzle-tools"}>
      <Tool icon="undo" label="Undo" isOff={isAtStart} onClick={() => flow.undo()} />
      <Tool icon="again" label="Again" isOff={isAtStart} onClick={() => flow.tryAgain()} />
      <Tool icon="hint" label="Hint" onClick={hint} />
      <WayBack />
      {/* Each hint gets a new element, so that a screen reader also reads out a repeated one. */}
      <div class="hinter unseen" aria-live="polite">
        {hintWords.value && <p key={asked}>Hint: {hintWords.value}</p>}
      </div>
    </div>
  );
}
