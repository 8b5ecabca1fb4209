// Plays a solution back on the board, once, while its card is already in use.
import type { Marks } from "../../boards/marks.ts";
import type { GameView } from "../../engine/game.ts";
import type { Replay } from "../../engine/replay.ts";
import type { Entry } from "../../games/entry.ts";
import { firstState } from "../../match/setup.ts";
import type { TurnRules, TurnState } from "../boards/use-turn.ts";

/** In milliseconds: the look at the bare puzzle, and the least time that a move is on show. */
const FIRST_LOOK = 600;
const PACE = 320;

export type Frame = TurnState<GameView, Marks>;

/** Counts down, so that no number is also that of a move in play. */
let animations = 0;

/** Hands `show` each frame, and undefined at the end. Returns the function that stops it. */
export function playBack(
  entry: Entry,
  replay: Replay,
  { presenter, animationTime }: TurnRules<GameView, Marks>,
  show: (frame?: Frame) => void,
): () => void {
  let timer: number | undefined;
  function step(state: unknown, played: number): void {
    const view = entry.game.view(state);
    const presentation = presenter.present(view, []);
    const time = played === 0 ? 0 : (animationTime?.(presentation.marks) ?? 0);
    const animation = time > 0 ? --animations : undefined;
    show({ view, presentation, animation, selection: [], awaited: [] });
    const move = replay.moves[played];
    timer = window.setTimeout(
      () => (move === undefined ? show() : step(entry.game.play(state, move), played + 1)),
      Math.max(time, played === 0 ? FIRST_LOOK : PACE),
    );
  }
  timer = window.setTimeout(() => step(firstState(entry, replay), 0), PACE);
  return () => {
    clearTimeout(timer);
    show();
  };
}
