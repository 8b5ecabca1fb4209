import type { Breathe } from "../../match/verify.ts";

/** The milliseconds of work between pauses. */
const STINT = 12;

/** A message, because timers are slowed to a crawl in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Lets the page draw during long work. `onPause` is told how much is done, and may throw to end it. */
export function breather(onPause?: (done?: number) => void): Breathe {
  let since = performance.now();
  return async (done) => {
    if (performance.now() - since < STINT) return;
    onPause?.(done);
    await nextTask();
    since = performance.now();
  };
}
