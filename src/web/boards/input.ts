// How a board takes picks. Each target is a button whose `name` is the target.
import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Marks } from "../../boards/marks.ts";
import type { Advice } from "../shell/advice.ts";
import { DOUBLE_TAP_TIME } from "../shell/input-guards.ts";
import { openDialogs } from "../shell/keys.ts";

/** With marks alone, a board is a still picture. */
export interface BoardProps<BoardMarks extends Marks> {
  readonly marks: BoardMarks;
  readonly advice?: Advice | null;
  /** While the marks' last move is to be played out, a number that is new for each move. */
  readonly animation?: number;
  /** The picks that a server has yet to answer. */
  readonly awaited?: readonly string[];
  /** Lies over the board. */
  readonly children?: ComponentChildren;
  canPick?(target: string): boolean;
  /** Also told of targets that cannot be picked, so that the player can be told why. */
  onPick?(target: string): void;
}

/** The name of the button that an event happened on. */
export function targetOf({ target }: Event): string | undefined {
  return target instanceof Element ? target.closest("button")?.name : undefined;
}

/** One click listener for many targets. It ignores the second tap of a double tap. */
export function useClicks(onPick?: (target: string) => void): (event: MouseEvent) => void {
  const last = useRef({ target: "", time: 0 });
  return (event) => {
    const target = targetOf(event);
    // Enter and Space also make clicks, and a key that is pressed twice is meant twice.
    const isKey = event.isTrusted && event.detail === 0;
    const repeats = (event.target as Element).closest("[data-repeats]");
    const isSoon = !repeats && event.timeStamp - last.current.time < DOUBLE_TAP_TIME;
    if (!target || (!isKey && isSoon && target === last.current.target)) return;
    if (!isKey) last.current = { target, time: event.timeStamp };
    onPick?.(target);
  };
}

/** Hears plain key presses anywhere on the page. `onKey` returns whether it used the key. */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const isTyping = event.target instanceof HTMLInputElement;
      const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
      if (isTyping || hasModifier || openDialogs.peek() > 0) return;
      // A held Enter would otherwise play move after move.
      if (event.repeat ? event.key === "Enter" : latest.current(event)) event.preventDefault();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

export function tabStopIn(element: Element | null): HTMLElement | null | undefined {
  return element?.querySelector<HTMLElement>("button[tabindex='0']");
}

interface TargetGroup<Group> {
  readonly ref: RefObject<Group | null>;
  onClick(event: MouseEvent): void;
  onKeyDown(event: KeyboardEvent): void;
  onFocusIn(event: FocusEvent): void;
}

/**
 * The props for the element around a board's buttons, which makes them one stop for Tab.
 * `step` gives the target that a key leads to, if the key moves the focus.
 */
export function useTargetGroup<Group extends HTMLElement>(
  onPick: ((target: string) => void) | undefined,
  step: (from: string, key: string) => string | undefined,
): TargetGroup<Group> {
  const ref = useRef<Group>(null);
  // An arrow finds the board when no control has the focus, as after a click beside it.
  useKeys(({ key, target }) => {
    const isOnNoControl = target instanceof Element && target.matches("body, h1");
    if (onPick && isOnNoControl && key.startsWith("Arrow")) tabStopIn(ref.current)?.focus();
    return false;
  });
  return {
    ref,
    onClick: useClicks(onPick),
    onKeyDown(event): void {
      const next =
        event.altKey || event.metaKey ? undefined : step(targetOf(event) ?? "", event.key);
      if (!next) return;
      event.preventDefault();
      ref.current?.querySelector<HTMLElement>(`[name="${next}"]`)?.focus({ preventScroll: true });
    },
    onFocusIn({ target }): void {
      // Set directly, because keeping the tab stop in state would draw the board again at each tap.
      tabStopIn(ref.current)?.setAttribute("tabindex", "-1");
      if (target instanceof HTMLElement) target.tabIndex = 0;
    },
  };
}
