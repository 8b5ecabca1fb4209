import { useEffect } from "preact/hooks";

/** Keeps the screen from sleeping, where the browser can: not on plain http, or on a low battery. */
export function useWakeLock(isWanted = true): void {
  useEffect(() => {
    if (!isWanted) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go of the lock whenever the tab is hidden.
    function renew(isShown: boolean): void {
      void lock?.then((held) => held?.release());
      lock = isShown ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
    }
    const followTab = (): void => renew(!document.hidden);
    followTab();
    document.addEventListener("visibilitychange", followTab);
    return () => {
      document.removeEventListener("visibilitychange", followTab);
      renew(false);
    };
  }, [isWanted]);
}
