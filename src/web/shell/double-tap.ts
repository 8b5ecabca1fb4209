import { useRef } from "preact/hooks";

const DOUBLE_TAP_TIME = 300;

/** Tells whether a click is a second one on the same square or house, which is to be ignored. */
export function useDoubleTapGuard(): (target: string | number, event: MouseEvent) => boolean {
  const last = useRef<{ target: string | number; time: number } | null>(null);
  return (target, { timeStamp, isTrusted, detail }) => {
    // The browser also makes a click of Enter or Space, and a key pressed twice is meant twice.
    if (isTrusted && detail === 0) return false;
    if (last.current?.target === target && timeStamp - last.current.time < DOUBLE_TAP_TIME)
      return true;
    last.current = { target, time: timeStamp };
    return false;
  };
}
