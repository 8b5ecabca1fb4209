import { useRef } from "preact/hooks";
import { cornered } from "../../boards/wall.ts";
import type { DrystoneEvent, DrystoneView } from "../../games/drystone/types.ts";
import type { Match } from "../../match/match.ts";
import { KNOCK, LOST, SCALE, SWAP, sinkingTones, snugTones, tune } from "../boards/wall-tones.ts";
import { buzz, sound, type Tone } from "../shell/sound.ts";
import { useWatcher } from "../shell/use-view.ts";

const SHIFT: Tone = { pitch: 320, length: 0.025, volume: 0.035, wave: "triangle" };
const TURN: Tone = { pitch: 380, to: 520, length: 0.05, volume: 0.05, wave: "triangle" };

function tonesOf(event: DrystoneEvent, { run }: DrystoneView): Tone[] {
  switch (event.type) {
    case "set":
      return event.snug ? snugTones(run) : KNOCK;
    case "clear":
      return sinkingTones(event.rows.length);
    case "mortar":
      return [{ pitch: 420, to: 110, length: 0.2, volume: 0.18 }];
    case "level":
      return tune([587, 784, 988, 1175], 0.4);
    case "over":
      return event.reason === "overflow" ? LOST : tune(SCALE.slice(5), 0.3);
  }
}

function handlingTones(view: DrystoneView, before: DrystoneView): Tone[] {
  if (!view.stone || !before.stone || view.frame !== before.frame) return [];
  if (view.canSwap !== before.canSwap) return [SWAP];
  const [now, then] = [cornered(view.stone.cells), cornered(before.stone.cells)];
  if (String(now.shape) !== String(then.shape)) return [TURN];
  return now.corner[0] === then.corner[0] ? [] : [SHIFT];
}

function playSounds(view: DrystoneView, before: DrystoneView): void {
  const hasEvents = view.events.length > 0;
  const tones = hasEvents
    ? view.events.flatMap((event) => tonesOf(event, view))
    : handlingTones(view, before);
  if (tones.length > 0) sound(...tones);
  if (hasEvents) buzz(view.lines > before.lines ? 30 : 8);
}

export function useSounds(match: Match<DrystoneView>): void {
  const last = useRef(match.view);
  useWatcher(match, (view, change) => {
    if (change !== "jump") playSounds(view, last.current);
    last.current = view;
  });
}
