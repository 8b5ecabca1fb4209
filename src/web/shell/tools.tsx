import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameView } from "../../engine/game.ts";
import type { GameFlow } from "../../match/flow.ts";
import { DAILY_HELP_WARNING } from "../../narration/standing.ts";
import { Icon, type IconName } from "./icon.tsx";
import { onDemand } from "./on-demand.tsx";
import { usePlay } from "./play.ts";
import { useShortcut } from "./use-shortcut.ts";
import { useWatcher } from "./use-view.ts";

const Confirm = onDemand(async () => (await import("./dialog.tsx")).Confirm);
const ModeDialog = onDemand(async () => (await import("./mode-dialog.tsx")).ModeDialog);
const Hinter = onDemand(async () => (await import("../coach/hinter.tsx")).Hinter);

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  /** The whole name, where the label is short for it. */
  readonly name?: string;
  readonly isOff?: boolean;
  onClick(): void;
}

/** A narrow screen may hide its label. It is never `disabled`, which would drop the focus. */
export function Tool({ icon, label, name = label, isOff, onClick }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="btn quiet"
      aria-label={name}
      title={name}
      aria-disabled={isOff}
      onClick={onClick}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

/** Help uses up the one try at a daily challenge, so there a warning comes first. */
function useHelp(label: string, help: () => void): [ask: () => void, warning: JSX.Element | false] {
  const { flow } = usePlay();
  const [isWarning, setWarning] = useState(false);
  return [
    () => (flow?.costOfHelp === "daily" ? setWarning(true) : help()),
    isWarning && (
      <Confirm
        title="One try a day"
        no="Go on alone"
        yes={label}
        onClose={() => setWarning(false)}
        onConfirm={help}
      >
        {DAILY_HELP_WARNING}
      </Confirm>
    ),
  ];
}

function Undo({ flow }: { flow: GameFlow }): JSX.Element {
  const [isOff, setOff] = useState(flow.whyNoUndo !== null);
  useWatcher(flow.match, () => setOff(flow.whyNoUndo !== null));
  const [undo, warning] = useHelp("Undo anyway", () => flow.undo());
  function ask(): void {
    if (flow.whyNoUndo === null) undo();
  }
  useShortcut(["U", "Ctrl-Z"], ask);
  return (
    <>
      <Tool icon="undo" label="Undo" isOff={isOff} onClick={ask} />
      {warning}
    </>
  );
}

interface HintProps {
  /** While the screen is still telling the last move. */
  readonly isHintOff?: boolean;
  /** Called as a hint is asked for, so that the screen can stop its clock or catch up. */
  onHint?(): void;
}

function HintTool({ isHintOff, onHint }: HintProps): JSX.Element {
  const { match } = usePlay();
  const [request, setRequest] = useState<{ view: GameView } | null>(null);
  const [hint, warning] = useHelp("Show a hint", () => setRequest({ view: match.view }));
  function ask(): void {
    if (isHintOff || match.view.over) return;
    onHint?.();
    hint();
  }
  useShortcut(["H"], ask);
  return (
    <>
      <Tool icon="hint" label="Hint" isOff={isHintOff} onClick={ask} />
      {request && <Hinter request={request} />}
      {warning}
    </>
  );
}

/** Shows the mode, and opens the choice of another. In a game for two, it is the choice of players. */
export function ModeButton(): JSX.Element {
  const { entry, match, restart } = usePlay();
  const { title } = match.mode;
  const [isChoosing, setChoosing] = useState(false);
  if (entry.seats) return <Tool icon="modes" label="Players" onClick={() => restart({})} />;
  return (
    <>
      <Tool icon="modes" label={title} name={`Mode: ${title}`} onClick={() => setChoosing(true)} />
      {isChoosing && <ModeDialog onClose={() => setChoosing(false)} />}
    </>
  );
}

/** The buttons that every game has. A screen gives them a row or a column, with room for four. */
export function Tools({
  children,
  ...props
}: HintProps & { children?: ComponentChildren }): JSX.Element {
  const { entry, flow, tools, restart } = usePlay();
  if (tools !== undefined) return <div class="tools">{tools}</div>;
  return (
    <div class="tools">
      {flow?.hasUndo && <Undo flow={flow} />}
      <Tool icon="plus" label="New game" onClick={() => restart()} />
      <ModeButton />
      {entry.hasCoach && !flow?.isRanked && <HintTool {...props} />}
      {children}
    </div>
  );
}
