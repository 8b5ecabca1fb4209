// The state of the turn-based screen: a half-made move, and a move that is being played out.
import { useSignal } from "@preact/signals";
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Marks } from "../../boards/marks.ts";
import { type Presentation, type Presenter, pick, type Selection } from "../../boards/presenter.ts";
import type { GameView } from "../../engine/game.ts";
import type { Match } from "../../match/match.ts";
import { prefersStillness } from "../shell/motion.ts";
import { useWatcher } from "../shell/use-view.ts";

/** A move is made, is played out (at once, if nothing moves), and the player goes on from it. */
export type SoundCue = "move" | "played out" | "gone on";

export interface TurnRules<View extends GameView, BoardMarks extends Marks> {
  readonly presenter: Presenter<View, BoardMarks>;
  /** The milliseconds that the board takes to play out the move that led to these marks. */
  animationTime?(marks: BoardMarks): number;
  /** What to show meanwhile, for a game that keeps a move's outcome a secret until then. */
  suspense?(before: Presentation<BoardMarks>, after: BoardMarks): Presentation<BoardMarks>;
  playSounds?(cue: SoundCue, turn: TurnState<View, BoardMarks>): void;
}

export interface TurnState<View extends GameView, BoardMarks extends Marks> {
  /** During suspense it is still the view before the move. */
  readonly view: View;
  readonly selection: Selection;
  readonly presentation: Presentation<BoardMarks>;
  /** Why the last pick came to nothing. */
  readonly refusal?: string;
  /** The picks whose moves a server has yet to answer. */
  readonly awaited: readonly string[];
  /** While a move is played out, a number that is new for each move. */
  readonly animation?: number;
  /** During suspense, or while an outcome is on show. Any pick then only goes on. */
  readonly isHeld?: boolean;
}

export interface Turn<View extends GameView = GameView, BoardMarks extends Marks = Marks>
  extends TurnState<View, BoardMarks> {
  readonly match: Match<View>;
  pick(target: string): void;
  /** Skips the suspense, or else leaves an outcome, a half-made move or a refusal. */
  goOn(): void;
}

let animations = 0;

export function useTurn<View extends GameView, BoardMarks extends Marks>(
  match: Match<View>,
  { presenter, animationTime, suspense, playSounds }: TurnRules<View, BoardMarks>,
): Turn<View, BoardMarks> {
  type State = TurnState<View, BoardMarks>;
  function stateOf(view: View, selection: Selection = []): State {
    return { view, selection, presentation: presenter.present(view, selection), awaited: [] };
  }
  const state = useSignal(useMemo(() => stateOf(match.view), []));

  // Read while drawing, so that the watcher below still has the view from before a move.
  const lastView = match.view;

  function afterMove(view: View): State {
    // Nobody is there to go on from the last move of a watched game.
    const selection = view.over && match.isWatched ? [] : presenter.selectionAfterMove?.(view);
    return { ...stateOf(view, selection), isHeld: Boolean(selection?.length) };
  }

  function show(next: State, ...cues: SoundCue[]): void {
    state.value = next;
    for (const cue of cues) playSounds?.(cue, next);
  }

  function finishAnimation(): void {
    const now = state.peek();
    show(suspense ? afterMove(match.view) : { ...now, animation: undefined }, "played out");
  }

  useWatcher(match, (view, change) => {
    if (change === "jump") return show(stateOf(view));
    const after = { ...afterMove(view), awaited: state.peek().awaited.slice(1) };
    const { marks } = after.presentation;
    if (prefersStillness() || !animationTime?.(marks)) return show(after, "move", "played out");
    const animation = ++animations;
    if (!suspense) return show({ ...after, animation }, "move");
    const before = stateOf(lastView);
    const presentation = suspense(before.presentation, marks);
    show({ ...before, presentation, animation, isHeld: true }, "move");
  });

  useLayoutEffect(() => {
    const { animation, presentation } = state.peek();
    if (!animation) return undefined;
    const timer = setTimeout(finishAnimation, animationTime?.(presentation.marks));
    return () => clearTimeout(timer);
  }, [state.value.animation]);

  // A setting can change the presenter in the middle of a game.
  const presented = useRef(presenter);
  useLayoutEffect(() => {
    if (presented.current !== presenter) show(stateOf(match.view));
    presented.current = presenter;
  }, [presenter]);

  const goOn = useCallback(() => {
    const { view, selection, isHeld, animation, awaited, refusal } = state.peek();
    if (match.isWatched || awaited.length > 0) return;
    if (isHeld && animation) finishAnimation();
    else if (isHeld) show(stateOf(view), "gone on");
    else if (selection.length > 0 || refusal) show(stateOf(view));
  }, [presenter]);

  async function send(move: string, target: string): Promise<void> {
    const before = state.peek();
    const answer = match.send(move);
    // A local match has answered by now.
    if (state.peek() === before) show({ ...before, awaited: [...before.awaited, target] });
    const refusal = await answer;
    if (refusal) show({ ...state.peek(), refusal, awaited: [] });
  }

  function pickTarget(target: string): void {
    const now = state.peek();
    if (now.isHeld) goOn();
    // Where one pick is one move, the player may pick ahead of a slow server.
    const isBusy = presenter.pick ? now.awaited.length > 0 : now.awaited.includes(target);
    if (now.isHeld || match.isWatched || now.view.over || isBusy) return;
    const picked = pick(presenter, now.view, now.selection, target);
    if ("move" in picked) void send(picked.move, target);
    else show({ ...(picked.selection ? stateOf(now.view, picked.selection) : now), ...picked });
  }

  return { ...state.value, match, pick: pickTarget, goOn };
}
