import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Action, bindingsOf } from "../../../controls/actions.ts";
import { ACTION_LABELS } from "../../../controls/settings.ts";
import type { DrystoneView } from "../../../games/drystone/types.ts";
import { arcade } from "../../shell/arcade.ts";
import type { ScreenProps } from "../../shell/game-ui.ts";
import { Icon } from "../../shell/icon.tsx";
import { settings } from "../../shell/settings.ts";
import { useSelector } from "../../shell/use-view.ts";
import { CONTROLS_LESSON } from "../first-daily.ts";
import { keyLabel } from "../input/key-labels.ts";
import "./tips.css";

/** A tip stays for this many stones, so it goes at the player's own pace. */
const STONES_A_TIP = 3;

export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

function Key({ action }: { action: Action }): JSX.Element {
  const [code = ""] = bindingsOf(settings.value)[action];
  return <kbd>{keyLabel(code)}</kbd>;
}

/** The first key of each action that a new player needs. Settings lists them all. */
export function KeyLegend(): JSX.Element {
  return (
    <p class="key-hints">
      <span>
        <Key action="left" /> <Key action="right" /> Move
      </span>
      {(["soft", "cw", "hard", "swap", "mortar"] as const).map((action) => (
        <span key={action}>
          <Key action={action} /> {ACTION_LABELS[action]}
        </span>
      ))}
    </p>
  );
}

export function ControlsTip(): JSX.Element {
  return isTouchScreen() ? (
    <p>
      <b>Drag</b> to move, <b>tap</b>&nbsp;to&nbsp;turn, <b>flick&nbsp;down</b> to drop.
    </p>
  ) : (
    <p>
      <span>
        <Key action="left" /> <Key action="right" /> move,
      </span>{" "}
      <span>
        <Key action="cw" /> turns,
      </span>{" "}
      <span>
        <Key action="hard" /> drops.
      </span>
    </p>
  );
}

function SnugTip(): JSX.Element {
  return (
    <p>
      No gap under a stone? It is <b>snug</b>, and scores.
    </p>
  );
}

const TIPS = [
  { lesson: CONTROLS_LESSON, Words: ControlsTip },
  { lesson: "drystone-snug", Words: SnugTip },
];

/** A newcomer's tips, one at a time. They stand clear of the wall, and the game never waits for them. */
export function Tips({ match }: ScreenProps<DrystoneView>): JSX.Element | null {
  // A tip can cover the buckets, so tips show only in a game that starts without mortar.
  const [tips] = useState(() =>
    match.view.buckets > 0 ? [] : TIPS.filter(({ lesson }) => !arcade.isTaught(lesson)),
  );
  const [firstStone] = useState(match.view.stones);
  const [isDone, setDone] = useState(false);
  const reached = useSelector(match, ({ stones }) =>
    Math.min(tips.length, Math.floor(Math.max(0, stones - firstStone) / STONES_A_TIP)),
  );
  const passed = isDone ? tips.length : reached;
  useEffect(() => {
    for (const { lesson } of tips.slice(0, passed)) arcade.noteTaught(lesson);
    if (passed === tips.length) setDone(true);
  }, [passed]);
  const tip = tips[passed];
  if (!tip) return null;
  return (
    <section class="wall-tip card" aria-label="Tip">
      <tip.Words />
      <button type="button" aria-label="Skip the tips" onClick={() => setDone(true)}>
        <Icon name="close" />
      </button>
    </section>
  );
}
