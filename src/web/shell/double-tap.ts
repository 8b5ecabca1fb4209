import { useRef } from "preact/hooks";

const DOUBLE_TAP_TIME = 300;

/** Tells whether a click is a second one on the same square or house, which is to be ignored. */
export function useDoubleTapGuard(): (target: string | number, event: Event) => boolean {
  const last = useRef<{ target: string | number; time: number } | null>(null);
  return (target, { timeStamp }) => {
    if (last.current?.target === target && timeStamp - last.current.time < DOUBLE_TAP_TIME)
      return true;
    last.current = { target, time: timeStamp };
    return false;
  };
}
