import type { JSX } from "preact";
import type { TinselmothView } from "../../games/tinselmoth/types.ts";
import { Stage } from "./stage.tsx";
import type { Hand } from "./use-hand.ts";
import "./styles/position.css";

const ignore = (): void => undefined;
const IDLE_HAND: Hand = { pickHouse: ignore, pickCard: ignore, putDown: ignore };

export function Position({ view }: { view: TinselmothView }): JSX.Element {
  return (
    <div class="moth-position night">
      <Stage story={{ beat: "choice", view }} hand={IDLE_HAND} isWatched />
    </div>
  );
}
