import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Action } from "../../../controls/actions.ts";
import type { GameLoop } from "../../../controls/game-loop.ts";
import type { DrystoneView } from "../../../games/drystone/types.ts";
import type { Match } from "../../../match/match.ts";
import { Gesture } from "./gestures.ts";

const RIGHT_BUTTON = 2;

/** A drag follows the wall cell for cell, unless its cells are too small for a finger. */
const SHORTEST_STEP = 18;

interface Steering {
  readonly gesture: Gesture;
  readonly pointerId: number;
  /** A gesture is meant for one stone, and ends when that one is set. */
  readonly stones: number;
}

interface TouchFieldProps {
  readonly match: Match<DrystoneView>;
  readonly loop: GameLoop;
}

/** The whole hillside takes gestures, so that a thumb need not hide the wall. */
export function TouchField({ match, loop }: TouchFieldProps): JSX.Element {
  const steering = useRef<Steering | null>(null);

  function begin(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button === RIGHT_BUTTON) loop.tap("hard", event.timeStamp);
    // A palm that comes down does not end a drag, and one that rests does not keep a finger out.
    if (event.button !== 0 || steering.current?.gesture.isDrag) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const cell = document.querySelector(".wall-origin")?.clientWidth ?? 0;
    const gesture = new Gesture(event, Math.max(SHORTEST_STEP, cell));
    steering.current = { gesture, pointerId: event.pointerId, stones: match.view.stones };
  }

  function follow(event: PointerEvent, read: (gesture: Gesture) => Action[]): void {
    const { current } = steering;
    if (current?.pointerId !== event.pointerId) return;
    loop.advance(event.timeStamp);
    if (current.stones !== match.view.stones) return;
    for (const action of read(current.gesture)) loop.tap(action, event.timeStamp);
  }

  return (
    <div
      class="touch-field"
      aria-hidden="true"
      onPointerDown={begin}
      onPointerMove={(event) => follow(event, (gesture) => gesture.move(event))}
      onPointerUp={(event) => follow(event, (gesture) => gesture.end(event))}
      onLostPointerCapture={(event) => {
        if (steering.current?.pointerId === event.pointerId) steering.current = null;
      }}
      // Chrome would take a flick for a fling, and swallow the next tap to stop it.
      onTouchMove={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
